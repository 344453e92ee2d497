"""How often terms and spellings stand, kept up to date at the cost of the passages that differ."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from dataclasses import dataclass, field
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from kotobako.analysis.passage import PassageFacts
from kotobako.lazy import lazy
from kotobako.terminology.spelling import KeyAndForm
from kotobako.terminology.spelling.tally import SpellingCounts

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True, slots=True)
class FileCounts:
    passages: frozenset[PassageFacts] = frozenset()
    terms: dict[str, int] = field(default_factory=dict)
    by_initial: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The terms by first character. An unchanged group stays the same object, to key caches."""

    def updated(self, passages: frozenset[PassageFacts]) -> "FileCounts":
        moves = _term_moves(self.passages - passages, passages - self.passages)
        terms = _recounted(self.terms, moves)
        came_or_went = sorted(term for term in moves if term not in self.terms or term not in terms)
        regrouped = {
            initial: self.by_initial.get(initial, frozenset()).symmetric_difference(changed)
            for initial, changed in groupby(came_or_went, itemgetter(slice(1)))
        }
        return FileCounts(passages, terms, {**self.by_initial, **regrouped})


class Moves(NamedTuple):
    """By how much each count changes when some passages go and others come."""

    spellings: dict[KeyAndForm, int]
    terms: dict[str, int]

    @classmethod
    def of(cls, gone: Set[PassageFacts], come: Set[PassageFacts]) -> "Moves":
        forms = _moves((facts.spellings for facts in gone), (facts.spellings for facts in come))
        return cls(forms, _term_moves(gone, come))


@dataclass(frozen=True, eq=False)
class ProjectCounts:
    """Few checks ask for a term, so the large table of terms is put together only on demand."""

    spellings: SpellingCounts = field(default_factory=SpellingCounts)
    earlier_terms: Callable[[], dict[str, int]] = dict
    term_moves: dict[str, int] = field(default_factory=dict)
    """How the terms' counts have moved since `earlier_terms`."""

    @lazy
    def terms(self) -> dict[str, int]:
        return _recounted(self.earlier_terms(), self.term_moves)

    def moved(self, by: Moves) -> "ProjectCounts":
        spellings, moves = self.spellings.moved(by.spellings), by.terms
        if (terms := vars(self).get("terms")) is not None:
            return ProjectCounts(spellings, lambda: terms, moves)
        return ProjectCounts(spellings, self.earlier_terms, _recounted(self.term_moves, moves))


def _term_moves(gone: Set[PassageFacts], come: Set[PassageFacts]) -> dict[str, int]:
    return _moves((facts.terms for facts in gone), (facts.terms for facts in come))


def _moves(removed: Iterable[Iterable[K]], added: Iterable[Iterable[K]]) -> dict[K, int]:
    """By how much each count moves, leaving out those that stay."""
    moves = Counter(chain.from_iterable(added))
    if not (lost := Counter(chain.from_iterable(removed))):
        return moves
    moves.subtract(lost)
    return {key: move for key, move in moves.items() if move}


def _recounted(counts: dict[K, int], moves: Mapping[K, int]) -> dict[K, int]:
    """The counts after some moves, without those that fall to 0."""
    if not counts:
        return dict(moves)
    result = counts.copy()
    for key, move in moves.items():
        if total := result.get(key, 0) + move:
            result[key] = total
        else:
            del result[key]
    return result
