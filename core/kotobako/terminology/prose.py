"""What one paragraph's prose says, wherever it stands."""

from bisect import bisect_left, bisect_right

from kotobako.lazy import lazy
from kotobako.terminology.definitions import find_definitions
from kotobako.terminology.spelling import Spelling, find_spellings
from kotobako.text.folding import fold_with_offsets
from kotobako.text.morphemes import Morphemes, tokenize
from kotobako.text.spans import Span
from kotobako.text.terms import compounds


class Prose:
    """All spans are in `text`, which is folded. Tokenising waits until something needs it."""

    def __init__(self, written: str) -> None:
        self.written = written
        self.folded = fold_with_offsets(written)
        self.text = self.folded.text
        self.definitions = find_definitions(self.text)

    @lazy
    def morphemes(self) -> Morphemes:
        return tokenize(self.text)

    @lazy
    def compounds(self) -> list[Span]:
        return compounds(self.text, self.morphemes)

    @lazy
    def spellings(self) -> list[Spelling]:
        return find_spellings(self.text, self.morphemes)

    def word_index(self, offset: int) -> int | None:
        """Which word holds a character; None for a space."""
        index = bisect_right(self.morphemes.ends, offset)
        is_word = index < len(self.morphemes.ends) and self.morphemes.start(index) <= offset
        return index if is_word else None

    def compound_at(self, offset: int) -> Span | None:
        index = bisect_right(self.compounds, offset, key=lambda span: span.end)
        found = self.compounds[index] if index < len(self.compounds) else None
        return found if found and found.start <= offset else None

    def is_boundary(self, offset: int) -> bool:
        """Whether a term can start or end here: between words, and not inside XYHC200."""
        if offset in (0, len(self.text)):
            return True
        before, after = self.text[offset - 1], self.text[offset]
        if _is_latin(before) or _is_latin(after):
            return not (_is_latin(before) and _is_latin(after))
        ends = self.morphemes.ends
        index = bisect_left(ends, offset)
        return index == len(ends) or ends[index] == offset or self.morphemes.start(index) >= offset


def _is_latin(character: str) -> bool:
    return character.isascii() and (character.isalnum() or character == "_")
