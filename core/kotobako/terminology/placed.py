"""A paragraph's prose, and where it stands in its passage."""

from typing import NamedTuple

from kotobako.terminology.prose import Prose
from kotobako.terminology.scopes import is_title
from kotobako.terminology.spelling import Spelling
from kotobako.text.paragraphs import Kind, Paragraph
from kotobako.text.spans import Span


class PlacedProse(NamedTuple):
    paragraph: Paragraph
    prose: Prose

    @property
    def kind(self) -> Kind:
        """Plain text and XML do not mark a statute's captions as headings."""
        return Kind.HEADING if is_title(self.prose.text) else self.paragraph.kind

    @property
    def own_spellings(self) -> list[Spelling]:
        """Quoted text is in another's spelling, and is neither counted nor checked."""
        if not (self.paragraph.citations or self.paragraph.kind is Kind.QUOTATION):
            return self.prose.spellings
        return [each for each in self.prose.spellings if not self.is_quoted(Span(*each[2:]))]

    def is_quoted(self, span: Span) -> bool:
        return self.paragraph.is_quoted(self.prose.folded.to_original(span))

    def to_source(self, span: Span) -> Span:
        return self.paragraph.offsets.to_source(self.prose.folded.to_original(span))

    def from_source(self, offset: int) -> int | None:
        written = self.paragraph.offsets.from_source(offset)
        return None if written is None else self.prose.folded.from_original(written)
