"""How two forms in a glossary are related."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from kotobako.text.folding import fold
from kotobako.text.morphemes import tokenize
from kotobako.text.scripts import to_katakana

_SILENT = re.compile(r"[\W_ー]")
# ユーザ and ユーザー share far more than this, and a word and its synonym less.
_MIN_SHARED = 0.6


@lru_cache(maxsize=1024)
def reading_of(text: str) -> str:
    """Katakana, and Latin letters in lower case, without long-vowel marks or punctuation."""
    words = tokenize(fold(text)).words
    return _letters("".join(word.reading or word.surface for word in words))


def is_respelling(one: str, other: str) -> bool:
    """Whether two forms sound the same: 無し and なし, Github and GitHub."""
    letters = _letters(one)
    if not letters:
        return fold(one) == fold(other)
    return letters == _letters(other) or reading_of(one) == reading_of(other)


def resembles(one: str, other: str) -> bool:
    shared = SequenceMatcher(None, _letters(one), _letters(other)).ratio()
    return shared >= _MIN_SHARED or is_respelling(one, other)


@lru_cache(maxsize=1024)
def _letters(text: str) -> str:
    return _SILENT.sub("", to_katakana(fold(text).lower()))
