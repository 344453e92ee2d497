"""Guesses at the abbreviations of a term, and at the long form of an abbreviation."""

import heapq
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Literal

import numpy as np

from kotobako.abbreviations.alignment import align
from kotobako.abbreviations.candidates import propose
from kotobako.abbreviations.features import feature_groups, feature_matrix, log_chances
from kotobako.abbreviations.fitting import (
    count_cut_words,
    fitting_terms,
    has_shape_of_abbreviation,
    is_plain,
    is_plausible_pair,
    least_cut_words,
    may_be_abbreviation,
)
from kotobako.abbreviations.lexicon import Lexicon
from kotobako.abbreviations.misreading import is_misleading
from kotobako.abbreviations.model import SHIPPED_MODEL, Model, read_model
from kotobako.abbreviations.names import head_of
from kotobako.abbreviations.offence import is_offensive_pair
from kotobako.abbreviations.sounds import sounding_terms
from kotobako.abbreviations.units import MAX_TERM_LENGTH, SplitTerm, analyse, without_legal_form
from kotobako.abbreviations.word_lists import WORD_LISTS, Listing, word_entry
from kotobako.errors import InputError

Method = Literal["default", "paper", "frequency"]

# Chosen on the tuning half of the benchmark's cases.
_SHARPNESS = 1.15
_COVERAGE = 0.95
"""How often the right answer is among the candidates at all."""
_LIKELY = 0.45
_DOUBTFUL, _SURE = 0.2, 0.55
"""With `restraint` between these, a term counts only if a word list attests its first guess."""
_NEARLY_CERTAIN = 0.8
_LEAST_PRIOR = 0.1
# The least chance at which a long form is shown, by the kind of abbreviation.
_CHANCE_FOR_COINAGE = 0.0005
_CHANCE_FOR_PART = 0.002
_CHANCE_FOR_WORD = 0.1
_CHANCE_FOR_PLAIN = 0.05
_BY_SOUND = 0.0005
_LONGEST_PART = 0.8
"""A larger share of a term is the same term, not its abbreviation."""

# Chosen by reading the results on examples and real documents.
_ABSENT_LONG_FORM = 0.005
_STRONG_CHANCE = 0.001
_ATTESTED_ODDS = 30.0
"""A coined word that fits a term, and stands in the user's text, is seldom there by chance."""
_BARE_NAME_LENGTH = 3
"""A name this short only drops its 株式会社. The longer a name, the likelier it is clipped too."""

# The lattice scores the shortest terms that fit, and the slower ranker only its best few.
_FITS_SCORED = 200
_FITS_RANKED = 8


@dataclass(frozen=True, slots=True)
class Guess:
    text: str
    score: float
    """The chance of being right. With the paper's methods, the share of their total score."""


class Guesser:
    """Expects folded text. `hidden_lists` is for benchmarks: see `feature_groups`."""

    def __init__(self, model: Model, hidden_lists: int = 0) -> None:
        self._model = model
        self._hidden_lists = hidden_lists
        self.known = Lexicon.from_pairs(model.own_pairs)
        """The user's own pairs. No guess consults them."""

    def abbreviate(
        self, term: str, *, top: int, method: Method = "default", attested: Container[str] = ()
    ) -> list[Guess]:
        """The best guesses. Those among `attested`, the terms of the user's text, move up."""
        if len(term) > MAX_TERM_LENGTH:
            raise InputError(
                "a term has at most {limit} characters, and this one has {length}",
                limit=MAX_TERM_LENGTH,
                length=len(term),
            )
        if method == "default":
            chances = self._chances(term)
        else:
            chances = self._model.paper.abbreviate(analyse(term), baseline=method != "paper")
        chances = _without_misleading(term, chances)
        if method == "default":
            chances = _favouring(attested, term, chances)
        ranked = _best(chances, len(chances))
        return list(islice((g for g in ranked if not is_offensive_pair(term, g.text)), top))

    def expand(self, abbreviation: str, terms: Iterable[str], *, top: int) -> list[Guess]:
        """The likeliest long forms among `terms`."""
        if not has_shape_of_abbreviation(abbreviation):
            return []
        terms = list(terms)
        evidence = self._weigh(abbreviation, fitting_terms(abbreviation, terms))
        if (
            sum(evidence.values()) < _ABSENT_LONG_FORM
            and not _is_word(abbreviation)
            and not _is_plain(abbreviation)
        ):
            by_sound = self._weigh(abbreviation, sounding_terms(abbreviation, terms))
            evidence |= {text: weight for text, weight in by_sound.items() if weight > _BY_SOUND}
        # The long form may well be missing from the terms, and that takes its share too.
        total = sum(evidence.values()) + _ABSENT_LONG_FORM
        return _best({text: weight / total for text, weight in evidence.items() if weight}, top)

    def restraint(self, term: str) -> float:
        """How much a term resembles the lexicon's long forms, as a chance at even odds."""
        return self._model.restraint.chance(analyse(term)) if len(term) <= MAX_TERM_LENGTH else 0

    def is_likely_abbreviated(self, term: str) -> bool:
        """Whether a term could be the long form of something, unlike 設定ファイル."""
        prior = self.restraint(term)
        if not _DOUBTFUL < prior <= _SURE:
            return prior > _SURE
        return any(
            guess.score > _LIKELY
            and guess.text not in term
            and word_entry(guess.text) & WORD_LISTS & ~self._hidden_lists
            and not _is_word(guess.text)
            for guess in self.abbreviate(term, top=1)
        )

    def is_strong_pair(self, abbreviation: str, long_form: str) -> bool:
        """Whether two Japanese terms of one document are surely a term and its abbreviation."""
        if not is_plausible_pair(abbreviation, long_form):
            return False
        return self._chances(long_form, abbreviation).get(abbreviation, 0.0) >= _STRONG_CHANCE

    def _weigh(self, abbreviation: str, fits: Iterable[str]) -> dict[str, float]:
        longer = {term for term in fits if len(term) <= MAX_TERM_LENGTH} - {abbreviation}
        rough = [
            (self._model.lattice.probability(term, kept), text)
            for text in sorted(longer, key=lambda text: (len(text), text))[:_FITS_SCORED]
            if (kept := align(term := analyse(without_legal_form(text)), abbreviation))
            and not is_offensive_pair(text, abbreviation)
        ]
        favourites = heapq.nlargest(_FITS_RANKED, rough)
        return {text: self._evidence(abbreviation, text) for _, text in favourites}

    def _evidence(self, abbreviation: str, long_form: str) -> float:
        """The chance that a term is abbreviated, and in this way; 0 if it is too faint to show."""
        chance = self._chances(long_form, abbreviation).get(abbreviation, 0.0)
        prior = self.restraint(long_form)
        is_shown = chance >= _least_chance(abbreviation, long_form, prior)
        return chance * max(prior, _LEAST_PRIOR) * is_shown

    def _chances(self, text: str, including: str | None = None) -> dict[str, float]:
        name = without_legal_form(text)
        chances = self._clipping_chances(analyse(name), including)
        if name == text:
            return chances
        bare = min(_BARE_NAME_LENGTH / len(name), 1) ** 2 * _COVERAGE
        return {name: bare} | {short: chance * (1 - bare) for short, chance in chances.items()}

    def _clipping_chances(self, term: SplitTerm, including: str | None) -> dict[str, float]:
        if len(term.units) < 2:
            return {}
        model = self._model
        candidates = propose(term, model.lattice, including=including)
        if not candidates.texts:
            return {}
        groups = feature_groups(term, candidates, model.paper, self._hidden_lists)
        corrections = model.trees.score(feature_matrix(groups, len(candidates.texts)))
        odds = np.exp(_SHARPNESS * (log_chances(candidates) + corrections))
        return dict(zip(candidates.texts, (_COVERAGE * odds / odds.sum()).tolist(), strict=True))


def load_guesser(model: Path | None = None) -> Guesser:
    """The guesser of a model file, or of the shipped model."""
    return _shipped_guesser() if model is None else Guesser(read_model(model))


@lru_cache(maxsize=1)
def _shipped_guesser() -> Guesser:
    return Guesser(read_model(SHIPPED_MODEL))


def _least_chance(abbreviation: str, long_form: str, prior: float) -> float:
    """The chance that a fit needs to be shown. One that cuts few words is often an accident."""
    if _is_plain(abbreviation):
        # Plain words may stand for a name, as 東名高速 does. 医療費 is not 医療費規模.
        if _is_word(abbreviation):
            return np.inf
        if head_of(long_form):
            return _CHANCE_FOR_PART
        is_clipped_name = abbreviation not in long_form and prior > _NEARLY_CERTAIN
        return _CHANCE_FOR_PLAIN if is_clipped_name else np.inf
    cuts = count_cut_words(abbreviation, long_form)
    is_word = _is_word(abbreviation)
    if abbreviation in long_form and len(abbreviation) > _LONGEST_PART * len(long_form):
        return np.inf
    if abbreviation.isascii():
        return _CHANCE_FOR_WORD if cuts >= least_cut_words(abbreviation) else np.inf
    if cuts:
        return _CHANCE_FOR_WORD / cuts**2 if is_word else _CHANCE_FOR_COINAGE / cuts**3
    is_name = prior > (_LIKELY if abbreviation in long_form else _LIKELY / 2)
    return _CHANCE_FOR_PART if is_name and not is_word else np.inf


def _is_plain(text: str) -> bool:
    return not may_be_abbreviation(text) or (not text.isascii() and is_plain(text))


def _is_word(text: str) -> bool:
    return bool(word_entry(text) & Listing.ORDINARY)


def _without_misleading(term: str, chances: dict[str, float]) -> dict[str, float]:
    """The other candidates share the chance that the misleading ones had."""
    kept = {text: chance for text, chance in chances.items() if not is_misleading(term, text)}
    rest = 1 - sum(chances.values()) + sum(kept.values())
    return {text: chance / max(rest, 1 - _COVERAGE) for text, chance in kept.items()}


def _favouring(attested: Container[str], term: str, chances: dict[str, float]) -> dict[str, float]:
    """Raise the coinages that stand in the user's text. A plain word would be there anyway."""
    seen = [text for text in chances if text in attested and text not in term]
    gains = {
        text: chances[text] * (_ATTESTED_ODDS - 1) for text in seen if may_be_abbreviation(text)
    }
    total = 1 + sum(gains.values())
    return {text: (chance + gains.get(text, 0)) / total for text, chance in chances.items()}


def _best(chances: dict[str, float], top: int) -> list[Guess]:
    return [
        Guess(text, chances[text]) for text in heapq.nlargest(top, chances, chances.__getitem__)
    ]
