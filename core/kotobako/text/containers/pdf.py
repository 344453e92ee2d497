"""PDF files, page by page, with their wrapped lines joined again."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2

from kotobako.errors import InputError
from kotobako.text.containers import Sheet
from kotobako.text.markup import PLAIN
from kotobako.text.scripts import is_wide

# A line this wide, beside the page's long lines, was wrapped. Ragged English stays above it.
_FULL_LINE = 0.75
# PDFium's marks for a hyphen that only breaks a word across lines.
_BREAKING_HYPHEN = re.compile("[\x02\ufffe]")
_pdfium = threading.Lock()


def read(path: Path) -> Iterator[Sheet]:
    with _pdfium, closing(pypdfium2.PdfDocument(path)) as document:
        pages = [page.get_textpage().get_text_bounded() for page in document]
    if not any(map(str.strip, pages)):
        raise InputError("{path} has no text, only pictures of it; run OCR on it first", path=path)
    for number, page in enumerate(pages, 1):
        source = unwrap(_BREAKING_HYPHEN.sub("", page))
        yield Sheet(source, list(PLAIN.read(source)), number)


def unwrap(page: str) -> str:
    """A line for each paragraph."""
    lines = [line.strip() for line in page.splitlines() if line.strip()]
    widths = [len(line) + sum(map(is_wide, line)) for line in lines]
    long_line = sorted(widths)[len(widths) * 4 // 5] if lines else 0
    pieces = []
    for line, width, following in zip(lines, widths, [*lines[1:], ""], strict=False):
        if not following or width < _FULL_LINE * long_line:
            pieces.append(line + "\n")
        else:
            pieces.append(line if is_wide(line[-1]) or is_wide(following[0]) else line + " ")
    return "".join(pieces)
