"""Publishing findings. Checks run off the event loop, and a stale one is dropped."""

import asyncio
import logging
import time
from typing import TYPE_CHECKING

from lsprotocol import types

from kotobako.errors import InputError
from kotobako.workspace import Finding, Severity
from kotobako_server.lsp.folder import Folder
from kotobako_server.wording import Wording
from kotobako_server.wording.findings import describe

if TYPE_CHECKING:
    from kotobako_server.lsp.editor import EditorState, OpenDocument

SOURCE = "kotobako"
MAX_DIAGNOSTICS = 2000
# Before a check that is not quick, a request that follows the edit goes first.
_QUICK_SECONDS, _YIELD_SECONDS = 0.008, 0.002
# An edit seldom changes another document's findings, so those wait for a pause in the typing.
_PAUSE_SECONDS = 0.3
_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.INFO: types.DiagnosticSeverity.Information,
    Severity.HINT: types.DiagnosticSeverity.Hint,
}


class Publisher:
    def __init__(self, editor: "EditorState") -> None:
        self._editor = editor
        self._due: dict[OpenDocument, None] = {}
        self._published: dict[OpenDocument, tuple[int, list[types.Diagnostic]]] = {}
        self._pauses: dict[Folder, asyncio.TimerHandle] = {}
        self._worker: asyncio.Task[None] | None = None
        self._last_check_seconds = 0.0

    def edited(self, document: "OpenDocument") -> None:
        self._schedule(document)
        self._recheck_after_pause(document.folder)

    def closed(self, document: "OpenDocument") -> None:
        self._due.pop(document, None)
        self._published.pop(document, None)
        self._send(document.uri, [], None)
        self._recheck_after_pause(document.folder)

    def recheck(self, folder: Folder) -> None:
        for document in self._editor.documents.values():
            if document.folder is folder:
                self._schedule(document)

    def stop(self) -> None:
        """After shutdown the editor may read no more, and a write would block for ever."""
        for pending in (self._worker, *self._pauses.values()):
            if pending:
                pending.cancel()

    def convert(self, finding: Finding, wording: Wording) -> types.Diagnostic:
        editor = self._editor
        diagnostic = types.Diagnostic(
            range=editor.positions.range(finding.location),
            message=describe(finding, wording),
            severity=_SEVERITIES[finding.severity],
            code=finding.rule,
            source=SOURCE,
        )
        if finding.related and editor.client.supports(
            "text_document.publish_diagnostics.related_information"
        ):
            related = editor.to_location(finding.related)
            diagnostic.related_information = [
                types.DiagnosticRelatedInformation(related, finding.related.text)
            ]
        return diagnostic

    def _recheck_after_pause(self, folder: Folder) -> None:
        if pause := self._pauses.get(folder):
            pause.cancel()
        loop = asyncio.get_running_loop()
        self._pauses[folder] = loop.call_later(_PAUSE_SECONDS, self.recheck, folder)

    def _schedule(self, document: "OpenDocument") -> None:
        self._due[document] = None
        if self._worker is None or self._worker.done():
            self._worker = self._editor.client.in_background(self._work())

    async def _work(self) -> None:
        if self._last_check_seconds > _QUICK_SECONDS:
            await asyncio.sleep(_YIELD_SECONDS)
        while self._due:
            document = next(iter(self._due))
            await document.folder.first_read()
            self._due.pop(document, None)
            started, version, lines = time.monotonic(), document.version, document.lines
            diagnostics = await self._check(document)
            self._last_check_seconds = time.monotonic() - started
            if document.lines is not lines:
                # Overtaken by typing: rest as long as it took, and leave the time to requests.
                await asyncio.sleep(min(self._last_check_seconds, _PAUSE_SECONDS))
            elif self._editor.document(document.uri) is document:
                if self._published.get(document) != (version, diagnostics):
                    self._published[document] = version, diagnostics
                    self._send(document.uri, diagnostics, version)
                document.folder.report_problems()

    async def _check(self, document: "OpenDocument") -> list[types.Diagnostic]:
        wording = document.folder.wording
        try:
            findings = await asyncio.to_thread(document.workspace.check, document.path)
        except InputError as error:
            return [_notice(wording.error(error))]
        except Exception:
            logging.getLogger(__name__).exception("checking %s failed", document.uri)
            return [_notice(wording.say("Checking failed. The server's log has the cause."))]
        if self._editor.document(document.uri) is not document:
            return []
        if len(findings) <= MAX_DIAGNOSTICS:
            return [self.convert(finding, wording) for finding in findings]
        gravest = sorted(findings, key=lambda each: _SEVERITIES[each.severity])[:MAX_DIAGNOSTICS]
        notice = wording.say(
            "Only {shown} of {total} findings are shown. `kotobako check` lists all.",
            shown=MAX_DIAGNOSTICS,
            total=len(findings),
        )
        return [_notice(notice), *(self.convert(finding, wording) for finding in gravest)]

    def _send(self, uri: str, diagnostics: list[types.Diagnostic], version: int | None) -> None:
        self._editor.client.server.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri=uri, diagnostics=diagnostics, version=version)
        )


def _notice(message: str) -> types.Diagnostic:
    start = types.Position(0, 0)
    return types.Diagnostic(
        range=types.Range(start, start),
        message=message,
        severity=types.DiagnosticSeverity.Warning,
        source=SOURCE,
    )
