"""Go to definition, references and rename."""

from lsprotocol import types

from kotobako.errors import InputError
from kotobako.workspace import Target, Workspace
from kotobako_server.lsp.documents import path_of
from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.edits import can_confirm, in_thread, skipped_notice, to_workspace_edit
from kotobako_server.lsp.server import Server


def register(server: Server) -> None:
    server.on_request(types.TEXT_DOCUMENT_DEFINITION, definition)
    server.on_request(types.TEXT_DOCUMENT_REFERENCES, references)
    server.on_request(types.TEXT_DOCUMENT_PREPARE_RENAME, prepare_rename)
    server.on_request(types.TEXT_DOCUMENT_RENAME, rename)


async def definition(
    editor: EditorState, params: types.DefinitionParams
) -> list[types.Location] | None:
    if not (found := await _target(editor, params.text_document, params.position)):
        return None
    return [editor.to_location(origin.location) for origin in found[1].origins]


async def references(
    editor: EditorState, params: types.ReferenceParams
) -> list[types.Location] | None:
    if not (found := await _target(editor, params.text_document, params.position)):
        return None
    workspace, target = found
    wants_all = params.context.include_declaration
    uses = await in_thread(editor, lambda: workspace.references(target, with_definitions=wants_all))
    return [editor.to_location(use) for use in uses]


async def prepare_rename(
    editor: EditorState, params: types.PrepareRenameParams
) -> types.Range | None:
    found = await _target(editor, params.text_document, params.position)
    if not (found and found[1].is_abbreviation):
        return None
    return editor.positions.range(found[1].location)


async def rename(editor: EditorState, params: types.RenameParams) -> types.WorkspaceEdit:
    found = await _target(editor, params.text_document, params.position)
    if not (found and found[1].is_abbreviation):
        raise InputError("only a defined abbreviation can be renamed")
    workspace, target = found
    rewrite = await in_thread(editor, lambda: workspace.rename(target, params.new_name))
    wording = editor.folder_of(path_of(params.text_document.uri)).wording
    asked, unasked = (rewrite.doubtful, []) if can_confirm(editor) else ([], rewrite.doubtful)
    left_out = [(edit.location.path, edit.location.line, doubt) for edit, doubt in unasked]
    if notice := skipped_notice([*rewrite.left, *left_out], workspace, wording):
        editor.client.show(notice, types.MessageType.Warning)
    doubtful = [(edit, wording.error(doubt)) for edit, doubt in asked]
    return to_workspace_edit(editor, rewrite, doubtful)


async def _target(
    editor: EditorState, identifier: types.TextDocumentIdentifier, position: types.Position
) -> tuple[Workspace, Target] | None:
    if not (document := await editor.ready(identifier.uri)):
        return None
    workspace, offset = document.workspace, editor.offset(document, position)
    target = await in_thread(editor, lambda: workspace.target_at(document.path, offset))
    return (workspace, target) if target else None
