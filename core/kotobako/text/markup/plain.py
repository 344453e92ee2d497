"""Plain text, where every line is a paragraph."""

import re
from collections.abc import Iterator

from kotobako.text.paragraphs import Paragraph, verbatim_paragraph

_LINE = re.compile(r"\S[^\r\n]*")


def read(source: str) -> Iterator[Paragraph]:
    for line in _LINE.finditer(source):
        yield verbatim_paragraph(line[0], line.start())
