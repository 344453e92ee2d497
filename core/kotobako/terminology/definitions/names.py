"""The name that a short form shortens, where the two themselves must show the link."""

import re
from collections.abc import Iterator

from kotobako.terminology.definitions.acronyms import english_spelling, letters_explained
from kotobako.terminology.definitions.units import Role, Unit
from kotobako.text.spans import Span

# Two letters of three: translation is loose (世界保健機関), but one letter matches by chance.
_ENOUGH_EXPLAINED = 0.66
_ORGANISATION = re.compile(
    ".{4}(?:[室局庁省部課会団所院]|会議|機構|機関|組合|連盟|連合|大学|センター|チーム|グループ)$"
)
_LONGEST_ENGLISH = 120
_MOST_UNITS = 5


def is_clipping(label: str, name: str) -> bool:
    """Whether the label keeps some of the name's characters, in order, and drops the others."""
    characters = iter(name)
    return len(label) < len(name) and all(character in characters for character in label)


def english_before(text: str, end: int, acronym: str) -> Span | None:
    """The English words that end at `end` and spell the acronym."""
    start = end
    while start > max(end - _LONGEST_ENGLISH, 0) and _is_english(text[start - 1]):
        start -= 1
    end = start + len(text[start:end].rstrip())
    if end == start or not text[end - 1].isalnum():
        return None
    return english_spelling(text, Span(start, end), acronym)


def _is_english(character: str) -> bool:
    return (character.isascii() and character.isalnum()) or character in " ,&/'’–-"


def name_spelling(text: str, units: list[Unit], acronym: str) -> Span | None:
    """The name at the end of `units` that best accounts for the acronym, if any does."""
    if not units or units[-1].role is not Role.NOUN:
        return None
    end = units[-1].end
    if english := english_before(text, end, acronym):
        return english
    names = [Span(start, end) for start in _name_starts(units)]
    best = max(names, key=lambda name: letters_explained(name.of(text), acronym))
    if stands_for(acronym, best.of(text)):
        return best
    return names[0] if stands_for(acronym, names[0].of(text)) else None


def stands_for(acronym: str, name: str) -> bool:
    """Whether a Japanese name is what an acronym means, and not a remark beside it."""
    if name.isascii() or acronym in name:
        return False
    if letters_explained(name, acronym) >= _ENOUGH_EXPLAINED:
        return True
    # A body's English name is seldom a translation word for word.
    return acronym.isalpha() and bool(_ORGANISATION.search(name))


def _name_starts(units: list[Unit]) -> Iterator[int]:
    """Shortest first: after each space in the last compound, then across の and な."""
    head = units[-1]
    if head.end - head.start == len(head.text):
        for space in reversed(list(re.finditer(" +", head.text))):
            yield head.start + space.end()
    yield head.start
    for unit in units[-2 : -_MOST_UNITS - 1 : -1]:
        if unit.role is Role.NOUN:
            yield unit.start
        elif unit.text not in ("の", "な"):
            return
