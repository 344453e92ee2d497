"""A glossary rule is broken."""

from collections.abc import Iterator

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.passage import PassageFacts
from kotobako.analysis.project import Project
from kotobako.rules.findings import Finding, Say, Severity
from kotobako.terminology.glossaries import Glossary, Violation
from kotobako.text.paragraphs import OPAQUE
from kotobako.text.spans import Span

NAME = "glossary"
LEVEL = Severity.WARNING
DESCRIPTION = "A glossary rule is broken."


def message(finding: Finding, say: Say) -> str:
    details = {"term": finding.term, **finding.details}
    if finding.replacements:
        expected = say('" or "').join(finding.replacements)
        text = say('Write "{expected}" for "{term}" ({file}:{line}).', expected=expected, **details)
    else:
        text = say('The glossary forbids "{term}" ({file}:{line}).', **details)
    note = " ".join(str(details["note"]).split())
    return text + " " * (bool(note) and text.endswith(".")) + note


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    if not project.glossary.files:
        return
    for start, facts in analysis.passages:
        for span, written, violation in facts.remembered(_violations, project.glossary):
            yield Finding(
                NAME,
                LEVEL,
                analysis.locate(span.shifted(start)),
                written,
                {"note": violation.note, "file": _file_of(violation), "line": violation.line},
                replacements=violation.replacements,
            )


def _file_of(violation: Violation) -> str:
    return violation.path.name + (f"[{violation.sheet}]" if violation.sheet else "")


def _violations(facts: PassageFacts, glossary: Glossary) -> list[tuple[Span, str, Violation]]:
    return [
        (paragraph.offsets.to_source(violation.span), written, violation)
        for paragraph, _ in facts.paragraphs
        for violation in glossary.violations(paragraph.prose)
        if (written := violation.span.of(paragraph.prose)) and OPAQUE not in written
        if not paragraph.is_quoted(violation.span)
    ]
