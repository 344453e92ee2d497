"""MDX: Markdown in which indentation makes no code, so that a component may indent its children."""

from bisect import bisect_right
from dataclasses import replace

from kotobako.lazy import lazy_pattern
from kotobako.text.markup import markdown
from kotobako.text.paragraphs import Paragraph
from kotobako.text.spans import OffsetMap, Run

_INDENTATION = lazy_pattern(r"(?<![^\r\n])[ \t]++(?![\r\n])")


class _Flush:
    """A source without its indentation, and the way back."""

    def __init__(self, source: str) -> None:
        self.text = _INDENTATION.sub("", source)
        self._starts, self._removed = [0], [0]
        for indentation in _INDENTATION.finditer(source):
            self._starts.append(indentation.start() - self._removed[-1])
            self._removed.append(self._removed[-1] + len(indentation[0]))

    def to_source(self, offset: int) -> int:
        return offset + self._removed[bisect_right(self._starts, offset) - 1]

    def placed(self, run: Run) -> Run:
        first, last = self.to_source(run.source_start), self.to_source(run.source_end - 1)
        return Run(run.start, run.end, first, last + 1)


def read(source: str) -> list[Paragraph]:
    flush = _Flush(source)
    return [
        replace(each, offsets=OffsetMap(tuple(map(flush.placed, each.offsets.runs))))
        for each in markdown.read(flush.text)
    ]


def cut(source: str, at_least: int) -> int:
    flush = _Flush(source)
    found = len(_INDENTATION.sub("", source[:at_least]))
    while (found := markdown.cut(flush.text, found)) < len(flush.text):
        if (offset := flush.to_source(found)) >= at_least:
            return offset
        found += 1
    return len(source)


MARKUP = replace(
    markdown.MARKUP,
    name="mdx",
    suffixes=(".mdx",),
    language_ids=("mdx", "markdown.mdx"),
    reader=read,
    cut=cut,
)
