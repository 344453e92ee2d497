"""What a passage says. It is worked out once, and outlives every edit made elsewhere."""

import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from kotobako.terminology.lazy import lazy
from kotobako.terminology.mentions import Fit, Vocabulary
from kotobako.terminology.prose import Prose
from kotobako.terminology.scopes import Division, is_title, read_division
from kotobako.terminology.spelling import Spelling
from kotobako.text.document import Passage
from kotobako.text.paragraphs import Kind, Paragraph
from kotobako.text.spans import Span

T = TypeVar("T")
KeyAndForm = tuple[str, str]
# Enough for the rules' questions and those of a few hovers.
_MAX_REMEMBERED = 16


class PlacedProse(NamedTuple):
    """A paragraph's prose, and where it stands in its passage."""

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


class Use(NamedTuple):
    """A mention, with its span in the source."""

    span: Span
    fit: Fit
    kind: Kind
    is_defining: bool
    """Whether this is where a definition names the term."""


class PassageFacts:
    """Source spans here count from the start of the passage."""

    def __init__(self, passage: Passage, known: Mapping[str, Prose]) -> None:
        self.passage = passage
        self.paragraphs = [
            PlacedProse(each, known.get(each.prose) or Prose(each.prose))
            for each in passage.paragraphs
        ]
        self.defining = [each for each in self.paragraphs if each.prose.definitions]
        self._remembered: dict[Hashable, Any] = {}

    @lazy
    def text(self) -> str:
        """All of the folded prose, to rule a passage out with one search."""
        return "\n".join(each.prose.text for each in self.paragraphs)

    @lazy
    def divisions(self) -> list[tuple[int, Division]]:
        return [
            (paragraph.span.start, division)
            for paragraph, prose in self.paragraphs
            if (division := read_division(prose.text, paragraph.kind is Kind.HEADING))
        ]

    @lazy
    def terms(self) -> Counter[str]:
        found = (p.text[start:end] for _, p in self.paragraphs for start, end in p.compounds)
        return Counter(map(sys.intern, found))

    @lazy
    def spellings(self) -> Counter[KeyAndForm]:
        found = (each[:2] for placed in self.paragraphs for each in placed.own_spellings)
        return Counter(map(_shared, found))

    def paragraph_at(self, offset: int) -> PlacedProse | None:
        index = bisect_right(self.paragraphs, offset, key=lambda each: each.paragraph.span.start)
        return self.paragraphs[index - 1] if index else None

    def uses(self, vocabulary: Vocabulary) -> dict[str, list[Use]]:
        return self.remembered(_find_uses, vocabulary)

    def remembered(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(self, *arguments)`, done once."""
        key = (work, *arguments)
        # Taken out and put back, so that the longest unused is first.
        answer: T | None = self._remembered.pop(key, None)
        if answer is None:
            answer = work(self, *arguments)
            for stale in list(self._remembered)[:-_MAX_REMEMBERED]:
                self._remembered.pop(stale, None)
        self._remembered[key] = answer
        return answer


@lru_cache(maxsize=1 << 15)
def _shared(spelling: KeyAndForm) -> KeyAndForm:
    """One tuple for all the passages that count it."""
    return spelling


def _find_uses(facts: PassageFacts, vocabulary: Vocabulary) -> dict[str, list[Use]]:
    found: dict[str, list[Use]] = {}
    for placed in facts.paragraphs:
        if not (mentions := list(vocabulary.mentions(placed.prose))):
            continue
        own_kind, definitions = placed.kind, placed.prose.definitions
        labels = {each.abbreviation for each in definitions}
        long_forms = {
            span.start for each in definitions for span in (each.long_form, *each.other_forms)
        }
        for term, span, fit in mentions:
            is_defining = span in labels or (
                span.start in long_forms and not vocabulary.is_label(term)
            )
            kind = Kind.QUOTATION if placed.is_quoted(span) else own_kind
            use = Use(placed.to_source(span), fit, kind, is_defining)
            found.setdefault(term, []).append(use)
    return found
