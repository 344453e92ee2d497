"""Completion of defined terms."""

from lsprotocol import types

from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.server import Server


def register(server: Server) -> None:
    server.on_request(types.TEXT_DOCUMENT_COMPLETION, complete)


async def complete(
    editor: EditorState, params: types.CompletionParams
) -> types.CompletionList | None:
    if not (document := await editor.ready(params.text_document.uri)):
        return None
    found = document.workspace.completions(document.path, editor.offset(document, params.position))
    items = [
        types.CompletionItem(
            label=each.text,
            kind=types.CompletionItemKind.Constant,
            detail=each.detail,
            sort_text=f"{rank:06}",
            # The editor's own idea of the word so far is the whole clause, in Japanese.
            filter_text=each.replaces.text + each.text[len(each.replaces.text) :],
            text_edit=types.TextEdit(editor.positions.range(each.replaces), each.text),
        )
        for rank, each in enumerate(found)
    ]
    # Each further character can begin other terms.
    return types.CompletionList(is_incomplete=True, items=items)
