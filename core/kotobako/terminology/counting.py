"""Keeping counts up to date without counting everything again."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from itertools import chain
from typing import TypeVar

K = TypeVar("K", bound=Hashable)


def changes(removed: Iterable[Iterable[K]], added: Iterable[Iterable[K]]) -> dict[K, int]:
    """By how much each count moves, leaving out those that stay."""
    moves = Counter(chain.from_iterable(added))
    moves.subtract(Counter(chain.from_iterable(removed)))
    return {key: move for key, move in moves.items() if move}


def recounted(counts: dict[K, int], moves: Mapping[K, int]) -> dict[K, int]:
    """Without the counts that fall to 0."""
    result = counts.copy()
    for key, move in moves.items():
        if total := result.get(key, 0) + move:
            result[key] = total
        else:
            del result[key]
    return result
