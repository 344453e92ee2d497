"""Counts: 1つ, 一つ and ひとつ."""

import re
from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.terminology.spelling.kinds import Difference, Kind, Strength
from kotobako.terminology.spelling.occurrences import Key, RunReader, Spelling
from kotobako.text.folding import fold
from kotobako.text.scripts import KANJI

FAMILY = "9"
# Left out are those that mostly make idioms or number things: 一度, 一番, 十分, 第一条.
_COUNTERS = """
    つ 個 人 回 件 台 枚 冊 行 列 桁 倍 文字 種類 段階 箇所 か所 カ所 ヶ所 秒 時間 日間 週間 年間
    か月 カ月 ヶ月 ヵ月 箇月
"""
_IN_KANA = {"ひとつ": "1つ", "ふたつ": "2つ", "みっつ": "3つ", "ひとり": "1人", "ふたり": "2人"}
_DIGITS = "一二三四五六七八九十"
_COUNT = lazy_pattern(
    f"[0-9{_DIGITS}ひふみ]"
    # Part of a longer number or word (二十一, 唯一つ), a number in a series (第一回), or an idiom.
    f"(?<![0-9.,{_DIGITS}百千万第何数唯同統均単今].)(?<!いま.)"
    f"(?:(?<=[0-9{_DIGITS}])0?(?:{'|'.join(_COUNTERS.split())})"
    "|(?<=ひ)と[つり]|(?<=ふ)た[つり]|(?<=み)っつ)"
    # More kanji make another word: 一人称, 二人三脚, 一個人.
    f"(?:(?![{KANJI}])|(?=[目以分前後程]|[^{KANJI}]|(?<=つ)))"
    "(?!(?<=回)[りるっし]|ひと[つり]|[1一][つ人]|(?<=[人り])(?:で|前|ぼっち|ごと|きり))(?<![つ人り][1一][つ人])(?<![つ人り]ひと[つり])"
)
_NUMBER = re.compile(f"[0-9{_DIGITS}]+")


def compare(key: Key, form: str, other: str) -> Difference:
    if fold(form) == fold(other):
        return Difference(Kind.NUMERAL, Strength.CLEAR)
    return Difference(Kind.NUMERAL, Strength.LIKELY if "つ" in key.word else Strength.POSSIBLE)


def _read_count(form: str) -> Iterator[Spelling]:
    word = _IN_KANA.get(form) or _NUMBER.sub(_in_digits, form, count=1)
    yield Spelling(Key(FAMILY, word).joined(), form, 0, len(form))


def _in_digits(number: re.Match[str]) -> str:
    return str(_DIGITS.index(number[0]) + 1) if number[0] in _DIGITS else number[0]


RUNS = RunReader(_COUNT, _read_count)
