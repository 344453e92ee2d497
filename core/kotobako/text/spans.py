"""Stretches of text, and the way back from derived text to its source."""

from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import NamedTuple

_START, _SOURCE_START, _SOURCE_END = map(attrgetter, ("start", "source_start", "source_end"))


class Span(NamedTuple):
    """Code points from `start` up to, but not including, `end`."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def shifted(self, distance: int) -> "Span":
        # The constructor of a named tuple is Python code, and would double the time.
        return tuple.__new__(Span, (self.start + distance, self.end + distance))

    def contains(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Run(NamedTuple):
    """A piece of derived text, and the piece of source that it came from.

    Pieces of equal length correspond character by character. Others (`&amp;`, ﾊﾞ) are indivisible.
    """

    start: int
    end: int
    source_start: int
    source_end: int

    @property
    def is_verbatim(self) -> bool:
        return self.end - self.start == self.source_end - self.source_start


class OffsetMap(NamedTuple):
    """Non-empty runs that cover a derived text without gaps, in source order."""

    runs: tuple[Run, ...]

    def to_source(self, span: Span) -> Span:
        """The source of a non-empty span, with whatever was dropped from inside it."""
        first, last = self._run_at(span.start), self._run_at(span.end - 1)
        return Span(
            first.source_start + (span.start - first.start if first.is_verbatim else 0),
            last.source_end - (last.end - span.end if last.is_verbatim else 0),
        )

    def from_source(self, offset: int) -> int | None:
        """Where a source character went, or None if it was dropped."""
        index = bisect_right(self.runs, offset, key=_SOURCE_START) - 1
        if index < 0 or offset >= self.runs[index].source_end:
            return None
        run = self.runs[index]
        return run.start + (offset - run.source_start if run.is_verbatim else 0)

    def within(self, source: Span) -> Span | None:
        """The derived text that came from a stretch of source, if any did."""
        begin = bisect_right(self.runs, source.start, key=_SOURCE_END)
        stop = bisect_left(self.runs, source.end, key=_SOURCE_START)
        if begin >= stop:
            return None
        first, last = self.runs[begin], self.runs[stop - 1]
        return Span(
            first.start + max(source.start - first.source_start, 0) * first.is_verbatim,
            last.end - max(last.source_end - source.end, 0) * last.is_verbatim,
        )

    def _run_at(self, offset: int) -> Run:
        return self.runs[bisect_right(self.runs, offset, key=_START) - 1]
