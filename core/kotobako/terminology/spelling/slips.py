"""Typing slips in katakana: a look-alike letter (メ―ル), or one letter wrong (パラメー)."""

import re
from os.path import commonprefix

from kotobako.lazy import lazy_pattern
from kotobako.terminology.spelling.occurrences import Key, KeyAndForm, Spelling
from kotobako.text.per_word import PerWord
from kotobako.text.scripts import KANJI, KATAKANA

FAMILY = "?"
_DASHES = "―—–‐−─-"
_KANJI = "一力口工夕二卜八才"
_HIRAGANA = "へべぺり"
_LOOKALIKES = _DASHES + _KANJI + _HIRAGANA
_MEANT = str.maketrans(_LOOKALIKES, "ー" * len(_DASHES) + "ーカロエタニトハオ" + "ヘベペリ")
_ANY_LOOKALIKE = f"[{re.escape(_LOOKALIKES)}]"
MAY_HAVE_LOOKALIKE = re.compile(
    f"{_ANY_LOOKALIKE}(?:(?=[{KATAKANA}])|(?<=[{KATAKANA}][{_DASHES}]))"
)
# A kanji beside another (入力データ) or a り after one (割りアテ) is what it seems.
RUN_WITH_LOOKALIKE = lazy_pattern(
    f"(?<![{KATAKANA}])(?:[{KATAKANA}]++(?:[{_DASHES}]|{_ANY_LOOKALIKE}(?=[{KATAKANA}]))"
    f"|(?<![{KANJI}])[{_KANJI[1:]}]|[へべぺ])[{KATAKANA}]*+"
)
# Shorter words differ from other words by one letter.
SHORTEST_WORD = 5
# Letters that a finger, an ear or an eye confuses.
_ALIKE = str.maketrans(
    "ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォッャュョツン",
    "カキクケコサシスセソタチシテトハヒフヘホハヒフヘホアイウエオシヤユヨシソ",
)


def has_lookalike(form: str) -> bool:
    return without_lookalikes(form) != form


def without_lookalikes(run: str) -> str:
    return run.translate(_MEANT)


def suspect(form: str, start: int) -> Spelling:
    """A word that the dictionary lacks. It is a slip only if a common word is very like it."""
    return Spelling(Key(FAMILY, form).joined(), form, start, start + len(form))


class CommonWords:
    def __init__(self, words: frozenset[KeyAndForm]) -> None:
        # A slip leaves one end of a word as it is.
        self._by_end: dict[str, list[KeyAndForm]] = {}
        for word in words:
            for end in _ends(word[1]):
                self._by_end.setdefault(end, []).append(word)
        self._alike = PerWord(self._find_alike)

    def like(self, form: str) -> list[KeyAndForm]:
        """Those that one slip would turn into a form."""
        return self._alike[form]

    def _find_alike(self, form: str) -> list[KeyAndForm]:
        near = (word for end in _ends(form) for word in self._by_end.get(end, ()))
        return [
            word for word in near if abs(len(word[1]) - len(form)) < 2 and _is_slip(form, word[1])
        ]


def _ends(word: str) -> tuple[str, str]:
    return f"{word[:2]}…", f"…{word[-2:]}"


def _is_slip(form: str, word: str) -> bool:
    at = len(commonprefix([form, word]))  # noqa: RUF071 (words, not paths)
    if len(form) == len(word):
        is_swap = form == word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
        # ハンドラー and バンドラー are two words.
        is_alike = form.translate(_ALIKE) == word.translate(_ALIKE)
        return form != word and (is_swap or (is_alike and at > 0))
    # A letter more or less at the start, or one more at the end, makes another word: リンター,
    # プリンター; コンテナ, コンテナズ.
    shorter, longer = sorted((form, word), key=len)
    is_one_letter = longer[:at] + longer[at + 1 :] == shorter
    return is_one_letter and 0 < at < len(word) and longer[at] not in "・ー"
