"""Text inside another format's strings, read as prose and led back to the outer source."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from kotobako.lazy import lazy_pattern
from kotobako.text.paragraphs import Paragraph
from kotobako.text.spans import OffsetMap, Run, Span

# JSON's escapes are among YAML's. A backslash before a line break joins the lines.
BACKSLASH_ESCAPE = lazy_pattern(r"""(?xs)
    \\u(?P<pair> [dD][89abAB][0-9a-fA-F]{2} \\u [dD][c-fC-F][0-9a-fA-F]{2} )
    | \\(?P<code> x[0-9a-fA-F]{2} | u[0-9a-fA-F]{4} | U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4} )
    | \\[\r\n]\s*
    | \\(?P<sign>.)
    """)
_SIGNS = {"n": "\n", "r": "\r", "t": "\t", "b": " ", "f": " ", "_": "\u00a0"}


def unescaped(escape: re.Match[str]) -> str:
    if pair := escape["pair"]:
        return bytes.fromhex(pair.replace("\\u", "")).decode("utf-16-be")
    if code := escape["code"]:
        number = int(code[1:], 16)
        return "\ufffd" if 0xD800 <= number <= 0xDFFF else chr(number)
    return _SIGNS.get(escape["sign"], escape["sign"] or "")


class EmbeddedText:
    """Takes its pieces in source order."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._pieces: list[str] = []
        self._runs: list[Run] = []

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def add(self, text: str, start: int, end: int) -> None:
        if text:
            length = self._runs[-1].end if self._runs else 0
            self._runs.append(Run(length, length + len(text), start, end))
            self._pieces.append(text)

    def add_escaped(self, span: Span) -> None:
        """The inside of a string in double quotes."""
        position = span.start
        for escape in BACKSLASH_ESCAPE.finditer(self._source, *span):
            self.add(self._source[position : escape.start()], position, escape.start())
            self.add(unescaped(escape), *escape.span())
            position = escape.end()
        self.add(self._source[position : span.end], position, span.end)

    def in_source(self, paragraph: Paragraph) -> Paragraph:
        """A paragraph that was read from `text`, with offsets into the outer source."""
        runs = tuple(outer for run in paragraph.offsets.runs for outer in self._outer_runs(run))
        return replace(paragraph, offsets=OffsetMap(runs))

    def _outer_runs(self, run: Run) -> Iterator[Run]:
        start = run.source_start
        if not run.is_verbatim:
            first, last = (
                self._outer(start, start + 1),
                self._outer(run.source_end - 1, run.source_end),
            )
            yield Run(run.start, run.end, first.start, last.end)
            return
        shift = run.start - start
        while start < run.source_end:
            end = min(self._run_at(start).end, run.source_end)
            yield Run(start + shift, end + shift, *self._outer(start, end))
            start = end

    def _outer(self, start: int, end: int) -> Span:
        return OffsetMap((self._run_at(start),)).to_source(Span(start, end))

    def _run_at(self, offset: int) -> Run:
        return self._runs[bisect_right(self._runs, offset, key=lambda run: run.start) - 1]
