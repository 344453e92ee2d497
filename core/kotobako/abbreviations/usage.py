"""The chance that a guess is in real use, for a term met in running text.

The model's own score assumes that the term has an abbreviation, and few terms of a document do.
A logistic regression weighs that score with what else is known of the term and the guess.
"""

import math
import re
from collections.abc import Container
from dataclasses import dataclass

from kotobako.abbreviations.fitting import is_drawn_from, is_plausible_pair, is_regular_clipping
from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.abbreviations.names import Head, head_of
from kotobako.abbreviations.regular import regular_form
from kotobako.abbreviations.units import Morpheme, analyse, without_legal_form
from kotobako.abbreviations.word_lists import FAMILIARITY_SHIFT, WORD_LISTS, Listing, word_entry

Evidence = dict[str, float]

# Log odds, fitted to model-labelled guesses on running text: see docs/abbreviations.md.
_WEIGHTS = {
    "any term": -5.2,
    "restraint": 0.53,
    "title": 0.7,
    "school": 2.6,
    "body": 1.06,
    "company": 1.13,
    "law": 0.62,
    "event": 0.04,
    "place": 0.23,
    "head after a scope": 1.2,
    "head after one noun": -0.84,
    "head after a loanword": -0.9,
    "proper noun alone": -1.15,
    "person": -1.07,
    "foreign name": -1.2,
    "score": 0.98,
    "without its legal form": 8.86,
    "regular": 3.31,
    "regular but long": -0.29,
    "regular for an institute": -2.04,
    "listed": 1.18,
    "familiarity": 0.04,
    "two characters": -0.62,
    "part of the term": 0.8,
    "part that is a word": -0.68,
    "in kana": -0.7,
}

_SCOPE = re.compile("全国|全?日本|[国都道府県市区町村公私]立|国際|世界|中央|国民|国家")
_POINTED_OR_DATED = re.compile("[当本同各某].{2,3}$|.*[0-9][年月日回度]")
_SHORT_NAME, _LONG_CLIPPING = 5, 8
"""In characters."""
_WORDS_OF_LONG_NAME = 4
_SHARE_OF_SAME_NAME = 0.7
_SUREST = 0.99


@dataclass(frozen=True, slots=True)
class Sighting:
    """A term where a writer met it."""

    term: str
    is_title: bool = False
    """Whether it stands in 『』."""
    neighbours: Container[str] = ()
    """The terms of the writer's documents and corpus."""


def may_be_name(sighting: Sighting) -> bool:
    """Whether a term could name a body, a law, a school, an event or a work."""
    term = sighting.term
    if sighting.is_title or without_legal_form(term) != term:
        return True
    name = analyse(term)
    words, is_listed = name.morphemes, word_entry(term) & Listing.ORDINARY
    if len(words) < 2 or _POINTED_OR_DATED.match(term):
        return False
    if head_of(term):
        return not is_listed or len(term) >= _SHORT_NAME or any(map(_is_proper, words))
    # A compound of words that the writer also uses alone is a phrase: リモートブランチ.
    if is_listed or any(word.surface in sighting.neighbours for word in words):
        return False
    return name.shape != "C" or any(map(_is_proper, words))


def is_long_official_name(term: str) -> bool:
    """The long name of a body, a school, a law or an event: 北関東陶芸振興協議会."""
    name = analyse(without_legal_form(term))
    is_official = head_of(name.text) in (Head.BODY, Head.SCHOOL, Head.LAW, Head.EVENT)
    return is_official and len(name.morphemes) >= _WORDS_OF_LONG_NAME and name.shape[0] not in "KL"


def is_used_nearby(sighting: Sighting, guess: str) -> bool:
    """Whether the writer's texts hold a guess, as a coinage that is clipped from the term."""
    return (
        guess in sighting.neighbours
        and is_plausible_pair(guess, sighting.term)
        and is_regular_clipping(guess, sighting.term)
    )


def chance_in_use(evidence: Evidence) -> float:
    log_odds = sum(_WEIGHTS[name] * value for name, value in evidence.items())
    return min(1 / (1 + math.exp(-log_odds)), _SUREST)


def term_evidence(sighting: Sighting, restraint: float) -> Evidence:
    """`restraint` is the chance that the model's `Restraint` gives the term."""
    name = analyse(without_legal_form(sighting.term))
    words, head = name.morphemes, head_of(name.text)
    is_proper = any(map(_is_proper, words[:-1]))
    is_unmarked = not (head or sighting.is_title)
    is_foreign = name.shape in ("K", "KL", "LK") and any(
        _is_proper(word) or not word_entry(word.surface) & Listing.ORDINARY for word in words
    )
    return {
        "any term": 1,
        "restraint": _log_odds(restraint),
        "title": sighting.is_title,
        **{kind.value: head is kind for kind in Head},
        "head after a scope": bool(head and _SCOPE.match(name.text)),
        "head after one noun": bool(head) and len(name.text) <= _SHORT_NAME and not is_proper,
        "head after a loanword": bool(head) and name.shape[0] in "KL",
        "proper noun alone": is_unmarked and is_proper,
        "person": is_unmarked and any("人名" in word.tag for word in words),
        "foreign name": is_unmarked and is_foreign,
    }


def guess_evidence(sighting: Sighting, guess: str, score: float) -> Evidence:
    """`score` is the model's chance for the guess."""
    term = sighting.term
    name, entry = without_legal_form(term), word_entry(guess)
    is_part, is_respelt = guess in term, not is_drawn_from(guess, term)
    is_word = bool(entry & (Listing.ORDINARY | Listing.PLACE_OR_PERSON))
    is_listed = bool(entry & WORD_LISTS) and not (is_part or is_respelt or is_word)
    is_regular = guess == regular_form(analyse(name))
    return {
        "score": 0 if is_regular or guess == name else _log_odds(score),
        "without its legal form": guess == name,
        "regular": is_regular,
        "regular but long": is_regular and len(guess) > _LONG_CLIPPING,
        "regular for an institute": is_regular and guess.endswith("研"),
        "listed": is_listed,
        "familiarity": is_listed * (entry >> FAMILIARITY_SHIFT),
        "two characters": len(guess) == 2,
        "part of the term": is_part and guess != name,
        "part that is a word": is_part and is_word,
        "in kana": is_respelt,
    }


def abbreviates_something_else(guess: str, term: str) -> bool:
    """Whether the lexicon gives a guess other meanings only: 東電 is not 東京横浜電鉄."""
    meanings = shipped_lexicon().long_forms(guess)
    return bool(meanings) and not any(_is_same_name(each, term) for each in meanings)


def _is_same_name(one: str, other: str) -> bool:
    """Two spellings or wordings, as opposed to 東京大学 and 東京大学医学部附属病院."""
    short, long = sorted(map(without_legal_form, (one, other)), key=len)
    return is_drawn_from(short, long) and len(short) >= _SHARE_OF_SAME_NAME * len(long)


def _is_proper(word: Morpheme) -> bool:
    return "固有" in word.tag


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - _SUREST), _SUREST)
    return math.log(chance / (1 - chance))
