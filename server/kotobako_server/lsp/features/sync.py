"""Following the text of open documents."""

from lsprotocol import types

from kotobako.workspace import Lines, cache_folder
from kotobako_server.lsp.documents import path_of
from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.server import Server


def register(server: Server) -> None:
    server.on_message(types.TEXT_DOCUMENT_DID_OPEN, did_open)
    server.on_message(types.TEXT_DOCUMENT_DID_CHANGE, did_change)
    server.on_message(types.TEXT_DOCUMENT_DID_SAVE, did_save)
    server.on_message(types.TEXT_DOCUMENT_DID_CLOSE, did_close)


def did_open(editor: EditorState, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    # A page of search results that we wrote is not the user's prose, and is not checked.
    if not path_of(item.uri).is_relative_to(cache_folder()):
        editor.open(item.uri, item.language_id, item.version, Lines(item.text))


def did_change(editor: EditorState, params: types.DidChangeTextDocumentParams) -> None:
    if not (document := editor.document(params.text_document.uri)):
        return
    lines = document.lines
    for change in params.content_changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            lines = lines.edited(editor.positions.span(lines, change.range), change.text)
        else:
            lines = Lines(change.text)
    editor.change(document, params.text_document.version, lines)


def did_save(editor: EditorState, params: types.DidSaveTextDocumentParams) -> None:
    editor.folder_of(path_of(params.text_document.uri)).refresh()


def did_close(editor: EditorState, params: types.DidCloseTextDocumentParams) -> None:
    if document := editor.document(params.text_document.uri):
        editor.close(document)
        document.folder.refresh()
