"""What the editor has open: folders, and documents with their unsaved text."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types
from pygls.uris import to_fs_path

from kotobako.text.lines import Lines
from kotobako.workspace import Location, Workspace
from kotobako.workspace.settings import Options
from kotobako_server.lsp.client import Client
from kotobako_server.lsp.diagnostics import Publisher
from kotobako_server.lsp.folder import Folder
from kotobako_server.lsp.positions import Positions


@dataclass(slots=True, eq=False)
class OpenDocument:
    uri: str
    path: Path
    language_id: str
    version: int
    lines: Lines
    folder: Folder

    @property
    def workspace(self) -> Workspace:
        return self.folder.workspace


class EditorState:
    """Changed on the event loop alone."""

    def __init__(self, client: Client, flags: Options) -> None:
        self.client = client
        self.positions = Positions()
        self.options: Options = {}
        self.pushed_options: Options = {}
        self.documents: dict[Path, OpenDocument] = {}
        self.folders: dict[Path | None, Folder] = {}
        """By root. The one under None takes the documents outside every folder."""
        self.diagnostics = Publisher(self)
        self._flags = flags

    def add_folder(self, root: Path | None) -> Folder:
        workspace = Workspace(root, editor=self.options, flags=self._flags)
        folder = Folder(
            self.client,
            workspace,
            lambda: {**self.options, **self.pushed_options},
            self.diagnostics.recheck,
        )
        self.folders[root] = folder
        self._rehome_documents()
        return folder

    def remove_folder(self, root: Path) -> None:
        if folder := self.folders.pop(root, None):
            folder.stop()
            self._rehome_documents()

    @property
    def main_folder(self) -> Folder:
        return next((each for root, each in self.folders.items() if root), self.folders[None])

    def folder_of(self, path: Path) -> Folder:
        """The innermost. An untitled document borrows the first folder's glossary and corpus."""
        if not path.is_absolute():
            return self.main_folder
        roots = [
            root
            for root, folder in self.folders.items()
            if root and folder.workspace.documents.identify(path).is_relative_to(root)
        ]
        return self.folders[max(roots, key=lambda root: len(root.parts), default=None)]

    def document(self, uri: str) -> OpenDocument | None:
        return self.documents.get(path_of(uri))

    async def ready(self, uri: str) -> OpenDocument | None:
        """An open document, once its folder has had a moment to be read."""
        if document := self.document(uri):
            await document.folder.first_read()
        return self.document(uri)

    def open(self, uri: str, language_id: str, version: int, lines: Lines) -> None:
        path = path_of(uri)
        folder = self.folder_of(path)
        known_as = folder.workspace.documents.identify(path)
        self.documents[path] = OpenDocument(uri, known_as, language_id, version, lines, folder)
        self.change(self.documents[path], version, lines)

    def change(self, document: OpenDocument, version: int, lines: Lines) -> None:
        document.version, document.lines = version, lines
        document.workspace.documents.open(document.path, lines, document.language_id)
        self.diagnostics.edited(document)

    def close(self, document: OpenDocument) -> None:
        del self.documents[path_of(document.uri)]
        document.workspace.documents.close(document.path)
        self.diagnostics.closed(document)

    def offset(self, document: OpenDocument, position: types.Position) -> int:
        return self.positions.offset(document.lines, position)

    def open_as(self, path: Path) -> OpenDocument | None:
        return next((each for each in self.documents.values() if each.path == path), None)

    def uri_of(self, path: Path) -> str:
        """As the editor spells it, where it has the document open."""
        document = self.open_as(path)
        return document.uri if document else path.as_uri()

    def to_location(self, location: Location) -> types.Location:
        return types.Location(self.uri_of(location.path), self.positions.range(location))

    def _rehome_documents(self) -> None:
        for path, document in list(self.documents.items()):
            if self.folder_of(path) is not document.folder:
                self.close(document)
                self.open(document.uri, document.language_id, document.version, document.lines)


def path_of(uri: str) -> Path:
    """A document that is no file, such as `untitled:1`, goes by its URI as a relative path."""
    return Path(to_fs_path(uri) or unquote(uri))
