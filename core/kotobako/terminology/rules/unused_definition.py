"""A term introduced with 以下 is never used."""

from collections.abc import Iterator
from functools import cache, partial

from kotobako.terminology.analysis import Analysis, counts_as_use
from kotobako.terminology.definitions import Style
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.precedence import Reach
from kotobako.terminology.project import Project
from kotobako.text.paragraphs import Kind

NAME = "unused-definition"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    is_used = cache(partial(_is_used, analysis, project))
    for definition in analysis.definitions:
        if (
            definition.style is Style.DECLARED
            and definition.kind is not Kind.QUOTATION
            and (reach := analysis.reach(definition))
            and not is_used(definition.label, reach, analysis.exports(definition))
        ):
            location = analysis.locate(definition.span)
            yield Finding(NAME, Severity.HINT, location, definition.abbreviation)


def _is_used(
    analysis: Analysis, project: Project, label: str, reach: Reach, is_exported: bool
) -> bool:
    defining = 0
    for stretch in reach:
        for use in analysis.own_uses(label, stretch):
            if not use.is_defining and counts_as_use(label, use.fit):
                return True
            defining += 1
    return is_exported and project.usage.terms.get(label, 0) > defining
