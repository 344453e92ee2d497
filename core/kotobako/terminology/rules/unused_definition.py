"""A term introduced with 以下 is never used."""

from collections.abc import Iterator

from kotobako.terminology.analysis import Analysis, counts_as_use
from kotobako.terminology.defined import DefinedTerm
from kotobako.terminology.definitions import Style
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.project import Origin, Project
from kotobako.text.paragraphs import Kind

NAME = "unused-definition"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    for definition in analysis.definitions:
        if (
            definition.style is Style.DECLARED
            and definition.kind is not Kind.QUOTATION
            and analysis.reach(definition)
            and not _is_used_here(analysis, definition)
            and not any(project.uses_of_label(Origin(analysis, definition)))
        ):
            location = analysis.locate(definition.span)
            yield Finding(NAME, Severity.HINT, location, definition.abbreviation)


def _is_used_here(analysis: Analysis, definition: DefinedTerm) -> bool:
    return any(
        not use.is_defining and counts_as_use(definition.label, use.fit)
        for use in analysis.own_uses_within(definition.label, analysis.reach(definition))
    )
