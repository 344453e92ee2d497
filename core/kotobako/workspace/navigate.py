"""From a term to its definitions and uses."""

from collections.abc import Iterable
from dataclasses import dataclass

from kotobako.terminology.analysis import Analysis, Location
from kotobako.terminology.project import Origin, Project
from kotobako.workspace.cursor import Cursor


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
    uses = project.uses_of_label(target.origins[0], with_definitions=with_definitions)
    return sorted(uses, key=lambda use: (use.path, use.span))


def terms(analyses: Iterable[Analysis], project: Project, *, count: bool) -> list[Term]:
    return [
        Term(
            definition.abbreviation,
            definition.long_forms[0],
            analysis.locate(definition.span),
            analysis.locate(definition.statement),
            sum(1 for _ in project.uses_of_label(Origin(analysis, definition))) if count else None,
        )
        for analysis in analyses
        for definition in analysis.definitions
    ]
