"""What the term under the cursor means."""

from dataclasses import dataclass, replace

from kotobako.analysis.file import Location
from kotobako.analysis.project import Origin, Project
from kotobako.terminology.glossaries import Relation
from kotobako.text.folding import fold
from kotobako.workspace.questions.cursor import Candidate, Cursor
from kotobako.workspace.questions.guesses import Guesses
from kotobako.workspace.questions.listed import listed_meanings, misread_abbreviation
from kotobako.workspace.questions.meanings import (
    Meaning,
    Source,
    defined_meanings,
    distinct,
    support,
)
from kotobako.workspace.questions.offers import offered, offered_long_forms

_MAX_MEANINGS = 8


@dataclass(frozen=True, slots=True)
class Note:
    term: str
    location: Location
    meanings: tuple[Meaning, ...]
    uses: int | None = None
    """How often a defined term is used in this form."""


def explain(cursor: Cursor, guesses: Guesses, policy: str) -> Note | None:
    """The longest known term under the cursor, or else guesses for its compound."""
    project, compound, title = guesses.project, cursor.compound, cursor.title
    misread = misread_abbreviation(cursor)
    for candidate in cursor.candidates():
        if misread and len(candidate.term) < len(misread[0].term):
            break
        if origin := cursor.own_origin(candidate):
            return _defined(cursor, candidate, [origin], Source.DOCUMENT, project)
        if origins := cursor.foreign_origins(candidate, project):
            return _defined(cursor, candidate, origins, Source.WORKSPACE, project)
        if meanings := listed_meanings(cursor, candidate, project):
            # A dictionary's 地連 must not hide that the workspace explains 地連会.
            if compound and compound != candidate and compound.span.contains(candidate.span):
                whole = offered_long_forms(compound.term, guesses) if policy != "never" else []
                if whole:
                    return _note(cursor, compound, whole)
            return _note(cursor, candidate, meanings)
    if misread:
        return _note(cursor, *misread)
    for name in filter(None, (title, compound) if policy != "never" else ()):
        if guessed := offered(name.term, guesses, always=policy == "always"):
            return _note(cursor, name, guessed)
    return None


def _defined(
    cursor: Cursor, candidate: Candidate, origins: list[Origin], source: Source, project: Project
) -> Note:
    term = candidate.term
    senses: list[Origin] = []
    for origin in origins:
        if not any(_is_same_sense(origin, each) for each in senses):
            senses.append(origin)
    if len(senses) > 1:
        senses.sort(key=lambda each: -support(each.definition.long_forms[0], [cursor.analysis]))

    def count(form: str, origin: Origin) -> int | None:
        if form == origin.definition.label:
            return project.count_of_label(origin)
        return project.count_of_name(origin, form) if form in origin.definition.names else None

    meanings = [
        replace(meaning, uses=count(fold(meaning.text), origin))
        for origin in senses[:_MAX_MEANINGS]
        for meaning in defined_meanings(term, origin, source)
    ]
    return replace(_note(cursor, candidate, meanings), uses=count(term, senses[0]))


def _is_same_sense(one: Origin, other: Origin) -> bool:
    ours, theirs = one.definition, other.definition
    return ours.label == theirs.label and set(ours.long_forms) <= set(theirs.long_forms)


def _note(cursor: Cursor, candidate: Candidate, meanings: list[Meaning]) -> Note:
    ordered = sorted(distinct(meanings), key=lambda each: each.relation is not Relation.LONG_FORM)
    return Note(candidate.term, cursor.locate(candidate), tuple(ordered[:_MAX_MEANINGS]))
