"""Which of the corpus's words could take the place of one word of a phrase, and how well."""

from typing import NamedTuple

import numpy as np

from kotobako.similarity.ragged import Array
from kotobako.similarity.word_space import WordSpace
from kotobako.similarity.wordings.company import likeness
from kotobako.similarity.wordings.occurrences import Groups, Occurrences, spellings_of
from kotobako.similarity.wordings.opposites import opposites_of
from kotobako.similarity.wordings.phrases import Phrase
from kotobako.similarity.wordings.tags import Tag
from kotobako.similarity.wordings.units import SPELLING_BITS

_COMMONEST, _COMPARED = 400, 24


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
    in_role = np.bincount(groups.of_row, keys & int(unit.role) > 0, len(words))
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
    e = evidence
    if role == Tag.PARTICLE:
        return np.log1p(e.counts) * (e.counts >= 4 * own_count)
    s = np.maximum(e.cosines - 0.3, 0) if role == Tag.NOUN else e.cosines + 2 * e.company + 0.1
    return s * np.log1p(e.counts) * np.where(e.is_opposite | e.is_variant, 0.1, 1)
