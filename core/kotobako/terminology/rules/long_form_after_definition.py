"""The long form returns after 以下「X」という."""

from collections.abc import Iterator

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.defined import DefinedTerm
from kotobako.terminology.definitions import Style
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.mentions import Fit
from kotobako.terminology.project import Project
from kotobako.text.paragraphs import Kind

NAME = "long-form-after-definition"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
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
                    Severity.HINT,
                    location,
                    definition.long_forms[0],
                    {"abbreviation": definition.abbreviation, "line": related.line},
                    replacements=(definition.abbreviation,),
                    related=related,
                )


def _declared(analysis: Analysis, labels: list[str], long_form: str, at: int) -> DefinedTerm | None:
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
