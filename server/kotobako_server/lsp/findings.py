"""Findings as diagnostics.

They are plain dicts: a document may have thousands, which are all sent again after each edit, and
lsprotocol's classes take over twice as long to make and serialise.
"""

from typing import Any

from lsprotocol.types import DiagnosticSeverity

from kotobako.workspace import Finding, Severity
from kotobako_server.lsp.documents import OpenDocuments
from kotobako_server.wording import Wording

Diagnostic = dict[str, Any]

SOURCE = "kotobako"
MAX_DIAGNOSTICS = 2000
_SEVERITIES = {
    Severity.ERROR: DiagnosticSeverity.Error.value,
    Severity.WARNING: DiagnosticSeverity.Warning.value,
    Severity.INFO: DiagnosticSeverity.Information.value,
    Severity.HINT: DiagnosticSeverity.Hint.value,
}


def to_diagnostics(
    editor: OpenDocuments, findings: list[Finding], wording: Wording
) -> list[Diagnostic]:
    """The gravest, if they are too many for an editor."""
    if len(findings) <= MAX_DIAGNOSTICS:
        return [to_diagnostic(editor, finding, wording) for finding in findings]
    gravest = sorted(findings, key=lambda each: _SEVERITIES[each.severity])[:MAX_DIAGNOSTICS]
    message = wording.say(
        "Only {shown} of {total} findings are shown. `kotobako check` lists all.",
        shown=MAX_DIAGNOSTICS,
        total=len(findings),
    )
    return [notice(message), *to_diagnostics(editor, gravest, wording)]


def to_diagnostic(editor: OpenDocuments, finding: Finding, wording: Wording) -> Diagnostic:
    diagnostic: Diagnostic = {
        "range": editor.positions.plain_range(finding.location),
        "message": wording.finding(finding),
        "severity": _SEVERITIES[finding.severity],
        "code": finding.rule,
        "source": SOURCE,
    }
    if (related := finding.related) and editor.client.supports(
        "text_document.publish_diagnostics.related_information"
    ):
        place = {"uri": editor.uri_of(related.path), "range": editor.positions.plain_range(related)}
        diagnostic["relatedInformation"] = [{"location": place, "message": related.text}]
    return diagnostic


def notice(message: str) -> Diagnostic:
    """About the whole document."""
    start = {"line": 0, "character": 0}
    return {
        "range": {"start": start, "end": start},
        "message": message,
        "severity": _SEVERITIES[Severity.WARNING],
        "source": SOURCE,
    }
