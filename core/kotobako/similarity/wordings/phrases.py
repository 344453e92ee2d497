"""A query as a phrase of units, and the pattern that finds it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kotobako.similarity.numerals import search_words
from kotobako.similarity.ragged import Array
from kotobako.similarity.wordings.concordance import Slot
from kotobako.similarity.wordings.tags import ROLES, Tag, tags_of
from kotobako.similarity.wordings.units import (
    SPELLING_BITS,
    VECTOR_SPELLINGS,
    roles_of,
    traits_of,
    units_of,
)
from kotobako.text.folding import fold_with_offsets
from kotobako.text.morphemes import Word
from kotobako.text.spans import Span

# Between digits, 〜 gives a range.
_BLANK = re.compile(r"\*+|(?<!\d)[〜～~]+|[〜～~]+(?!\d)")
_CONTENT = Tag.NOUN | Tag.VERB | Tag.ADJECTIVE | Tag.ADVERB


class WordingUnit(NamedTuple):
    key: int
    role: Tag
    words: list[Word]
    endings: list[Word]
    """The inflection that follows it."""
    span: Span
    end: int
    """The offset after its endings."""
    spellings: Array
    is_blank: bool

    @property
    def word(self) -> int:
        return self.key >> SPELLING_BITS

    @property
    def is_english(self) -> bool:
        return self.words[0].surface.isascii() and self.words[0].surface.isalpha()


def units_in(text: str) -> list[WordingUnit]:
    """Every unit of a text, with spans in the text as it is written."""
    folded = fold_with_offsets(text)
    morphemes = search_words(folded.text)
    words = morphemes.words
    traits = np.array(list(map(traits_of, [None, *words, None])))
    found = units_of(traits, np.arange(len(words) + 2))
    keys = found.keys[1:-1].tolist()
    firsts, stops = (found.firsts[1:] - 1).tolist(), found.lasts[1:-1].tolist()
    units = []
    for at, (key, first, stop) in enumerate(zip(keys, firsts, stops, strict=False)):
        last = stop
        # Not all that is left out between units is inflection: 「 and the ご of ご連絡 are not.
        while last < firsts[at + 1] and _is_inflection(words[last]):
            last += 1
        span = morphemes.span(first, stop)
        units.append(
            WordingUnit(
                key,
                Tag(roles_of(key)),
                words[first:stop],
                words[stop:last],
                folded.to_original(span),
                folded.to_original(morphemes.span(last - 1)).end,
                traits[found.heads[at + 1], VECTOR_SPELLINGS],
                span.start < span.end and _is_blank(folded.text, span),
            )
        )
    return units


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    units: list[WordingUnit]
    """The phrase's units, without outer punctuation, and without articles unless it has a blank."""

    @classmethod
    def of(cls, text: str) -> "Phrase":
        units = units_in(text)
        left_out = Tag(0) if any(unit.is_blank for unit in units) else Tag.DETERMINER
        kept = [at for at, unit in enumerate(units) if unit.is_blank or unit.role != Tag.BREAK]
        units = units[kept[0] : kept[-1] + 1] if kept else []
        return cls(text, [unit for unit in units if unit.role != left_out])

    @property
    def is_english(self) -> bool:
        return all(unit.is_blank or unit.words[0].surface.isascii() for unit in self.units)

    @property
    def blanks(self) -> list[int]:
        return [at for at, unit in enumerate(self.units) if unit.is_blank]

    def pattern(self, free: int | None = None) -> list[Slot]:
        """The pattern of the phrase itself, or of the phrase with any unit in place `free`."""
        last = len(self.units) - 1
        slots = []
        for at, unit in enumerate(self.units):
            # Only a last blank, which asks for the phrase's head, looks past modifiers.
            directly = (unit.is_blank and at < last) or (at > 0 and self.units[at - 1].is_blank)
            if unit.is_blank:
                slots.append(Slot(None, int(self._fillers(at)), directly))
            else:
                word = None if at == free else unit.word
                slots.append(Slot(word, int(self._roles_like(unit)), directly))
        return slots

    def _roles_like(self, unit: WordingUnit) -> Tag:
        """The roles in which a unit may be found.

        Roles are often guessed, so few are told apart. But 差が大きく開く is no example of
        差が大きい.
        """
        if unit.role == Tag.BREAK:
            return Tag.BREAK
        is_japanese_adjective = unit.role == Tag.ADJECTIVE and not unit.is_english
        return ROLES & ~(Tag.BREAK | Tag.ADVERB if is_japanese_adjective else Tag.BREAK)

    def _fillers(self, blank: int) -> Tag:
        is_english = self.is_english
        if blank == 0:
            return _CONTENT | Tag.PARTICLE if is_english else _CONTENT
        previous = self.units[blank - 1]
        if blank < len(self.units) - 1:
            return _CONTENT | Tag.PARTICLE | Tag.DETERMINER
        if previous.role in Tag.DETERMINER | Tag.ADJECTIVE and not is_english:
            return Tag.NOUN
        if previous.role == Tag.PARTICLE and not is_english:
            return Tag.NOUN if previous.words[-1].surface == "の" else Tag.VERB | Tag.ADJECTIVE
        return Tag.NOUN if previous.role == Tag.DETERMINER else Tag.NOUN | Tag.VERB | Tag.PARTICLE


def phrase_around(text: str, selected: Span) -> Span:
    """A selection with all that inflects with it, or the phrase at a cursor."""
    units = units_in(text)
    if selected.start < selected.end:
        touched = [unit for unit in units if Span(unit.span.start, unit.end).overlaps(selected)]
    else:
        touched = _collocation_at(units, selected.start)
    if not touched:
        return selected
    first, last = touched[0], touched[-1]
    inflects = last.role in Tag.VERB | Tag.ADJECTIVE and not last.is_english
    start, end = first.span.start, last.end if inflects else last.span.end
    # "an" may have to become "a", and "has" tells a participle from a past.
    if first.is_english and (before := _DEPENDENT_WORD.search(text, max(start - 8, 0), start)):
        start = before.start()
    return Span(min(start, selected.start), max(end, selected.end))


_DEPENDENT_WORD = re.compile(r"\b(?:an?|ha(?:s|d|ve)|is|are|was|were|been?) $", re.IGNORECASE)
_LETTERS = {Tag.NOUN: "n", Tag.VERB: "v", Tag.ADJECTIVE: "a", Tag.PARTICLE: "p"}
_LETTERS |= {Tag.ADVERB: "m", Tag.DETERMINER: "d"}
_COLLOCATION = re.compile("(?=(npm*[va]|[Vv]P|V[DMA]*N|an|AN))")


def _collocation_at(units: list[WordingUnit], offset: int) -> list[WordingUnit]:
    """A noun with its predicate, an adjective with its noun, or a verb with its preposition."""
    letters = [_LETTERS.get(unit.role, ".") for unit in units]
    cased = (
        one.upper() if unit.is_english else one for one, unit in zip(letters, units, strict=True)
    )
    for match in _COLLOCATION.finditer("".join(cased)):
        own = units[match.start(1) : match.end(1)]
        if own[0].span.start <= offset <= own[-1].end:
            return own
    return [unit for unit in units if unit.span.start <= offset <= unit.end][-1:]


def _is_inflection(word: Word) -> bool:
    return word.pos != "接頭辞" and word.surface.isalpha() and Tag.JAPANESE in tags_of(word)


def _is_blank(folded: str, span: Span) -> bool:
    blank = _BLANK.match(folded, span.start)
    return blank is not None and blank.end() >= span.end
