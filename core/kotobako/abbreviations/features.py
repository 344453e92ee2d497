"""What the ranker sees of each candidate, in groups that the benchmark can leave out in turn."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kotobako.abbreviations.candidates import Candidates
from kotobako.abbreviations.paper import PaperTables
from kotobako.abbreviations.units import WEAK_MORAE, SplitTerm
from kotobako.abbreviations.weights import Floats
from kotobako.abbreviations.word_lists import (
    FAMILIARITY_SHIFT,
    FREQUENCY_SHIFT,
    TOP_LEVEL,
    WORD_LISTS,
    Listing,
    word_entry,
)
from kotobako.text.morae import morae

Columns = list[ArrayLike]
Features = NDArray[np.float32]

FEATURE_COUNT = 76

_SCRIPTS = "CKHLDS"
_UNRULY_CLIP = 0.001
_TINY = 1e-30


def feature_groups(
    term: SplitTerm, candidates: Candidates, paper: PaperTables, hidden_lists: int = 0
) -> dict[str, Columns]:
    """`hidden_lists` are word lists to ignore, since a list gives away the pairs mined from it."""
    return {
        "lattice": _lattice(candidates),
        "paper": _paper(term, candidates, paper),
        "shape": _shape(term, candidates),
        "attestation": _attestation(term, candidates, hidden_lists),
    }


def feature_matrix(groups: dict[str, Columns], rows: int) -> Features:
    columns = [column for group in groups.values() for column in group]
    matrix = np.empty((FEATURE_COUNT, rows), np.float32)
    for index, column in zip(range(FEATURE_COUNT), columns, strict=True):
        matrix[index] = column
    return matrix.T


def log_chances(candidates: Candidates) -> Floats:
    return np.log(candidates.chances + _TINY)


def _lattice(candidates: Candidates) -> Columns:
    kept, chances = candidates.kept, candidates.chances
    logs = log_chances(candidates)
    # How often the other candidates keep each unit.
    support = chances @ kept / (chances.sum() + _TINY)
    return [
        logs,
        logs - logs.max(),
        np.arange(len(logs)),
        np.where(kept, support, 1).min(axis=1),
        kept @ support / kept.sum(axis=1),
        np.where(kept, 0, support).max(axis=1),
    ]


def _paper(term: SplitTerm, candidates: Candidates, paper: PaperTables) -> Columns:
    starts = [morpheme.start for morpheme in term.morphemes]
    # Each morpheme's kept units as one number, to compare with those of the sound rules.
    bits = [2.0 ** (i - starts[unit.morpheme]) for i, unit in enumerate(term.units)]
    clipped = np.add.reduceat(candidates.kept * np.array(bits), starts, axis=1)
    chosen = clipped > 0
    rules = [
        (index, sum(bits[unit] for unit in units), chance)
        for index, clips in enumerate(paper.clips(term))
        for units, chance in clips.items()
    ]
    owners, codes, chances = np.array(rules).T
    follows = clipped[:, owners.astype(int)] == codes
    count = chosen.sum(axis=1)
    unruly = count - follows.sum(axis=1)
    priorities = paper.priorities(term)
    priorities /= priorities.max(axis=1, keepdims=True) + _TINY
    total = priorities.sum(axis=0)
    return [
        *(priorities @ chosen.T / count),
        np.where(chosen, total, 3).min(axis=1),
        np.where(chosen, 0, total).max(axis=1),
        follows @ np.log(chances) + unruly * np.log(_UNRULY_CLIP),
        unruly,
    ]


def _shape(term: SplitTerm, candidates: Candidates) -> Columns:
    units, morphemes, kept = term.units, term.morphemes, candidates.kept
    padded = np.zeros((len(kept), len(units) + 2), bool)
    padded[:, 1:-1] = kept
    opens, closes = kept & ~padded[:, :-2], kept & ~padded[:, 2:]
    starts = [morpheme.start for morpheme in morphemes]
    owner = np.array([unit.morpheme for unit in units])
    script = np.array([_SCRIPTS.index(unit.script) for unit in units])
    beats = np.array([len(morae(unit.reading)) or 1 for unit in units]) * (
        script != len(_SCRIPTS) - 1
    )
    weak = np.array([WEAK_MORAE.index(u.text) + 1 if u.text in WEAK_MORAE else 0 for u in units])
    is_first = np.diff(owner, prepend=-1) > 0
    is_last = np.diff(owner, append=len(morphemes)) > 0
    is_particle = np.array([m.tag.startswith("助") for m in morphemes])
    is_name = np.array(["固有" in m.tag for m in morphemes])
    frequency = np.array([word_entry(m.surface) >> FREQUENCY_SHIFT & TOP_LEVEL for m in morphemes])

    first, last = kept.argmax(axis=1), len(units) - 1 - kept[:, ::-1].argmax(axis=1)
    piece = opens.cumsum(axis=1)
    pieces = piece[:, -1]
    taken = np.add.reduceat(kept.astype(int), starts, axis=1)
    chosen = taken > 0
    whole = taken == np.bincount(owner)
    taken_beats = np.add.reduceat(kept * beats, starts, axis=1)
    rows = np.arange(len(kept))
    length, words = kept.sum(axis=1), chosen.sum(axis=1)
    is_script = script[:, None] == np.arange(len(_SCRIPTS))
    return [
        len(units),
        len(morphemes),
        script[0],
        script[-1],
        *is_script[:, :3].mean(axis=0),
        candidates.spellings,
        length,
        length / len(units),
        kept @ beats,
        *(kept @ is_script.astype(int)).T,
        pieces,
        (kept & (piece == 1)) @ beats,
        (kept & (piece == pieces[:, None])) @ beats,
        taken_beats[rows, owner[first]],
        taken_beats[rows, owner[last]],
        taken.max(axis=1),
        np.where(chosen, taken, len(units)).min(axis=1),
        owner[first],
        len(morphemes) - owner[last],
        len(units) - last,
        script[first],
        script[last],
        weak[last],
        weak[first],
        np.concatenate([weak, [0]])[last + 1],
        kept @ (weak > 0).astype(int),
        (opens & ~is_first).sum(axis=1),
        (closes & ~is_last).sum(axis=1),
        is_last[last],
        whole[rows, owner[first]],
        words,
        whole.sum(axis=1),
        words - whole.sum(axis=1),
        (~chosen & ~is_particle).sum(axis=1),
        (chosen & is_particle).sum(axis=1),
        (chosen & is_name).sum(axis=1),
        (~chosen & is_name).sum(axis=1),
        np.where(chosen, frequency, TOP_LEVEL).min(axis=1),
        np.where(chosen, TOP_LEVEL, frequency).min(axis=1),
        [len(text) - len(set(text)) for text in candidates.texts],
    ]


def _attestation(term: SplitTerm, candidates: Candidates, hidden_lists: int) -> Columns:
    texts = candidates.texts
    entries = np.array([word_entry(text) for text in texts]) & ~hidden_lists
    # A listed start or ending supports a candidate: 経産 in 経産省, 総研 in 野村総研.
    stems = np.array([word_entry(text[:-1]) if len(text) > 2 else 0 for text in texts])
    endings = np.array([word_entry(text[-2:]) if len(text) > 2 else 0 for text in texts])
    lists = np.bitwise_count(entries & WORD_LISTS)
    frequency, familiarity = entries >> FREQUENCY_SHIFT & TOP_LEVEL, entries >> FAMILIARITY_SHIFT
    rarest = min(word_entry(m.surface) >> FREQUENCY_SHIFT & TOP_LEVEL for m in term.morphemes)
    is_part = np.array([text in term.text for text in texts])
    is_ordinary = entries & Listing.ORDINARY > 0
    is_coined = (lists + frequency > 0) & ~is_part & ~is_ordinary
    coined_chances = candidates.chances * is_coined
    return [
        lists,
        familiarity - familiarity[~is_ordinary].max(initial=0),
        (frequency - rarest) * is_part,
        (is_coined & (candidates.chances > candidates.chances[:, None])).sum(axis=1),
        frequency,
        familiarity,
        is_part,
        is_ordinary,
        entries & Listing.PLACE_OR_PERSON,
        entries & Listing.ORGANISATION,
        coined_chances / (coined_chances.sum() + _TINY),
        coined_chances.max(),
        stems >> FAMILIARITY_SHIFT,
        stems & Listing.ORDINARY,
        endings >> FAMILIARITY_SHIFT,
        endings & Listing.ORDINARY,
    ]
