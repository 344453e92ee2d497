"""Which of the corpus's words could take the place of one word of a phrase, and how well."""

import math
from typing import NamedTuple

import numpy as np

from kotobako.similarity.ragged import Array
from kotobako.similarity.word_space import WordSpace
from kotobako.similarity.wordings.company import likeness
from kotobako.similarity.wordings.occurrences import Groups, Occurrences, spellings_of
from kotobako.similarity.wordings.opposites import opposites_of
from kotobako.similarity.wordings.phrases import Phrase
from kotobako.similarity.wordings.tags import ROLE_BITS, Tag
from kotobako.similarity.wordings.units import SPELLING_BITS

# Of the words found in a place, the commonest get a cosine, and the best of those a full score.
_COMMONEST, _COMPARED = 300, 24
# Log odds, fitted on the tuning half of the wordings benchmark. The more usual the query is, the
# more its writer wants the same meaning, and the less the commonest phrase.
_COSINE, _COSINE_BY_USUALNESS = 5.5, 0.4
_COUNT, _COUNT_BY_USUALNESS = 1.9, -0.1
_COMPANY, _SHARE = 3.6, 0.15
_NOUN, _VARIANT = -5, -8
_PARTICLE, _PARTICLE_USUALNESS = 4.5, 1
# The penalty for an opposite. It puts 影響を受ける below 影響をもたらす, though it is seventy times
# as common.
_OPPOSITE = -8
_FAR_COMMONER = 4
# An unrelated noun changes the subject, whereas any verb shows how the noun is used.
_RELATED_NOUN = 0.3
_MIDDLE, _SPREAD = 7, 3


class Evidence(NamedTuple):
    """What is known of each word that could take a place."""

    groups: Array
    counts: Array
    cosines: Array
    company: Array
    shares: Array
    """The share of all its uses that this phrase has."""
    is_opposite: Array
    is_variant: Array
    """The same word in other kanji, or with an affix."""


def evidence_for(
    phrase: Phrase, place: int, found: Occurrences, groups: Groups, space: WordSpace
) -> Evidence:
    unit, keys, corpus = phrase.units[place], found.keys[:, place], space.corpus
    words = keys[groups.firsts] >> SPELLING_BITS
    in_role = np.bincount(groups.of_row, _in_role(phrase, place, found), len(words))
    counts = np.minimum(groups.counts, in_role)
    chosen = np.flatnonzero((3 * in_role >= groups.counts) & (words != unit.word))
    chosen = chosen[(-counts[chosen]).argsort(kind="stable")[:_COMMONEST]]

    spellings = spellings_of(found.take(groups.firsts[chosen]), place, corpus)
    directions = space.vectors.directions(
        space.vectors.rows_of(np.vstack([unit.spellings, spellings]))
    )
    cosines = np.maximum(directions[1:] @ directions[0], 0)
    best = (-(cosines + 0.2) * np.log1p(counts[chosen])).argsort(kind="stable")[:_COMPARED]
    chosen, cosines, lemmas = chosen[best], cosines[best], spellings[best, 0]

    company = np.zeros(len(chosen))
    if unit.role != Tag.PARTICLE and len(chosen):
        company = likeness(unit.word, words[chosen], -1 if place else 1, corpus)
    uses = sum(member.segment.concordance.counts(words[chosen]) for member in corpus.members)
    opposites = opposites_of(int(unit.spellings[0]))
    is_opposite = np.array([lemma in opposites for lemma in lemmas.tolist()], bool)
    counts = counts[chosen]
    return Evidence(
        chosen, counts, cosines, company, counts / uses, is_opposite, lemmas == unit.spellings[0]
    )


def scores_of(evidence: Evidence, role: Tag, own_count: int) -> Array:
    """From 0, for a word that is no alternative at all, to 1."""
    counts, usualness = np.log1p(evidence.counts), math.log1p(own_count)
    if role == Tag.PARTICLE:
        odds = _PARTICLE + _COUNT * counts - _PARTICLE_USUALNESS * usualness
        return _squashed(odds) * (evidence.counts > own_count)
    odds = (
        (_COSINE + _COSINE_BY_USUALNESS * usualness) * evidence.cosines
        + _COMPANY * np.sqrt(evidence.company)
        + (_COUNT + _COUNT_BY_USUALNESS * usualness) * counts
        + _SHARE * np.log(evidence.shares)
        + _OPPOSITE * evidence.is_opposite
        + _VARIANT * (evidence.is_variant & (evidence.counts < _FAR_COMMONER * (own_count + 1)))
    )
    if role != Tag.NOUN:
        return _squashed(odds)
    is_related = np.maximum(evidence.cosines, evidence.company) >= _RELATED_NOUN
    return _squashed(odds + _NOUN) * is_related


def _squashed(odds: Array) -> Array:
    scores: Array = 1 / (1 + np.exp((_MIDDLE - odds) / _SPREAD))
    return scores


def _in_role(phrase: Phrase, place: int, found: Occurrences) -> Array:
    """Whether each occurrence uses its word as the phrase does."""
    unit, *following = phrase.units[place : place + 2]
    fits: Array = found.keys[:, place] & int(unit.role) > 0
    if (
        unit.role == Tag.VERB
        and following
        and phrase.text[unit.end : following[0].span.start].strip()
    ):
        # The noun takes an article, so "cooking method" is no verb with its object.
        is_apart = found.positions[:, place + 1] - found.positions[:, place] > 1
        is_plural = found.keys[:, place + 1] >> ROLE_BITS != following[0].key >> ROLE_BITS
        fits &= is_apart | is_plural | (not phrase.is_english)
    return fits
