"""A place with the words around it, for a client's lists."""

from kotobako.workspace import Location
from kotobako_server.lsp.documents import OpenDocuments

_CONTEXT_CHARACTERS = 30


def to_place(editor: OpenDocuments, use: Location) -> dict[str, object]:
    lines, (start, end) = use.lines, use.span
    first, last = (lines.span(lines.position(offset)[0]) for offset in use.span)
    return {
        "location": editor.to_location(use),
        "before": lines.slice(max(first.start, start - _CONTEXT_CHARACTERS), start),
        "text": use.text,
        "after": lines.slice(end, min(last.end, end + _CONTEXT_CHARACTERS)),
    }
