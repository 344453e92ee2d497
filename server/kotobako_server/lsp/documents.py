"""The documents that the editor has open, and the conversion of places in them to LSP."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from lsprotocol import types
from pygls.uris import to_fs_path

from kotobako.workspace import Lines, Location, Workspace, absolute
from kotobako_server.lsp.client import Client
from kotobako_server.lsp.folder import Folder
from kotobako_server.lsp.positions import Positions

_CELL_SCHEME = "vscode-notebook-cell:"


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

    @property
    def notebook(self) -> Path | None:
        """The file of which this is a cell."""
        if not (self.uri.startswith(_CELL_SCHEME) and self.path.is_absolute()):
            return None
        return self.path.with_name(self.path.name.rpartition("#")[0])


class OpenDocuments:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.positions = Positions()
        self.documents: dict[Path, OpenDocument] = {}

    def document(self, uri: str) -> OpenDocument | None:
        return self.documents.get(path_of(uri))

    def offset(self, document: OpenDocument, position: types.Position) -> int:
        return self.positions.offset(document.lines, position)

    def open_as(self, path: Path) -> OpenDocument | None:
        # A copy, because threads call this while the event loop opens and closes documents.
        return next((each for each in list(self.documents.values()) if each.path == path), None)

    def uri_of(self, path: Path) -> str:
        """An open document keeps the URI that the editor gave it."""
        document = self.open_as(path)
        if document:
            return document.uri
        return path.as_uri() if path.is_absolute() else quote(path.as_posix(), safe="/:#")

    def to_location(self, location: Location) -> types.Location:
        return types.Location(self.uri_of(location.path), self.positions.range(location))


def path_of(uri: str) -> Path:
    """A document that is no file, such as `untitled:1`, goes by its URI as a relative path.

    A notebook's cell is named like a file beside the notebook, and so belongs to the same folder.
    """
    if uri.startswith(_CELL_SCHEME) and (cell := urlsplit(uri)).path.startswith("/"):
        return Path(f"{to_fs_path('file://' + cell.path)}#{quote(cell.fragment, safe='')}")
    path = Path(to_fs_path(uri) or unquote(uri))
    return absolute(path) if path.is_absolute() else path
