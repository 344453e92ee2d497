"""Guesses at the abbreviations of a term, and at the long form of an abbreviation."""

import heapq
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

import numpy as np

from kotobako.abbreviations.alignment import align
from kotobako.abbreviations.candidates import propose
from kotobako.abbreviations.features import feature_groups, feature_matrix, log_chances
from kotobako.abbreviations.fitting import fitting_terms, is_plausible_pair, may_be_abbreviation
from kotobako.abbreviations.lexicon import Lexicon
from kotobako.abbreviations.model import SHIPPED_MODEL, Model, read_model
from kotobako.abbreviations.units import MAX_TERM_LENGTH, Term, analyse
from kotobako.errors import InputError

Method = Literal["default", "paper", "frequency"]

# Chosen on the tuning half of the benchmark's cases.
_SHARPNESS = 1.0
_COVERAGE = 0.95
"""How often the right answer is among the candidates at all."""
_LIKELY_LOG_ODDS = 0.0
_LEAST_EXPANSION_CHANCE = 0.002
_STRONG_CHANCE = 0.25
_ATTESTED_ODDS = 30.0
"""A coined word that fits a term, and stands in the user's text, is seldom there by chance."""

# The shortest terms that fit go to the lattice, and its favourites to the ranker.
_FITS_SCORED = 200
_FITS_RANKED = 8


@dataclass(frozen=True, slots=True)
class Guess:
    text: str
    score: float
    """The chance of being right. With the paper's methods, the share of their total score."""


class Guesser:
    """All text is taken as folded. `hidden_lists` is for measuring: see `feature_groups`."""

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
        analysed = analyse(term)
        if len(analysed.units) < 2:
            return []
        if method == "default":
            chances = _favouring(attested, term, self._chances(analysed))
        else:
            chances = self._model.paper.abbreviate(analysed, baseline=method == "frequency")
        return _best(chances, top)

    def expand(self, abbreviation: str, terms: Iterable[str], *, top: int) -> list[Guess]:
        """The likeliest long forms among `terms`; none for an ordinary word."""
        if not may_be_abbreviation(abbreviation):
            return []
        fits = {term for term in fitting_terms(abbreviation, terms) if len(term) <= MAX_TERM_LENGTH}
        rough = [
            (self._model.lattice.probability(term, kept), term.text, term)
            for term in map(analyse, sorted(fits, key=lambda t: (len(t), t))[:_FITS_SCORED])
            if (kept := align(term, abbreviation))
        ]
        chances = {
            text: self._chances(term, abbreviation).get(abbreviation, 0.0)
            for _, text, term in heapq.nlargest(_FITS_RANKED, rough)
        }
        # The long form may well be missing from the terms, and that takes its share too.
        total = sum(chances.values()) + _ABSENT_LONG_FORM
        shares = {t: c / total for t, c in chances.items() if c >= _LEAST_EXPANSION_CHANCE}
        return _best(shares, top)

    def is_likely_abbreviated(self, term: str) -> bool:
        """Whether a term looks like a name that has an abbreviation, unlike 設定ファイル."""
        if not 2 < len(term) <= MAX_TERM_LENGTH or not (analysed := analyse(term)).units:
            return False
        return self._model.restraint.log_odds(analysed) > _LIKELY_LOG_ODDS

    def is_strong_pair(self, abbreviation: str, long_form: str) -> bool:
        """Whether two terms of one document are surely a term and its abbreviation."""
        if len(long_form) > MAX_TERM_LENGTH or not is_plausible_pair(abbreviation, long_form):
            return False
        return self._chances(analyse(long_form)).get(abbreviation, 0.0) >= _STRONG_CHANCE

    def _chances(self, term: Term, including: str | None = None) -> dict[str, float]:
        model = self._model
        candidates = propose(term, model.lattice, including=including)
        if not candidates.texts:
            return {}
        groups = feature_groups(term, candidates, model.paper, self._hidden_lists)
        corrections = model.trees.score(feature_matrix(groups, len(candidates.texts)))
        odds = np.exp(_SHARPNESS * (log_chances(candidates) + corrections))
        return dict(zip(candidates.texts, (_COVERAGE * odds / odds.sum()).tolist(), strict=True))


_ABSENT_LONG_FORM = 0.02


def load_guesser(model: Path | None = None) -> Guesser:
    """The guesser of a model file, or of the shipped model."""
    return _shipped_guesser() if model is None else Guesser(read_model(model))


@lru_cache(maxsize=1)
def _shipped_guesser() -> Guesser:
    return Guesser(read_model(SHIPPED_MODEL))


def _favouring(attested: Container[str], term: str, chances: dict[str, float]) -> dict[str, float]:
    """Plain words, and a term's own parts, occur in text whether or not they abbreviate it."""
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
