"""From a term to its definitions and uses."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis, Location, Origin
from kotobako.analysis.project import Project
from kotobako.workspace.questions.cursor import Cursor

_Mentions = frozenset[tuple[FileAnalysis, int]]


@dataclass(frozen=True, slots=True)
class Target:
    """A defined term under the cursor."""

    location: Location
    is_abbreviation: bool
    origins: tuple[Origin, ...]


@dataclass(frozen=True, slots=True)
class Term:
    """One definition of an abbreviation."""

    abbreviation: str
    long_form: str
    location: Location
    statement: Location
    uses: int | None
    definition: DefinedTerm = field(repr=False, compare=False)
    mentions: _Mentions = field(repr=False, compare=False)
    """Where the uses start, so that a row of several definitions counts each use once."""


def target_at(cursor: Cursor, project: Project) -> Target | None:
    for candidate in cursor.candidates():
        own = cursor.own_origin(candidate)
        if origins := [own] if own else cursor.foreign_origins(candidate, project):
            is_abbreviation = origins[0].definition.label == candidate.term
            return Target(cursor.locate(candidate), is_abbreviation, tuple(origins))
    return None


def references(target: Target, project: Project, *, with_definitions: bool) -> list[Location]:
    found = [
        analysis.locate(use.span)
        for analysis, use in project.uses_of_label(target.origins[0])
        if with_definitions or not use.is_defining
    ]
    return sorted(found, key=lambda use: (use.path, use.span))


def terms(analyses: Iterable[FileAnalysis], project: Project, *, count: bool) -> list[Term]:
    holders = project.holders() if count else {}
    known: dict[object, _Mentions] = {}

    def mentions(analysis: FileAnalysis, definition: DefinedTerm) -> _Mentions:
        """Found once for all the definitions that repeat one meaning."""
        scope = (
            None
            if analysis.exports(definition)
            else (analysis, analysis.is_file_wide(definition) or definition.span)
        )
        key = (definition.label, definition.long_forms, scope)
        if key not in known:
            uses = project.uses_of_label(Origin(analysis, definition), holders.get(key[0]))
            known[key] = frozenset((at, use.span.start) for at, use in uses if not use.is_defining)
        return known[key]

    return [
        Term(
            definition.abbreviation,
            definition.long_forms[0],
            analysis.locate(definition.span),
            analysis.locate(definition.statement),
            len(found) if count else None,
            definition,
            found,
        )
        for analysis in analyses
        for definition in analysis.definitions
        for found in [mentions(analysis, definition) if count else frozenset()]
    ]
