"""The long form returns after 以下「X」という."""

from collections.abc import Iterator

from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.mentions import Fit
from kotobako.analysis.project import Project
from kotobako.rules.findings import Finding, Say, Severity
from kotobako.terminology.definitions import Style
from kotobako.text.paragraphs import Kind

NAME = "long-form-after-definition"
LEVEL = Severity.HINT
DESCRIPTION = "The long form returns after its abbreviation is defined."


def message(finding: Finding, say: Say) -> str:
    return say(
        'Line {line} shortens "{term}" to "{abbreviation}".', term=finding.term, **finding.details
    )


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    for long_form, definitions in analysis.by_long_form.items():
        labels = sorted({each.label for each in definitions if each.style is Style.DECLARED})
        if not labels or long_form in analysis.by_label:
            continue
        for use in analysis.own_uses(long_form):
            if use.is_defining or use.fit < Fit.WHOLE or use.kind in (Kind.HEADING, Kind.QUOTATION):
                continue
            if definition := _declared(analysis, labels, long_form, use.span.start):
                location, related = analysis.locate(use.span), analysis.locate(definition.span)
                yield Finding(
                    NAME,
                    LEVEL,
                    location,
                    definition.long_forms[0],
                    {"abbreviation": definition.abbreviation, "line": related.line},
                    replacements=(definition.abbreviation,),
                    related=related,
                )


def _declared(
    analysis: FileAnalysis, labels: list[str], long_form: str, at: int
) -> DefinedTerm | None:
    for label in labels:
        meaning = analysis.meaning_at(label, at)
        if (
            meaning
            and meaning.statement.end <= at
            and long_form in meaning.names
            and meaning.kind is not Kind.QUOTATION
        ):
            return meaning
    return None
