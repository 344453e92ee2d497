"""The long form returns after 以下「X」という."""

from collections.abc import Iterator

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.definitions import Style
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.mentions import Fit
from kotobako.terminology.project import Project
from kotobako.text.paragraphs import Kind

NAME = "long-form-after-definition"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    for long_form, definitions in analysis.by_long_form.items():
        declared = [
            each
            for each in definitions
            if each.style is Style.DECLARED and each.kind is not Kind.QUOTATION
        ]
        if not declared or long_form in analysis.by_label:
            continue
        for use in analysis.own_uses.get(long_form, ()):
            if use.is_defining or use.fit < Fit.WHOLE or use.kind in (Kind.HEADING, Kind.QUOTATION):
                continue
            at = use.span.start
            in_force = (d for d in declared if d.statement.end <= at and analysis.applies(d, at))
            if definition := next(in_force, None):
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
