"""A cache for what is worked out for each word of a text."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

# More than 400,000 varied sentences hold, so that indexing decides each word once.
_MAX_WORDS = 200_000


class PerWord(dict[K, V]):
    """Decides something once for each word. Unlike `lru_cache`, a hit is one plain lookup."""

    __slots__ = ("_decide",)

    def __init__(self, decide: Callable[[K], V]) -> None:
        self._decide = decide

    def __missing__(self, word: K) -> V:
        if len(self) >= _MAX_WORDS:
            self.clear()
        decision = self[word] = self._decide(word)
        return decision
