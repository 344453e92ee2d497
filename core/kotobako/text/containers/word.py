"""Word files, as a line for each paragraph of the body and its tables."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

import docx

from kotobako.errors import InputError
from kotobako.text.containers import Sheet
from kotobako.text.markup import PLAIN

MAX_UNPACKED_MEGABYTES = 500

_PARAGRAPHS = ".//w:p[not(ancestor::*[local-name() = 'Fallback'])]"
# python-docx's own `text` drops tracked insertions, and the words under ruby.
_PIECES = (
    ".//w:r/*[self::w:t or self::w:tab or self::w:br]"
    "[not(ancestor::w:rt or ancestor::w:del or ancestor::w:moveFrom)]"
)


def read(path: Path) -> Iterator[Sheet]:
    with zipfile.ZipFile(path) as package:
        if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED_MEGABYTES << 20:
            raise InputError(
                "{path} is larger than {limit} MB", path=path, limit=MAX_UNPACKED_MEGABYTES
            )
    lines = []
    for paragraph in docx.Document(str(path)).element.xpath(_PARAGRAPHS):
        # A text box's paragraphs lie inside the paragraph that anchors it.
        own = [
            piece
            for piece in paragraph.xpath(_PIECES)
            if next(piece.iterancestors(paragraph.tag)) is paragraph
        ]
        lines.append("".join(map(str, own)).replace("\n", " "))
    source = "\n".join(lines)
    yield Sheet(source, list(PLAIN.read(source)))
