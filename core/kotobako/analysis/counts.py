"""How often terms and spellings stand, kept up to date at the cost of the passages that differ."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeVar

from kotobako.analysis.passage import PassageFacts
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
        came_or_went: dict[str, list[str]] = {}
        for term in moves:
            if term not in terms or term not in self.terms:
                came_or_went.setdefault(term[:1], []).append(term)
        regrouped = {
            initial: self.by_initial.get(initial, frozenset()).symmetric_difference(changed)
            for initial, changed in came_or_went.items()
        }
        return FileCounts(passages, terms, {**self.by_initial, **regrouped})


@dataclass(frozen=True, slots=True)
class ProjectCounts:
    terms: dict[str, int] = field(default_factory=dict)
    spellings: SpellingCounts = field(default_factory=SpellingCounts)

    def updated(self, gone: Set[PassageFacts], come: Set[PassageFacts]) -> "ProjectCounts":
        forms = _moves((facts.spellings for facts in gone), (facts.spellings for facts in come))
        terms = _recounted(self.terms, _term_moves(gone, come))
        return ProjectCounts(terms, self.spellings.moved(forms))


def _term_moves(gone: Set[PassageFacts], come: Set[PassageFacts]) -> dict[str, int]:
    return _moves((facts.terms for facts in gone), (facts.terms for facts in come))


def _moves(removed: Iterable[Iterable[K]], added: Iterable[Iterable[K]]) -> dict[K, int]:
    """By how much each count moves, leaving out those that stay."""
    moves = Counter(chain.from_iterable(added))
    moves.subtract(Counter(chain.from_iterable(removed)))
    return {key: move for key, move in moves.items() if move}


def _recounted(counts: dict[K, int], moves: Mapping[K, int]) -> dict[K, int]:
    """The counts after some moves, without those that fall to 0."""
    result = counts.copy()
    for key, move in moves.items():
        if total := result.get(key, 0) + move:
            result[key] = total
        else:
            del result[key]
    return result
