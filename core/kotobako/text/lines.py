"""Lines as editors count them: only LF, CRLF and CR end one."""

import re
from bisect import bisect_right

from kotobako.text.spans import Span

_LINE_END = re.compile(r"\r\n?|\n")


class Lines:
    """Converts between offsets and 0-based lines and columns, all in code points."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = [0, *map(re.Match.end, _LINE_END.finditer(text))]

    def __len__(self) -> int:
        return len(self._starts)

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset) - 1
        return line, offset - self._starts[line]

    def span(self, line: int) -> Span:
        """A line without its line end. Past the last line, the end of the text."""
        if line >= len(self._starts):
            return Span(len(self._text), len(self._text))
        line_end = _LINE_END.search(self._text, self._starts[line])
        return Span(self._starts[line], line_end.start() if line_end else len(self._text))
