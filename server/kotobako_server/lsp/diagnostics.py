"""Publishing findings. Checks run off the event loop, and a stale one is dropped."""

import asyncio
import logging
import time

from lsprotocol.types import TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS

from kotobako.errors import InputError
from kotobako_server.lsp.documents import OpenDocument, OpenDocuments
from kotobako_server.lsp.findings import Diagnostic, notice, to_diagnostics
from kotobako_server.lsp.folder import Folder

# Delay a slow check briefly, so that a hover sent right after the edit is answered first.
_QUICK_SECONDS, _YIELD_SECONDS = 0.008, 0.002
# An edit seldom changes another document's findings, so those wait for a pause in the typing.
_PAUSE_SECONDS = 0.3


class Publisher:
    def __init__(self, editor: OpenDocuments) -> None:
        self._editor = editor
        self._due: dict[OpenDocument, None] = {}
        self._published: dict[OpenDocument, tuple[int, list[Diagnostic]]] = {}
        self._pauses: dict[Folder, asyncio.TimerHandle] = {}
        self._worker: asyncio.Task[None] | None = None
        self._last_check_seconds = 0.0

    def edited(self, document: OpenDocument) -> None:
        self._schedule(document)
        self._recheck_after_pause(document.folder)

    def closed(self, document: OpenDocument) -> None:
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

    def _recheck_after_pause(self, folder: Folder) -> None:
        if pause := self._pauses.get(folder):
            pause.cancel()
        loop = asyncio.get_running_loop()
        self._pauses[folder] = loop.call_later(_PAUSE_SECONDS, self.recheck, folder)

    def _schedule(self, document: OpenDocument) -> None:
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

    async def _check(self, document: OpenDocument) -> list[Diagnostic]:
        wording = document.folder.wording
        try:
            findings = await asyncio.to_thread(document.workspace.check, document.path)
        except InputError as error:
            return [notice(wording.error(error))]
        except Exception:
            logging.getLogger(__name__).exception("checking %s failed", document.uri)
            return [notice(wording.say("Checking failed. The server's log has the cause."))]
        if self._editor.document(document.uri) is not document:
            return []
        return to_diagnostics(self._editor, findings, wording)

    def _send(self, uri: str, diagnostics: list[Diagnostic], version: int | None) -> None:
        params: dict[str, object] = {"uri": uri, "diagnostics": diagnostics}
        self._editor.client.protocol.notify_plainly(
            TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS,
            params if version is None else params | {"version": version},
        )
