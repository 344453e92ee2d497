"""Edits, in the form that the editor takes."""

from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types

from kotobako.workspace import Edit
from kotobako_server.lsp.editor import EditorState


def to_workspace_edit(editor: EditorState, edits: Iterable[Edit]) -> types.WorkspaceEdit:
    by_path: dict[Path, list[types.TextEdit]] = {}
    for location, text in edits:
        edit = types.TextEdit(editor.positions.range(location), text)
        by_path.setdefault(location.path, []).append(edit)
    if not editor.client.supports("workspace.workspace_edit.document_changes"):
        return types.WorkspaceEdit({editor.uri_of(path): each for path, each in by_path.items()})

    def versioned(path: Path) -> types.OptionalVersionedTextDocumentIdentifier:
        """So that the editor refuses an edit made for older text."""
        document = editor.open_as(path)
        version = document.version if document else None
        return types.OptionalVersionedTextDocumentIdentifier(editor.uri_of(path), version)

    changes = [types.TextDocumentEdit(versioned(path), each) for path, each in by_path.items()]
    return types.WorkspaceEdit(document_changes=changes)
