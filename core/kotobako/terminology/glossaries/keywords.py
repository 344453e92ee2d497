"""Finds any of thousands of strings in one pass, with nothing to compile."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, count
from operator import add


class Keywords:
    def __init__(self, keywords: Iterable[str]) -> None:
        self._keywords = frozenset(keywords)
        self._characters = {keyword for keyword in self._keywords if len(keyword) == 1}
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for keyword in self._keywords - self._characters:
            self._lengths[keyword[:2]].add(len(keyword))

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        """The start of each occurrence, with its keyword. They overlap, and have no order."""
        # `compress` and `map` keep the loop over characters out of the interpreter.
        if self._characters:
            for start in compress(count(), map(self._characters.__contains__, text)):
                yield start, text[start]
        pairs = map(add, text, text[1:])
        for start in compress(count(), map(self._lengths.__contains__, pairs)):
            for length in self._lengths[text[start : start + 2]]:
                found = text[start : start + length]
                if found in self._keywords and len(found) == length:
                    yield start, found
