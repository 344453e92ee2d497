"""CSV and TSV glossaries, OmegaT's among them."""

from pathlib import Path

from kotobako.errors import InputError
from kotobako.terminology.glossaries.columns import Header, add_pair, add_row, read_header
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
    """The first row that names two kinds of column, or else the only column of a list."""
    for index, row in enumerate(rows[: _MAX_TITLE_ROWS + 1]):
        header = read_header(row.cells)
        if len(set(header) - {None}) > 1:
            return index, header
        # OmegaT writes no titles, and one of its entries may well be `source`, 原文.
        if is_omegat and len(row.cells) > 1:
            return None
    if all(len(row.cells) == 1 for row in rows):
        for index, row in enumerate(rows[: _MAX_TITLE_ROWS + 1]):
            if any(header := read_header(row.cells)):
                return index, header
    return None
