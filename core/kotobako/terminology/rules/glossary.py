"""A glossary rule is broken."""

from collections.abc import Iterator

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.glossaries import Glossary, Violation
from kotobako.terminology.passages import PassageFacts
from kotobako.terminology.project import Project
from kotobako.text.paragraphs import OPAQUE
from kotobako.text.spans import Span

NAME = "glossary"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    if not project.glossary.files:
        return
    for start, facts in analysis.passages:
        for span, written, violation in facts.remembered(_violations, project.glossary):
            yield Finding(
                NAME,
                Severity.WARNING,
                analysis.locate(span.shifted(start)),
                written,
                {"note": violation.note, "file": violation.path.name, "line": violation.line},
                replacements=violation.replacements,
            )


def _violations(facts: PassageFacts, glossary: Glossary) -> list[tuple[Span, str, Violation]]:
    return [
        (paragraph.offsets.to_source(violation.span), written, violation)
        for paragraph, _ in facts.paragraphs
        for violation in glossary.violations(paragraph.prose)
        if (written := violation.span.of(paragraph.prose)) and OPAQUE not in written
        if not paragraph.is_quoted(violation.span)
    ]
