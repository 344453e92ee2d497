"""CSV and TSV glossaries, OmegaT's among them."""

from pathlib import Path

from kotobako.errors import InputError
from kotobako.terminology.glossaries.columns import (
    Column,
    Header,
    add_pair,
    add_row,
    names_columns,
    read_header,
)
from kotobako.terminology.glossaries.entries import Entries
from kotobako.text.tables import Row, read_table

_MAX_TITLE_ROWS = 10
_OMEGAT_SUFFIXES = {".txt", ".utf8", ".tab"}


def read(path: Path, entries: Entries) -> None:
    rows = read_table(path)
    if found := _find_header(rows, is_omegat=path.suffix.lower() in _OMEGAT_SUFFIXES):
        index, header = found
        for row in rows[index + 1 :]:
            # A table pasted together from pages repeats its header.
            if row.cells != rows[index].cells:
                add_row(row, header, path, entries)
    elif rows and all(len(row.cells) < 2 for row in rows):
        raise InputError(
            "{path}:{line}: no columns found; separate them with tabs or commas",
            path=path,
            line=rows[0].line,
        )
    else:
        for row in rows:
            add_pair(row, path, entries)


def _find_header(rows: list[Row], *, is_omegat: bool) -> tuple[int, Header] | None:
    """The first row that names the columns. Only titles may stand above it."""
    headers = [read_header(row.cells) for row in rows[: _MAX_TITLE_ROWS + 1]]
    first = next((index for index, row in enumerate(rows) if len(row.cells) > 1), None)
    if first is None:
        return next(((index, header) for index, header in enumerate(headers) if any(header)), None)
    # OmegaT writes no titles, and its entries are ordinary words.
    for index, header in enumerate(headers[: first + 1] if is_omegat else headers):
        if names_columns(header):
            return index, header
    if not is_omegat and first < len(headers) and headers[first].count(Column.FORBIDDEN) == 1:
        return first, headers[first]
    return None
