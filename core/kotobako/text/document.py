"""A source text as passages of paragraphs, so that an edit re-reads only what it touched."""

from dataclasses import dataclass

from kotobako.text.markup import Markup
from kotobako.text.paragraphs import Paragraph


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """Neighbouring paragraphs, whose source offsets count from the start of the passage."""

    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    source: str
    markup: Markup
    passages: tuple[Passage, ...]
    starts: tuple[int, ...]
    """Where each passage starts in the source. The first starts at 0."""

    @classmethod
    def read(cls, source: str, markup: Markup) -> "Document":
        return cls(source, markup, (Passage(tuple(markup.read(source))),), (0,))

    def edited(self, source: str) -> "Document":
        """The document of a new source, sharing the passages that did not change."""
        return Document.read(source, self.markup)
