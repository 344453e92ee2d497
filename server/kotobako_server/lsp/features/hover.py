"""Hover: a term's other forms, and who says so."""

import asyncio

from lsprotocol import types

from kotobako.workspace import Meaning, Note, Source, fold
from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.server import Server
from kotobako_server.markdown import escape
from kotobako_server.wording import Wording
from kotobako_server.wording.meanings import relation_label, source_label

# How long a hover that already has an answer waits for a large workspace to be read.
_SHORT_WAIT_SECONDS = 1.5


def register(server: Server) -> None:
    server.on_request(types.TEXT_DOCUMENT_HOVER, hover)


async def hover(editor: EditorState, params: types.HoverParams) -> types.Hover | None:
    if not (document := editor.document(params.text_document.uri)):
        return None
    is_read = await document.folder.first_read(_SHORT_WAIT_SECONDS)
    note = await _explain(editor, params)
    is_known = note is not None and note.meanings[0].source is not Source.GUESS
    if not (is_read or is_known) and await document.folder.first_read():
        note = await _explain(editor, params)
    if note is None:
        return None
    return types.Hover(
        _content(editor, note, document.folder.wording), editor.positions.range(note.location)
    )


async def _explain(editor: EditorState, params: types.HoverParams) -> Note | None:
    if not (document := editor.document(params.text_document.uri)):
        return None
    lines, offset = document.lines, editor.offset(document, params.position)
    note = await asyncio.to_thread(document.workspace.explain, document.path, offset)
    # After an edit that came meanwhile, the offset may point at another word.
    return note if document.lines is lines else None


def _content(editor: EditorState, note: Note, wording: Wording) -> types.MarkupContent:
    formats = editor.client.supports("text_document.hover.content_format")
    is_rich = types.MarkupKind.Markdown in (formats or ())

    def text(value: str) -> str:
        return escape(value) if is_rich else value

    def count(uses: int | None) -> str:
        return "" if uses is None else wording.say("(uses: {uses})", uses=uses)

    def source(meaning: Meaning) -> str:
        if not (location := meaning.location):
            return source_label(meaning, wording)
        label = text(f"{location.path.name}:{location.line}")
        target = editor.uri_of(location.path).replace("(", "%28").replace(")", "%29")
        return f"[{label}]({target}#L{location.line})" if is_rich else label

    def line(meaning: Meaning) -> str:
        if fold(meaning.text) == note.term:
            return f"- {source(meaning)}: {text(meaning.note)}"
        # With a space on both sides, ** works even around 「…」.
        answer = f"**{escape(meaning.text)}**" if is_rich else meaning.text
        parts = (f"{answer} {count(meaning.uses)}".rstrip(), source(meaning), text(meaning.note))
        return f"- {relation_label(meaning, wording)}: {' — '.join(filter(None, parts))}"

    # A list, since terminal editors show tables raw.
    lines = [f"{text(note.term)} {count(note.uses)}".rstrip(), "", *map(line, note.meanings)]
    kind = types.MarkupKind.Markdown if is_rich else types.MarkupKind.PlainText
    return types.MarkupContent(kind, "\n".join(lines))
