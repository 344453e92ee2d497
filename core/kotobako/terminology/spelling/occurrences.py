"""What the kinds of spelling variant have in common."""

from collections.abc import Callable, Sequence
from os.path import commonprefix
from typing import NamedTuple

from kotobako.text.morphemes import Word

_NO_WORD = Word("", 0, *[""] * 11)


class Spelling(NamedTuple):
    key: str
    """Shared by the spellings of one word in one use."""
    form: str
    """The dictionary form, as it is spelt here."""
    start: int
    end: int


Speller = Callable[[Sequence[Word], int], tuple[str, str] | None]
"""The key and form of the word at an index, unless its context rules out a comparison."""


def stem_and_endings(written: str, form: str) -> tuple[str, str, str]:
    """What an inflected word shares with its dictionary form, and the rest of each."""
    stem = commonprefix([written, form])  # noqa: RUF071 (words, not paths)
    return stem, written[len(stem) :], form[len(stem) :]


def neighbours(words: Sequence[Word], index: int) -> tuple[Word, Word]:
    """The words before and after one, with a blank word past either end."""
    return (
        words[index - 1] if index else _NO_WORD,
        words[index + 1] if index + 1 < len(words) else _NO_WORD,
    )
