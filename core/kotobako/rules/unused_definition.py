"""A term introduced with 以下 is never used."""

from collections.abc import Iterator
from functools import cache, partial

from kotobako.analysis.file import FileAnalysis, counts_as_use
from kotobako.analysis.precedence import Reach
from kotobako.analysis.project import Project
from kotobako.rules.findings import Finding, Say, Severity
from kotobako.terminology.definitions import Style
from kotobako.text.paragraphs import Kind

NAME = "unused-definition"
LEVEL = Severity.HINT
DESCRIPTION = "A defined abbreviation is never used."


def message(finding: Finding, say: Say) -> str:
    return say('"{term}" is defined but never used.', term=finding.term)


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    is_used = cache(partial(_is_used, analysis, project))
    for definition in analysis.definitions:
        if (
            definition.style is Style.DECLARED
            and definition.kind is not Kind.QUOTATION
            and (reach := analysis.reach(definition))
            and not is_used(definition.label, reach, analysis.exports(definition))
        ):
            location = analysis.locate(definition.span)
            yield Finding(NAME, LEVEL, location, definition.abbreviation)


def _is_used(
    analysis: FileAnalysis, project: Project, label: str, reach: Reach, is_exported: bool
) -> bool:
    defining = 0
    for stretch in reach:
        for use in analysis.own_uses(label, stretch):
            if not use.is_defining and counts_as_use(label, use.fit):
                return True
            defining += 1
    return is_exported and project.counts.terms.get(label, 0) > defining
