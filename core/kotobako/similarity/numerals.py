"""A number as one word, whatever its script: 百二十一, 一二一 and 121 are the same."""

import re
from bisect import bisect_right
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from kotobako.text.morphemes import Morphemes, Word, tokenize

_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789", ",")
_POWERS = {"十": 10, "百": 100, "千": 1000}
_MYRIADS = {"万": 10**4, "億": 10**8, "兆": 10**12}
_NUMERAL = "0-9〇一二三四五六七八九十百千万億兆"
_NOT_PLAIN_DIGITS = re.compile(r"[〇一二三四五六七八九十百千万億兆]|,(?<=\d,)\d{3}")
_NUMBER = re.compile(f"[{_NUMERAL}]{{1,30}}(?:(?<=[0-9]),[0-9]{{3}}(?![0-9])[万億兆]?){{0,6}}")
_NUMERAL_SIGN = re.compile(f"[{_NUMERAL},]")
_PART = re.compile("[0-9]+|.")


def search_words(text: str) -> Morphemes:
    """The words of a folded text, with each number joined and its digits for a lemma."""
    morphemes = tokenize(text)
    if not _NOT_PLAIN_DIGITS.search(text):
        return morphemes
    words, ends = morphemes.words, morphemes.ends
    places = (sign.start() for sign in _NUMERAL_SIGN.finditer(text))
    touched = dict.fromkeys(bisect_right(ends, place) for place in places)
    numerals = [at for at in touched if words[at].subpos == "数詞" or words[at].surface == ","]
    runs = groupby(enumerate(numerals), lambda pair: pair[1] - pair[0])
    for run in reversed([[at for _, at in run] for _, run in runs]):
        first, last = run[0], run[-1] - (words[run[-1]].surface == ",")
        written = text[morphemes.start(first) : ends[last]] if first <= last else ""
        if _NUMBER.fullmatch(written) and not written.isdigit():
            words[first : last + 1] = [_number(words[first], written)]
            ends[first : last + 1] = [ends[last]]
    return morphemes


def value_of(written: str) -> int:
    total = group = digits = 0
    for part in _PART.findall(written.translate(_DIGITS)):
        if part in _POWERS:
            group, digits = group + (digits or 1) * _POWERS[part], 0
        elif part in _MYRIADS:
            total, group, digits = total + (group + digits or 1) * _MYRIADS[part], 0, 0
        else:
            digits = int(part)
    return total + group + digits


@lru_cache(maxsize=4096)
def _number(first: Word, written: str) -> Word:
    width = first.width + len(written) - len(first.surface)
    lemma = str(value_of(written))
    return replace(first, surface=written, width=width, lemma=lemma, base=written)
