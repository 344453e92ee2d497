"""Lines as editors count them: only LF, CRLF and CR end one."""

import re
from bisect import bisect_right
from itertools import accumulate, pairwise
from typing import NamedTuple

from kotobako.text.spans import Span

_LINE_END = re.compile(r"\r\n?|\n")
# An edit scans one block again and moves the others, which takes about as long in 10 MB.
_BLOCK_LINES = 128


class _Table(NamedTuple):
    """Line starts in blocks, each counted from its own first line so that an edit can share it."""

    blocks: list[list[int]]
    offsets: list[int]
    first_lines: list[int]
    """Of each block, and then the number of lines."""

    @classmethod
    def of(cls, blocks: list[list[int]], offsets: list[int]) -> "_Table":
        return cls(blocks, offsets, list(accumulate(map(len, blocks), initial=0)))


class Lines:
    """Converts between offsets and 0-based lines and columns, all in code points."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._known_table: _Table | None = None

    def __len__(self) -> int:
        return self._table.first_lines[-1]

    def position(self, offset: int) -> tuple[int, int]:
        blocks, offsets, first_lines = self._table
        block = bisect_right(offsets, offset) - 1
        offset -= offsets[block]
        line = bisect_right(blocks[block], offset) - 1
        return first_lines[block] + line, offset - blocks[block][line]

    def span(self, line: int) -> Span:
        """A line without its line end. Past the last line, the end of the text."""
        if line >= len(self):
            return Span(len(self.text), len(self.text))
        start = self._start(line)
        if line + 1 == len(self):
            return Span(start, len(self.text))
        end = self._start(line + 1)
        return Span(start, end - (2 if self.text.endswith("\r\n", start, end) else 1))

    def edited(self, span: Span, replacement: str) -> "Lines":
        """The lines after an edit, found without scanning the rest of the text again."""
        lines = Lines("".join((self.text[: span.start], replacement, self.text[span.end :])))
        blocks, offsets, _ = self._table
        # From a block that starts before the edit, since an edit can join or part a CR and an LF.
        first = max(bisect_right(offsets, span.start - 1) - 1, 0)
        stop = bisect_right(offsets, span.end)
        growth = len(lines.text) - len(self.text)
        moved = [offset + growth for offset in offsets[stop:]]
        starts = line_starts(lines.text[offsets[first] : moved[0] if moved else None])
        fresh = _in_blocks(starts[:-1] if moved else starts, offsets[first])
        lines._known_table = _Table.of(
            blocks[:first] + fresh.blocks + blocks[stop:], offsets[:first] + fresh.offsets + moved
        )
        return lines

    def _start(self, line: int) -> int:
        blocks, offsets, first_lines = self._table
        block = bisect_right(first_lines, line) - 1
        return offsets[block] + blocks[block][line - first_lines[block]]

    @property
    def _table(self) -> _Table:
        if self._known_table is None:
            self._known_table = _in_blocks(line_starts(self.text), 0)
        return self._known_table


def line_starts(text: str) -> list[int]:
    return [0, *map(re.Match.end, _LINE_END.finditer(text))]


def _in_blocks(starts: list[int], offset: int) -> _Table:
    # The last block takes the remainder: small blocks would pile up as one types.
    firsts = range(0, max(len(starts) - _BLOCK_LINES, 1), _BLOCK_LINES)
    blocks = [
        [start - starts[first] for start in starts[first:stop]]
        for first, stop in pairwise([*firsts, len(starts)])
    ]
    return _Table.of(blocks, [offset + starts[first] for first in firsts])
