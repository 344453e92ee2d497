"""Prose as a markup reader finds it, with the way back to the source."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum, auto

from kotobako.text.spans import OffsetMap, Run, Span

OPAQUE = "\ufffc"
"""Stands in for each character of inline code, a formula or a URL."""


class Kind(Enum):
    BODY = auto()
    HEADING = auto()
    QUOTATION = auto()
    CELL = auto()


class Hold(Enum):
    """Why text that reads as prose must not be rewritten. The value is the message."""

    KEY = "it may be a key or a name that something refers to"
    ADDRESS = "it may be part of an address or a file name"
    CODE = "it may be code"
    LAYOUT = "the layout depends on its width"
    UNKNOWN = "it stands in markup that is not known to print it"


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A paragraph, heading, list item or table cell, without its markup."""

    text: str
    """What a reader sees, inline code included."""
    prose: str
    """`text` with all that is not prose overwritten by OPAQUE."""
    kind: Kind
    offsets: OffsetMap
    citations: tuple[Span, ...] = ()
    """Spans of `text` that give the title of another's work, in their own spelling."""

    @property
    def span(self) -> Span:
        return Span(self.offsets.runs[0].source_start, self.offsets.runs[-1].source_end)

    def is_quoted(self, span: Span) -> bool:
        """Whether a span of `text` is somebody else's words."""
        index = bisect_right(self.citations, span.start, key=lambda citation: citation.end)
        return self.kind is Kind.QUOTATION or any(
            map(span.overlaps, self.citations[index : index + 1])
        )

    def shifted(self, distance: int) -> "Paragraph":
        """The same paragraph, further on in the source."""
        runs = tuple(
            Run(start, end, source_start + distance, source_end + distance)
            for start, end, source_start, source_end in self.offsets.runs
        )
        return Paragraph(self.text, self.prose, self.kind, OffsetMap(runs), self.citations)
