"""The acronyms that Japanese prose uses, and those that it explains in any way at all."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kotobako.lazy import lazy_pattern

# Capitals that are no part of an identifier, a file name or a longer Latin name (Amazon SQS).
_ACRONYM = lazy_pattern(r"[A-Z](?<![A-Za-z0-9_./\\$%#@-].)[a-z]?[A-Z]{1,6}(?![A-Za-z0-9_])")
_ALONE = lazy_pattern(r"(?<![A-Za-z0-9] )[A-Za-z]+(?! ?[A-Za-z0-9]|[-./][A-Za-z0-9])")
_GLOSSED = lazy_pattern(r"(?<=[(])[A-Za-z]+[):、,;]|[A-Za-z]+」? ?(?:\(|とは)")
_TITLE_CASE = lazy_pattern(r"[A-Z][a-z]+(?:[ -](?:[a-z]{1,4} ){0,2}[A-Z][A-Za-z]+)+")
_CAPITAL = lazy_pattern("[A-Z]")
_KANA = lazy_pattern("[ぁ-ん]")
_LONGEST_ACRONYM = 8


class Sightings(NamedTuple):
    used: frozenset[str]
    explained: frozenset[str]
    """Acronyms with a gloss in parentheses, and the initials of capitalised English words."""


def sightings_in(text: str) -> Sightings:
    """The acronyms used and explained in folded prose that has one paragraph on each line."""
    used, explained = set(), set()
    for line in text.split("\n"):
        alone = []
        for match in _ACRONYM.finditer(line):
            if _GLOSSED.match(line, match.start()):
                explained.add(match[0].upper())
            elif _ALONE.match(line, match.start()):
                alone.append(match[0])
        if alone and _KANA.search(line):
            used.update(alone)
    for name in set(_TITLE_CASE.findall(text)):
        explained.update(_initials(name))
    return Sightings(frozenset(used), frozenset(explained))


def stands_alone(text: str, start: int) -> bool:
    """Whether the Latin word at `start` is a word of a Japanese sentence."""
    return bool(_ALONE.match(text, start) and _KANA.search(text))


def merged(sightings: Iterable[Sightings]) -> Sightings:
    used, explained = set[str](), set[str]()
    for each in sightings:
        used |= each.used
        explained |= each.explained
    return Sightings(frozenset(used), frozenset(explained))


def _initials(name: str) -> Iterable[str]:
    """The initials of every run of a name's words, with and without minor words such as "of"."""
    every_word = "".join(word[0] for word in re.split("[ -]", name)).upper()
    for letters in {"".join(_CAPITAL.findall(name)), every_word}:
        for start in range(len(letters) - 1):
            stops = range(start + 2, min(start + _LONGEST_ACRONYM, len(letters)) + 1)
            yield from (letters[start:stop] for stop in stops)
