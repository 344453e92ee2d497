"""A place in one version of a file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from kotobako.text.lines import Lines
from kotobako.text.spans import Span

if TYPE_CHECKING:
    from kotobako.terminology.analysis import Analysis

_SPECIAL_CHARACTERS = {
    "markdown": "`*<|",
    "rst": "`*|",
    "asciidoc": "`*|",
    "html": "<&",
    "xml": "<&",
    "latex": "\\{}$%&#_^",
    "gettext": '\\"%{}',
}


@dataclass(frozen=True, slots=True)
class Location:
    path: Path
    span: Span
    version: "Analysis" = field(repr=False, compare=False)
    """The text that `span` counts in, which later edits do not change."""

    @property
    def lines(self) -> Lines:
        return self.version.lines

    @property
    def text(self) -> str:
        return self.lines.slice(*self.span)

    @property
    def line(self) -> int:
        """Counted from 1."""
        return self.lines.position(self.span.start)[0] + 1

    def can_become(self, text: str) -> bool:
        """Whether replacing it would neither remove markup nor bring any in."""
        written, found = self.text, self.version.paragraph_at(self.span.start)
        special = _SPECIAL_CHARACTERS.get(self.version.parser.markup.name, "") + "\r\n"
        if not found or any(text.count(each) != written.count(each) for each in special):
            return False
        start, _, (paragraph, _) = found
        first = paragraph.offsets.from_source(self.span.start - start)
        return first is not None and paragraph.prose.startswith(written, first)
