"""The front door: documents and settings in, plain data out."""

from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.glossaries import Relation
from kotobako.terminology.locations import Location
from kotobako.workspace.complete import Completion
from kotobako.workspace.explain import Note
from kotobako.workspace.meanings import Meaning, Source
from kotobako.workspace.navigate import Term
from kotobako.workspace.search import IndexReport, Method, Place, SimilarSentence
from kotobako.workspace.territory import find_root
from kotobako.workspace.workspace import Workspace

__all__ = [
    "Completion",
    "Finding",
    "IndexReport",
    "Location",
    "Meaning",
    "Method",
    "Note",
    "Place",
    "Relation",
    "Severity",
    "SimilarSentence",
    "Source",
    "Term",
    "Workspace",
    "find_root",
]
