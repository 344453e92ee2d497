"""CSV and TSV files, as spreadsheets and people save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kotobako.errors import InputError
from kotobako.text.files import read_text

# In order of trust: a tab is never part of a term, and a full-width comma often is.
_SEPARATORS = "\t,;|，"
_DECLARED_SEPARATOR = re.compile(r'\A"?sep=([^" \r\n])"?(?=[\r\n])', re.IGNORECASE)
_SPACE_AFTER_QUOTE = re.compile(r'" +(?=[\t,;|\r\n]|$)')
_SAMPLED_ROWS = 200


class Row(NamedTuple):
    line: int
    """Where the row starts, counting from 1."""
    cells: tuple[str, ...]
    """Trimmed, and without the empty cells at the end. There is at least one."""


def read_table(path: Path) -> list[Row]:
    """The rows of a file with any separator, except empty ones and `#` comments."""
    text = read_text(path)
    declared = _DECLARED_SEPARATOR.match(text)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda s: _fit(text, s))
    try:
        return list(_rows(path, text, separator, quoted=True))
    except InputError:
        # Only spreadsheets quote tab-separated cells. OmegaT and people write quotes as they are.
        if separator != "\t":
            raise
        return list(_rows(path, text, separator, quoted=False))


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many rows a separator splits, and how many of those into equally many cells."""
    widths: Counter[int] = Counter()
    lines = islice(io.StringIO(text, newline=""), _SAMPLED_ROWS)
    with suppress(csv.Error):
        for cells in csv.reader((s for s in lines if s[0] != "#"), delimiter=separator):
            if len(cells) > 1:
                widths[len(cells)] += 1
    even = widths.total() if separator == "\t" else max(widths.values(), default=0)
    return widths.total(), even


def _rows(path: Path, text: str, separator: str, *, quoted: bool) -> Iterator[Row]:
    start = 0

    def lines() -> Iterator[str]:
        nonlocal start
        for number, line in enumerate(io.StringIO(text, newline=""), 1):
            # A `#` alone heads a column of row numbers, and inside a quoted cell it is text.
            if start or not line.startswith("#") or line.startswith("#" + separator):
                start = start or number
                yield _SPACE_AFTER_QUOTE.sub('"', line) if quoted else line

    quote = '"' if quoted else None
    try:
        for cells in csv.reader(
            lines(), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
        ):
            trimmed = [cell.strip() for cell in cells]
            while trimmed and not trimmed[-1]:
                trimmed.pop()
            if trimmed:
                yield Row(start, tuple(trimmed))
            start = 0
    except csv.Error as error:
        raise InputError(
            "{path}:{line}: a quotation mark is not closed where its cell ends",
            path=path,
            line=start,
        ) from error
