"""Hover: a term's other forms, and who says so."""

from lsprotocol import types

from kotobako.text.folding import fold
from kotobako.workspace import Location, Meaning, Note
from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.server import Server
from kotobako_server.markdown import escape
from kotobako_server.wording import Wording
from kotobako_server.wording.meanings import relation_label, source_label


def register(server: Server) -> None:
    server.on_request(types.TEXT_DOCUMENT_HOVER, hover)


async def hover(editor: EditorState, params: types.HoverParams) -> types.Hover | None:
    if not (document := await editor.ready(params.text_document.uri)):
        return None
    note = document.workspace.explain(document.path, editor.offset(document, params.position))
    if note is None:
        return None
    return types.Hover(
        _content(editor, note, document.folder.wording), editor.positions.range(note.location)
    )


def _content(editor: EditorState, note: Note, wording: Wording) -> types.MarkupContent:
    formats = editor.client.supports("text_document.hover.content_format")
    is_rich = not formats or types.MarkupKind.Markdown in formats

    def text(value: str) -> str:
        return escape(value) if is_rich else value

    def count(uses: int | None) -> str:
        return "" if uses is None else wording.say(" (uses: {uses})", uses=uses)

    def link(location: Location) -> str:
        label = text(f"{location.path.name}:{location.line}")
        target = editor.uri_of(location.path).replace("(", "%28").replace(")", "%29")
        return f"[{label}]({target}#L{location.line})" if is_rich else label

    def line(meaning: Meaning) -> str:
        source = source_label(meaning, wording)
        if meaning.location:
            source += " " + link(meaning.location)
        if fold(meaning.text) == note.term:
            return f"- {source}: {text(meaning.note)}"
        remark = f" — {text(meaning.note)}" if meaning.note else ""
        label = relation_label(meaning, wording)
        return f"- {label}: {text(meaning.text)}{count(meaning.uses)} — {source}{remark}"

    # A list, since terminal editors show tables raw.
    title = f"**{escape(note.term)}**" if is_rich else note.term
    lines = [f"{title} {count(note.uses).strip()}".rstrip(), "", *map(line, note.meanings)]
    kind = types.MarkupKind.Markdown if is_rich else types.MarkupKind.PlainText
    return types.MarkupContent(kind, "\n".join(lines))
