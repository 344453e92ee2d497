"""Where a pattern stands in the whole corpus, and what fills its free places."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kotobako.similarity.corpus import Corpus
from kotobako.similarity.ragged import Array, starts_run
from kotobako.similarity.wordings.concordance import Slot
from kotobako.similarity.wordings.units import SPELLING_BITS


class Occurrences(NamedTuple):
    """A pattern's matches: a row for each, with a column for each place of the pattern."""

    sentences: Array
    members: Array
    """Which of the corpus's members holds it."""
    positions: Array
    keys: Array

    def take(self, rows: Array) -> "Occurrences":
        return Occurrences(*(field[rows] for field in self))


class Groups(NamedTuple):
    """Occurrences by the words in some places."""

    of_row: Array
    firsts: Array
    counts: Array
    """How many sentences each group has."""


def occurrences_of(pattern: Sequence[Slot], corpus: Corpus, left_out: Array) -> Occurrences:
    parts = []
    for number, member in enumerate(corpus.members):
        concordance = member.segment.concordance
        positions = concordance.matches(pattern)
        own = concordance.sentences_at(positions[:, 0])
        kept = member.live[own]
        if len(left_out):
            kept &= ~np.isin(own + member.first, left_out)
        positions, sentences = positions[kept], own[kept] + member.first
        members = np.full(len(sentences), number)
        parts.append((sentences, members, positions, concordance.keys_at(positions)))
    return Occurrences(*map(np.concatenate, zip(*parts, strict=True)))


def grouped(found: Occurrences, places: Sequence[int]) -> Groups:
    words = combined(found.keys[:, places] >> SPELLING_BITS)
    order = np.lexsort([found.sentences, words])
    starts = starts_run(words[order])
    of_row = np.empty(len(order), np.int64)
    of_row[order] = numbers = starts.cumsum() - 1
    is_new_sentence = starts | starts_run(found.sentences[order])
    return Groups(of_row, order[starts], np.bincount(numbers[is_new_sentence]))


def combined(keys: Array) -> Array:
    """One hash for each row."""
    hashes: Array = keys @ (2 * np.arange(keys.shape[1]) * 0x9E3779B1 + 1)
    return hashes


def spellings_of(found: Occurrences, place: int, corpus: Corpus) -> Array:
    spellings = np.empty((len(found.sentences), 2), np.int64)
    for number, member in enumerate(corpus.members):
        own = found.members == number
        spellings[own] = member.segment.concordance.spellings_at(found.positions[own, place])
    return spellings
