"""From a term to its definitions and uses."""

from collections.abc import Iterable
from dataclasses import dataclass

from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis, Location
from kotobako.analysis.project import Origin, Project
from kotobako.workspace.questions.cursor import Cursor


@dataclass(frozen=True, slots=True)
class Target:
    """A defined term under the cursor."""

    location: Location
    is_abbreviation: bool
    origins: tuple[Origin, ...]


@dataclass(frozen=True, slots=True)
class Term:
    """A line of the project's list of abbreviations."""

    abbreviation: str
    long_form: str
    location: Location
    statement: Location
    uses: int | None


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
    counts: dict[object, int] = {}

    def uses(analysis: FileAnalysis, definition: DefinedTerm) -> int:
        """Counted once for all the definitions that repeat one meaning."""
        scope = (
            None
            if analysis.exports(definition)
            else (analysis, analysis.is_file_wide(definition) or definition.span)
        )
        key = (definition.label, definition.long_forms, scope)
        if key not in counts:
            origin = Origin(analysis, definition)
            counts[key] = project.count_of_label(origin, holders.get(definition.label))
        return counts[key]

    return [
        Term(
            definition.abbreviation,
            definition.long_forms[0],
            analysis.locate(definition.span),
            analysis.locate(definition.statement),
            uses(analysis, definition) if count else None,
        )
        for analysis in analyses
        for definition in analysis.definitions
    ]
