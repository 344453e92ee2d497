"""Cheap tests that spare the model nearly every term of a document."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.abbreviations.vocabulary import Listing, word_entry
from kotobako.text.scripts import HIRAGANA, JAPANESE, KANJI, KATAKANA, to_hiragana, to_katakana

MAX_ABBREVIATION_LENGTH = 12
"""Longer than 99 in 100 known abbreviations."""

_SHAPE = re.compile(
    rf"[A-Z][A-Za-z]?[A-Z]{{1,6}}|(?=.*[{JAPANESE}])[{JAPANESE}A-Za-z0-9]{{2,{MAX_ABBREVIATION_LENGTH}}}"
)
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_PLAIN_PART = re.compile(f"[A-Za-z0-9]{{2,}}|[0-9]+[{KANJI}]?")
_PREFIXES = frozenset("不非未無再各同全新旧本前後高低多両他別超最第約副諸当お御")
_SUFFIXES = frozenset("的化性者等時中後前上下内外間用型式名数値側元先毎別率量権物日費書版系済")
_PLAIN_WORD = Listing.ORDINARY | Listing.PLACE_OR_PERSON
# Nine known abbreviations in ten are at most this long, against their long form.
_LONGEST_SHARE = 0.7


@lru_cache(maxsize=1 << 16)
def may_be_abbreviation(term: str) -> bool:
    """Whether a term is worth expanding: neither a plain word nor a compound of plain words."""
    if not _SHAPE.fullmatch(term):
        return False
    lexicon = shipped_lexicon()
    if lexicon.long_forms(term):
        return not lexicon.is_ordinary(term)
    return term.isascii() or not _is_plain(term)


def fitting_terms(abbreviation: str, terms: Iterable[str]) -> list[str]:
    """The longer terms that hold an abbreviation's characters in order."""
    if not abbreviation:
        return []
    # Scanning for one character first is several times faster than the pattern alone.
    probe = next((c for c in abbreviation if len(_spellings(c)) == 1), "")
    fits = _pattern(abbreviation).match
    return [
        term for term in terms if probe in term and len(term) > len(abbreviation) and fits(term)
    ]


def plausible_pairs(terms: Iterable[str]) -> list[tuple[str, str]]:
    """The (abbreviation, long form) pairs among distinct terms that `is_strong_pair` may accept."""
    by_initial = defaultdict(list)
    for term in terms:
        by_initial[term[:1]].append(term)
    pairs = []
    for group in by_initial.values():
        for short in filter(_SHAPE.fullmatch, group if len(group) > 1 else ()):
            last = short[-1]
            pairs += [
                (short, term) for term in group if last in term and is_plausible_pair(short, term)
            ]
    return pairs


def is_plausible_pair(abbreviation: str, long_form: str) -> bool:
    """Whether a word that is not plain could be clipped from a term, and is no mere part of it."""
    characters = iter(long_form)
    return (
        len(abbreviation) <= _LONGEST_SHARE * len(long_form)
        and abbreviation not in long_form
        and abbreviation[0] == long_form[0]
        and all(character in characters for character in abbreviation)
        and may_be_abbreviation(abbreviation)
    )


def _is_plain(term: str) -> bool:
    if word_entry(term) & _PLAIN_WORD:
        return True
    # Where a plain beginning can end. Two kana are too often a word by chance (デジ, コン).
    ends = [0, 1] if term[0] in _PREFIXES else [0]
    for stop in range(2, len(term) + 1):
        is_affix = term[stop - 1] in _SUFFIXES or (term[stop - 1] in _PREFIXES and stop < len(term))
        if (is_affix and ends[-1] == stop - 1 > 1) or any(
            _is_plain_part(term[start:stop]) for start in ends
        ):
            ends.append(stop)
    return ends[-1] == len(term)


def _is_plain_part(part: str) -> bool:
    if len(part) > (2 if len(_KANA.findall(part)) == 2 else 1) and word_entry(part) & _PLAIN_WORD:
        return True
    return bool(_PLAIN_PART.fullmatch(part))


def _spellings(character: str) -> set[str]:
    return {character, character.lower()[0], to_katakana(character), to_hiragana(character)}


def _pattern(abbreviation: str) -> re.Pattern[str]:
    classes = (re.escape("".join(sorted(_spellings(character)))) for character in abbreviation)
    return re.compile("".join(f"[^{options}]*+[{options}]" for options in classes))
