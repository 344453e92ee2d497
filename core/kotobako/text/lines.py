"""Lines as editors count them: only LF, CRLF and CR end one."""

import re
from bisect import bisect_left, bisect_right

from kotobako.text.spans import Span

_LINE_END = re.compile(r"\r\n?|\n")


class Lines:
    """Converts between offsets and 0-based lines and columns, all in code points."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._known_starts: list[int] | None = None

    def __len__(self) -> int:
        return len(self.starts)

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.starts, offset) - 1
        return line, offset - self.starts[line]

    def span(self, line: int) -> Span:
        """A line without its line end. Past the last line, the end of the text."""
        if line >= len(self.starts):
            return Span(len(self.text), len(self.text))
        start = self.starts[line]
        if line + 1 == len(self.starts):
            return Span(start, len(self.text))
        end = self.starts[line + 1]
        return Span(start, end - (2 if self.text.endswith("\r\n", start, end) else 1))

    def edited(self, span: Span, replacement: str) -> "Lines":
        """The lines after an edit, found without scanning the rest of the text again."""
        lines = Lines(self.text[: span.start] + replacement + self.text[span.end :])
        growth = len(replacement) - (span.end - span.start)
        # One character of margin, since an edit can join or part a CR and an LF.
        before = self.starts[: max(bisect_left(self.starts, span.start), 1)]
        after = self.starts[bisect_right(self.starts, span.end + 1) :]
        limit = span.end + growth + 1
        nearby = _LINE_END.finditer(lines.text, max(span.start - 1, 0), limit + 1)
        lines._known_starts = (
            before
            + [line_end.end() for line_end in nearby if line_end.end() <= limit]
            + [start + growth for start in after]
        )
        return lines

    @property
    def starts(self) -> list[int]:
        if self._known_starts is None:
            self._known_starts = [0, *(end.end() for end in _LINE_END.finditer(self.text))]
        return self._known_starts
