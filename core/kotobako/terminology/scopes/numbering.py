"""The levels of a statute or contract, and how they are numbered."""

from enum import IntEnum


class Level(IntEnum):
    """Outermost first. The main text, each 附則 and each 別表 is a body with its own numbering."""

    BODY = 0
    PART = 1
    CHAPTER = 2
    SECTION = 3
    SUBSECTION = 4
    GROUP = 5
    HEADING = 6
    ARTICLE = 7
    PARAGRAPH = 8
    ITEM = 9
    SUBITEM = 10
    POINT = 11


LEVELS = {
    "編": Level.PART,
    "章": Level.CHAPTER,
    "節": Level.SECTION,
    "款": Level.SUBSECTION,
    "目": Level.GROUP,
    "条": Level.ARTICLE,
    "項": Level.PARAGRAPH,
    "号": Level.ITEM,
}
NUMERAL = "[0-9〇一二三四五六七八九十百千]{1,8}"
BRANCHES = f"(?:の{NUMERAL}){{0,4}}"
"""What an inserted provision adds to its neighbour's number: 第五条の二."""
IROHA = "イロハニホヘトチリヌルヲワカヨタレソツネナラム"

_DIGITS = "〇一二三四五六七八九"
_POWERS = {"十": 10, "百": 100, "千": 1000}


def read_number(numerals: str) -> tuple[int, ...]:
    """二十三の二 and 23の2 are both (23, 2)."""
    return tuple(map(_value, numerals.split("の")))


def _value(numeral: str) -> int:
    total = digits = 0
    for character in numeral:
        if character in _POWERS:
            total += (digits or 1) * _POWERS[character]
            digits = 0
        else:
            digit = _DIGITS.index(character) if character in _DIGITS else int(character)
            digits = digits * 10 + digit
    return total + digits
