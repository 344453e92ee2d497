"""The cells of an Excel workbook, as text."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse

import openpyxl
from openpyxl.utils import range_boundaries

from kotobako.errors import InputError, unreadable
from kotobako.text.zipped import open_office_file

MAX_CELLS = 5_000_000
"""In all sheets, with the empty cells to the left of a row's last, and merged ones each counted."""

Rows = dict[int, list[str]]
"""By their numbers, which count from 1."""


def read_sheets(path: Path) -> dict[str, Rows]:
    """By name. A formula gives its saved value, and merged cells each give the value they share."""
    try:
        open_office_file(path).close()
        # openpyxl warns of each feature that it could not write back.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(path, read_only=True, data_only=True, keep_links=False)
            with closing(book):
                reader = _SheetReader(path)
                return {sheet.title: reader.rows(sheet) for sheet in book.worksheets}
    except InputError:
        raise
    except OSError as error:
        raise unreadable(path, error) from error
    except Exception as error:  # openpyxl meets a damaged file with any kind of error.
        raise InputError("cannot read {path}: {cause}", path=path, cause=str(error)) from error


class _SheetReader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._cells = 0

    def rows(self, sheet: Any) -> Rows:
        sheet.reset_dimensions()  # Other programs save a wrong size, which would cut the sheet.
        rows: Rows = {}
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            self._count(len(values) or 1)
            if any(value is not None for value in values):
                rows[number] = ["" if value is None else str(value) for value in values]
        width, height = max(map(len, rows.values()), default=0), max(rows, default=0)
        for left, top, right, bottom in _merged_ranges(sheet):
            if value := "".join(rows.get(top, [])[left - 1 : left]):
                right = min(right, width)
                for number in range(top, min(bottom, height) + 1):
                    self._count(right)
                    row = rows.setdefault(number, [])
                    row += [""] * (right - len(row))
                    row[left - 1 : right] = [value] * (right - left + 1)
        return dict(sorted(rows.items()))

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > MAX_CELLS:
            raise InputError(
                "{path} has more than {limit:,} cells", path=self._path, limit=MAX_CELLS
            )


def _merged_ranges(sheet: Any) -> Iterator[Any]:
    # openpyxl lists them only in its editing mode, which builds an object for each merged cell.
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}mergeCell"):
                yield range_boundaries(element.attrib["ref"])
            element.clear()
