"""What the editor shows as diagnostics."""

from collections.abc import Container, Hashable
from pathlib import Path

from lsprotocol.types import TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS

from kotobako_server.lsp.documents import OpenDocuments, path_of
from kotobako_server.lsp.findings import Diagnostic


class Board:
    """Merges the diagnostics of several authors, and sends only what has changed.

    A notification replaces all of a file's diagnostics, and one file can have both findings and
    mistakes as a glossary.
    """

    def __init__(self, editor: OpenDocuments) -> None:
        self._editor = editor
        self._entries: dict[Path, dict[Hashable, list[Diagnostic]]] = {}
        self._sent: dict[Path, tuple[int | None, list[Diagnostic]]] = {}

    def post(
        self, author: Hashable, uri: str, diagnostics: list[Diagnostic], version: int | None = None
    ) -> None:
        """Replace an author's diagnostics for a file. Those of an open document have a version."""
        path = path_of(uri)
        entries = self._entries.setdefault(path, {})
        entries[author] = diagnostics
        merged = [each for group in entries.values() for each in group]
        if not diagnostics:
            del entries[author]
        if self._sent.get(path, (None, [])) != (version, merged):
            self._sent[path] = version, merged
            self._send(uri, merged, version)
        if not entries and version is None:
            del self._entries[path]
            self._sent.pop(path, None)

    def withdraw(self, author: Hashable, keep: Container[Path] = ()) -> None:
        """Remove an author's diagnostics from every file but those in `keep`."""
        for path, entries in list(self._entries.items()):
            if author in entries and path not in keep:
                self.post(author, self._editor.uri_of(path), [])

    def _send(self, uri: str, diagnostics: list[Diagnostic], version: int | None) -> None:
        params: dict[str, object] = {"uri": uri, "diagnostics": diagnostics}
        self._editor.client.protocol.notify_plainly(
            TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS,
            params if version is None else params | {"version": version},
        )
