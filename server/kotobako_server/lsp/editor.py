"""The editor's folders, and the opening, changing and closing of their documents."""

from pathlib import Path

import attrs

from kotobako.workspace import Lines, Options, Workspace
from kotobako_server.lsp.client import Client
from kotobako_server.lsp.diagnostics import Publisher
from kotobako_server.lsp.documents import OpenDocument, OpenDocuments, path_of
from kotobako_server.lsp.folder import Folder

# A client shows its sample document under this scheme.
_SAMPLE_SCHEME = "kotobako-sample:"


@attrs.frozen
class FolderArgument:
    """The argument of a command on the folder of `uri`, or without one on every folder."""

    uri: str | None = None


class EditorState(OpenDocuments):
    """Only the event loop changes this state."""

    def __init__(self, client: Client, flags: Options) -> None:
        super().__init__(client)
        self.options: Options = {}
        self.pushed_options: Options = {}
        self.folders: dict[Path | None, Folder] = {}
        """By root. The one under None takes the documents outside every folder."""
        self.diagnostics = Publisher(self, self.folder_of)
        self._flags = flags
        self._sample: Folder | None = None

    def add_folder(self, root: Path | None) -> Folder:
        workspace = Workspace(root, editor=self.options, flags=self._flags)
        folder = Folder(self.client, workspace, self._options_for, self.diagnostics)
        self.folders[root] = folder
        self._lend_to_outside_files()
        self._rehome_documents()
        return folder

    def remove_folder(self, root: Path) -> None:
        if folder := self.folders.pop(root, None):
            folder.stop()
            self._lend_to_outside_files()
            self._rehome_documents()
            self.diagnostics.forget(folder)

    @property
    def folders_and_sample(self) -> list[Folder]:
        return [*self.folders.values(), *filter(None, [self._sample])]

    @property
    def main_folder(self) -> Folder:
        return next((each for root, each in self.folders.items() if root), self.folders[None])

    def folder_of(self, path: Path) -> Folder:
        """The innermost folder that holds a path. An untitled document belongs to the first."""
        if path.parts[:1] == (_SAMPLE_SCHEME,):
            return self._sample_folder()
        if not path.is_absolute():
            return self.main_folder
        roots = [
            root
            for root, folder in self.folders.items()
            if root and folder.workspace.documents.identify(path).is_relative_to(root)
        ]
        return self.folders[max(roots, key=lambda root: len(root.parts), default=None)]

    def corpus_folder(self, folder: Folder) -> Folder:
        """Whose corpus a folder searches. Files outside every folder search the first's."""
        return folder.lender or folder

    def folders_for(self, uri: str | None) -> list[Folder]:
        """What a command's optional `uri` selects: its folder, or else every folder."""
        return [self.folder_of(path_of(uri))] if uri else list(self.folders.values())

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
        self._cover_notebook(self.documents[path])
        self.change(self.documents[path], version, lines)

    def change(self, document: OpenDocument, version: int, lines: Lines) -> None:
        document.version, document.lines = version, lines
        document.workspace.documents.open(document.path, lines, document.language_id)
        self.diagnostics.edited(document)

    def close(self, document: OpenDocument) -> None:
        del self.documents[path_of(document.uri)]
        document.workspace.documents.close(document.path)
        self._cover_notebook(document)
        self.diagnostics.closed(document)

    def _cover_notebook(self, cell: OpenDocument) -> None:
        """Open cells stand in for their notebook, which would else be counted and edited twice."""
        if (notebook := cell.notebook) and not self.open_as(notebook):
            if any(each.notebook == notebook for each in self.documents.values()):
                cell.workspace.documents.open(notebook, Lines(""))
            else:
                cell.workspace.documents.close(notebook)

    def _lend_to_outside_files(self) -> None:
        main = self.main_folder
        self.folders[None].borrow_from(main if main.workspace.root else None)

    def _options_for(self, section: Options) -> Options:
        return {**self.options, **self.pushed_options, **section}

    def _sample_folder(self) -> Folder:
        """A workspace of its own, so that the sample and real files never affect each other."""

        def language_only(section: Options) -> Options:
            return {"language": self._options_for(section).get("language")}

        if self._sample is None:
            workspace = Workspace(editor=language_only({}))
            self._sample = Folder(self.client, workspace, language_only, self.diagnostics)
            self._sample.start()
        return self._sample

    def _rehome_documents(self) -> None:
        for path, document in list(self.documents.items()):
            if self.folder_of(path) is not document.folder:
                self.close(document)
                self.open(document.uri, document.language_id, document.version, document.lines)
