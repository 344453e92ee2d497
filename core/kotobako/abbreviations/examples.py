"""Known pairs as training examples, and the folds that keep related terms together."""

import re

from kotobako.text.scripts import to_katakana

_UNSPOKEN = re.compile(r"[\W_ーッ]")
_PLAIN_KANA = str.maketrans("ァィゥェォヴヂヅヰヱ", "アイウエオブジズイエ")


def bare_spelling(text: str) -> str:
    """What is left of a word without the marks and scripts in which its spellings differ."""
    return _UNSPOKEN.sub("", to_katakana(text)).translate(_PLAIN_KANA).lower()
