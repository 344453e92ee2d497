"""The rules, one a file. Each has a `NAME` and a `check` of one file within its project."""

from collections.abc import Callable, Iterator

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.findings import Finding
from kotobako.terminology.project import Project
from kotobako.terminology.rules import (
    conflicting_definition,
    glossary,
    inconsistent_spelling,
    long_form_after_definition,
    undefined_abbreviation,
    unused_definition,
    used_before_definition,
)

RULES: dict[str, Callable[[Analysis, Project], Iterator[Finding]]] = {
    rule.NAME: rule.check
    for rule in (
        used_before_definition,
        conflicting_definition,
        unused_definition,
        long_form_after_definition,
        undefined_abbreviation,
        inconsistent_spelling,
        glossary,
    )
}
