"""A file's findings, as the settings and its own comments would have them."""

from collections.abc import Iterable
from dataclasses import replace

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.project import Project
from kotobako.terminology.rules import RULES, glossary, inconsistent_spelling
from kotobako.terminology.silencing import Silences
from kotobako.text.folding import fold
from kotobako.workspace.settings import Settings


def check(
    analysis: Analysis, project: Project, settings: Settings, rules: Iterable[str] = RULES
) -> list[Finding]:
    if analysis.refusal:
        raise analysis.refusal
    silences = Silences(analysis.lines, RULES)
    findings = [
        _at_chosen_level(finding, settings)
        for rule in rules
        if settings.rules.get(rule) != "off"
        for finding in RULES[rule](analysis, project)
        if not (settings.ignore and _is_ignored(finding, settings))
        and not silences.covers(rule, finding.location.span.start)
    ]
    prescribed = {
        offset
        for finding in findings
        if finding.rule == glossary.NAME
        for offset in range(*finding.location.span)
    }
    return sorted(
        (
            finding
            for finding in findings
            # The glossary has said it already.
            if finding.rule != inconsistent_spelling.NAME
            or prescribed.isdisjoint(range(*finding.location.span))
        ),
        key=lambda finding: (finding.location.span, finding.rule),
    )


def _is_ignored(finding: Finding, settings: Settings) -> bool:
    return fold(finding.term) in settings.ignore or fold(finding.location.text) in settings.ignore


def _at_chosen_level(finding: Finding, settings: Settings) -> Finding:
    level = settings.rules.get(finding.rule)
    return replace(finding, severity=Severity(level)) if level else finding
