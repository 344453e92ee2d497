"""A source text as passages of paragraphs, so that an edit re-reads only what it touched."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from kotobako.errors import InputError
from kotobako.text.markup import Markup
from kotobako.text.markup.cuts import CUT_LOOKAHEAD, Cut
from kotobako.text.paragraphs import Paragraph
from kotobako.text.spans import Span

LONGEST_DOCUMENT = 12_000_000
"""In characters: 12 MB of English, or 36 MB of Japanese."""
# Re-reading this many characters takes under a millisecond, and 10 MB makes a few thousand.
_PASSAGE_LENGTH = 2_000
# Stretches of this many characters are compared at a time, so that the copies stay in cache.
_COMPARED_AT_ONCE = 16_384


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Passage:
    """Neighbouring paragraphs, whose source offsets count from the start of the passage."""

    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Document:
    source: str
    markup: Markup
    passages: tuple[Passage, ...]
    starts: tuple[int, ...]
    """Where each passage starts in the source. The first starts at 0."""

    @classmethod
    def read(cls, source: str, markup: Markup) -> "Document":
        return cls("", markup, (Passage(()),), (0,)).edited(source)

    def edited(self, source: str) -> "Document":
        """The document of a new source, sharing the passages that did not change."""
        if len(source) > LONGEST_DOCUMENT:
            raise InputError(
                "the document has {length:,} characters, and the limit is {limit:,}",
                length=len(source),
                limit=LONGEST_DOCUMENT,
            )
        if source == self.source:
            return self
        change = changed_span(self.source, source)
        growth = len(source) - len(self.source)
        before = self.starts[: max(bisect_right(self.starts, change.start - CUT_LOOKAHEAD), 1)]
        unmoved = self.starts[bisect_left(self.starts, change.end, lo=len(before)) :]
        after = [start + growth for start in unmoved if start + growth > before[-1]]
        if cut := self.markup.cut:
            return self._partly_reread(source, cut, before, after)
        return self._wholly_reread(source, [*before, *after])

    def _partly_reread(
        self, source: str, cut: Cut, before: tuple[int, ...], after: list[int]
    ) -> "Document":
        """Reads from the last start before the change, until a cut meets a start after it."""
        first = len(before) - 1
        spans = []
        kept = 0
        for span in _spans(before[-1], len(source), partial(cut, source), after):
            spans.append(span)
            index = bisect_left(after, span.end)
            if after[index : index + 1] == [span.end]:
                kept = len(after) - index
                break
        last = len(self.passages) - kept
        ends = (*self.starts[1:], len(self.source))
        known = {
            self.source[self.starts[index] : ends[index]]: self.passages[index]
            for index in range(first, last)
        }
        fresh = [
            known.pop(text) if text in known else Passage(tuple(self.markup.read(text)))
            for text in (span.of(source) for span in spans)
        ]
        return Document(
            source,
            self.markup,
            (*self.passages[:first], *fresh, *self.passages[last:]),
            (*before[:-1], *(span.start for span in spans), *after[len(after) - kept :]),
        )

    def _wholly_reread(self, source: str, old_starts: list[int]) -> "Document":
        paragraphs = list(self.markup.read(source))
        extents = [paragraph.span for paragraph in paragraphs]
        starts = [extent.start for extent in extents]

        def cut(_start: int, at_least: int) -> int:
            index = bisect_left(starts, at_least)
            return max(at_least, extents[index - 1].end) if index else at_least

        known = {passage.paragraphs: passage for passage in self.passages}
        spans = list(_spans(0, len(source), cut, old_starts))
        passages = []
        for start, end in spans:
            inside = paragraphs[bisect_left(starts, start) : bisect_left(starts, end)]
            shifted = tuple(paragraph.shifted(-start) for paragraph in inside)
            passages.append(known.pop(shifted) if shifted in known else Passage(shifted))
        return Document(source, self.markup, tuple(passages), tuple(span.start for span in spans))


def _spans(
    start: int, length: int, cut: Callable[[int, int], int], old_starts: Sequence[int]
) -> Iterator[Span]:
    """Passages from `start` to the end, cut in the old places where those are near enough."""
    while True:
        index = bisect_right(old_starts, start)
        is_near = index < len(old_starts) and old_starts[index] - start <= 2 * _PASSAGE_LENGTH
        at_least = old_starts[index] if is_near else start + _PASSAGE_LENGTH
        end = cut(start, at_least) if at_least < length else length
        yield Span(start, end)
        if end == length:
            return
        start = end


def changed_span(old: str, new: str) -> Span:
    """What is left of the old text without the start and the end that it shares with the new."""
    shorter = min(len(old), len(new))
    head = _shared_length(shorter, lambda near, far: new.startswith(old[near:far], near))
    tail = _shared_length(
        shorter - head,
        lambda near, far: new.startswith(old[len(old) - far : len(old) - near], len(new) - far),
    )
    return Span(head, len(old) - tail)


def _shared_length(limit: int, agree: Callable[[int, int], bool]) -> int:
    length, step = 0, _COMPARED_AT_ONCE
    while step:
        if length + step <= limit and agree(length, length + step):
            length += step
        else:
            step //= 2
    return length
