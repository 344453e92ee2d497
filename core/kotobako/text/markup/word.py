"""The text of a Word file, as `containers.word` writes it out: a line for each paragraph.

White space at the end of a line gives the paragraph's kind, so a column counts only its text.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import cut_after
from kotobako.text.markup.declaration import Markup
from kotobako.text.paragraphs import Kind, Paragraph

_ENDINGS = {Kind.BODY: "", Kind.HEADING: "\t", Kind.CELL: " ", Kind.QUOTATION: "\u3000"}
_KINDS = {ending: kind for kind, ending in _ENDINGS.items()}
_LINE = lazy_pattern(r"[^\r\n]+")
_CODE = lazy_pattern("`([^`]+)`")


class ParagraphPlace(NamedTuple):
    """How to find a place in a document that has no lines."""

    number: int
    """Of the paragraph, counting from 1. A footnote follows the paragraph that refers to it."""
    heading: str
    """The nearest at or above it, if there is one."""
    text: str


def source_line(text: str, kind: Kind) -> str:
    line = " ".join(text.replace("\t", " ").splitlines()).strip()
    return line + _ENDINGS[kind] * bool(line) + "\n"


def as_code(text: str) -> str:
    return f"`{text.replace('`', ' ')}`" if text.strip() else text


def place_in(source: str, number: int, offset: int) -> ParagraphPlace:
    def line_around(offset: int) -> str:
        return source[source.rfind("\n", 0, offset) + 1 : source.find("\n", offset)].strip()

    heading_end = source.rfind(_ENDINGS[Kind.HEADING] + "\n", 0, source.find("\n", offset) + 1)
    heading = line_around(heading_end) if heading_end >= 0 else ""
    return ParagraphPlace(number, heading, line_around(offset))


def read(source: str) -> Iterator[Paragraph]:
    builder = ParagraphBuilder()
    for line in _LINE.finditer(source):
        position = line.start()
        for code in _CODE.finditer(source, *line.span()):
            builder.add(source[position : code.start()], position)
            builder.add(code[1], code.start(1), opaque=True)
            position = code.end()
        builder.add(source[position : line.end()], position)
        builder.finish(_KINDS.get(line[0][-1], Kind.BODY))
    return iter(builder.paragraphs)


MARKUP = Markup("word", suffixes=(".docx",), language_ids=(), reader=read, cut=cut_after(r"[\r\n]"))
