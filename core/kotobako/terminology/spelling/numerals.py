"""Counts: 1つ, 一つ and ひとつ."""

import re
from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.terminology.spelling.kinds import Difference, SpellingKind, Strength
from kotobako.terminology.spelling.occurrences import Key, RunReader, Spelling
from kotobako.text.folding import fold
from kotobako.text.scripts import KANJI

FAMILY = "9"
# Left out are those that mostly make idioms or number things: 一度, 一番, 十分, 第一条.
_COUNTERS = """
    つ 個 人 名 回 件 点 本 台 枚 冊 行 列 桁 倍 歳 文字 種類 段階 番目 ページ 箇所 か所 カ所 ヶ所
    秒 分間 時間 日間 週間 年間 か月 カ月 ヶ月 ヵ月 箇月 日 年
"""
_IN_KANA = {"ひとつ": "1つ", "ふたつ": "2つ", "みっつ": "3つ", "ひとり": "1人", "ふたり": "2人"}
_DIGITS = "一二三四五六七八九"
_COUNT = lazy_pattern(
    f"[0-9{_DIGITS}十ひふみ]"
    # Not in a longer number or word (百二, 唯一つ), a series (第一回), a date or いまひとつ.
    f"(?<![0-9.,〇{_DIGITS}十百千万何数第唯同統均単今月和成正治].)(?<!いま.)"
    # Nor at the end of a range or a sum, whose other number would keep its script: 2〜3個.
    f"(?<![0-9{_DIGITS}十][、・〜～~-].)(?<![+×*=].)"
    f"(?:(?<=[0-9{_DIGITS}十])[0-9{_DIGITS}十]{{0,2}}(?:{'|'.join(_COUNTERS.split())})"
    "|(?<=ひ)と[つり]|(?<=ふ)た[つり]|(?<=み)っつ)"
    # More kanji make another word: 一人称, 二人三脚, 一個人.
    f"(?:(?<=つ)|(?=[目以分前後程])|(?![{KANJI}]))"
    # Idioms: 一回り, 一人で, 一つ一つ.
    "(?!(?<=回)[りるっし]|(?<=[1一と][人り])(?:で|前|ぼっち|ごと|きり)|ひと[つり]|[1一][つ人])"
    "(?<![つ人り][1一][つ人])(?<![つ人り]ひと[つり])"
)
_IN_KANJI = re.compile(f"(?=[{_DIGITS}十])(?:([{_DIGITS}]?)(十))?([{_DIGITS}]?)")


def compare(key: Key, form: str, other: str) -> Difference:
    if fold(form) == fold(other):
        return Difference(SpellingKind.NUMERAL, Strength.CLEAR)
    return Difference(
        SpellingKind.NUMERAL, Strength.LIKELY if "つ" in key.word else Strength.POSSIBLE
    )


def _read_count(form: str) -> Iterator[Spelling]:
    word = _IN_KANA.get(form) or _IN_KANJI.sub(_in_digits, form, count=1)
    yield Spelling(Key(FAMILY, word).joined(), form, 0, len(form))


def _in_digits(number: re.Match[str]) -> str:
    tens, ten, ones = number.groups()
    value = _DIGITS.index(ones) + 1 if ones else 0
    # An empty `tens` is found at 0, so 十 alone is ten.
    return str(value + 10 * (_DIGITS.index(tens) + 1) if ten else value)


RUNS = RunReader(_COUNT, _read_count)
