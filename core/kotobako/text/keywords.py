"""Finds any of thousands of strings in one pass."""

import re
from collections.abc import Iterable, Iterator


class Keywords:
    def __init__(self, keywords: Iterable[str]) -> None:
        self._keywords = frozenset(filter(None, keywords))
        lengths: dict[str, set[int]] = {}
        for keyword in self._keywords:
            if len(keyword) > 1:
                lengths.setdefault(keyword[:2], set()).add(len(keyword))
        self._lengths = {start: sorted(found, reverse=True) for start, found in lengths.items()}
        # A class of first characters stays fast with any number of them; an alternation does not.
        firsts = re.escape("".join({keyword[0] for keyword in self._keywords}))
        self._first = re.compile(f"[{firsts}]" if firsts else "(?!)")

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        """The start of each occurrence, with its keyword: in order, and then the longest first."""
        for first in self._first.finditer(text):
            start = first.start()
            for length in self._lengths.get(text[start : start + 2], ()):
                found = text[start : start + length]
                if found in self._keywords and len(found) == length:
                    yield start, found
            if first[0] in self._keywords:
                yield start, first[0]
