"""Completion of defined terms."""

import asyncio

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
    offset = editor.offset(document, params.position)
    found = await asyncio.to_thread(document.workspace.completions, document.path, offset)
    items = [
        types.CompletionItem(
            label=each.text,
            kind=types.CompletionItemKind.Constant,
            detail=each.detail,
            sort_text=f"{rank:06}",
            # Editors filter by the text that is replaced, which may differ in width or case.
            filter_text=each.replaces.text + each.text[len(each.replaces.text) :],
            text_edit=types.TextEdit(editor.positions.range(each.replaces), each.text),
        )
        for rank, each in enumerate(found)
    ]
    # Have the editor ask again: the next character may begin a different term.
    return types.CompletionList(is_incomplete=True, items=items)
