"""Which cells of an AsciiDoc table hold code, by their own style or by their column's."""

from kotobako.lazy import lazy_pattern

_COLUMNS = lazy_pattern(r"""\bcols *= *(?:"([^"]*)"|'([^']*)'|([^,\]]*))""")
_COLUMN = lazy_pattern(r"(?:(\d{1,3})\*)?([^,;]*)(?:[,;]|\Z)")
_HEADER = lazy_pattern(r"""(?:%|\bopt(?:ion)?s *= *["']?[\w, ]{0,80}?\b)(no)?header\b""")
_OTHER_SEPARATOR = lazy_pattern(r"\b(?:separator *=|format *= *\W?[cdt]sv)")
# Literal, monospaced, or given by an attribute whose value is unknown here.
_CODE_STYLES = ("l", "m", "}")


class AsciidocTable:
    """Follows the cells of one table as they are read."""

    def __init__(self, delimiter: str, attributes: str, first_line_is_apart: bool) -> None:
        """Unless an option decides, a first line with a blank one after it is the header."""
        listed = _COLUMNS.search(attributes)
        self._styles = [
            column[2].strip()[-1:]
            for column in _COLUMN.finditer(listed[listed.lastindex or 0] if listed else "")
            if column[0]
            for _ in range(int(column[1] or 1))
        ]
        header = _HEADER.search(attributes)
        self._has_header = not header[1] if header else first_line_is_apart
        self._cells = 0
        # Where cells cannot be counted, each may stand in a column of code.
        self._is_countable = delimiter[0] == "|" and not _OTHER_SEPARATOR.search(attributes)
        self._open_styles = self._all_styles = set(self._styles)
        """The styles that the open cell may have."""

    @property
    def in_code(self) -> bool:
        return not self._open_styles.isdisjoint(_CODE_STYLES)

    @property
    def has_blocks(self) -> bool:
        return "a" in self._open_styles

    def open_cell(self, specifier: str) -> None:
        """The specifier is what stands before the cell's bar, such as `2+` or `m`."""
        row, column = divmod(self._cells, len(self._styles) or 1)
        self._cells += 1
        if specifier[-1:].isalpha():
            self._open_styles = {specifier[-1]}
        elif not self._is_countable or "*" in specifier:
            self._open_styles = self._all_styles
        else:
            is_header = row == 0 and self._has_header
            self._open_styles = set() if is_header else set(self._styles[column : column + 1])
        if "+" in specifier or "*" in specifier:
            self._is_countable = False
