"""Katakana words: long vowels, ヴ, small kana and middle dots."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kotobako.terminology.spelling.occurrences import Spelling
from kotobako.text.morphemes import Word, tokenize
from kotobako.text.scripts import KATAKANA

_RUN = re.compile(f"[{KATAKANA}]{{3,}}(?:・[{KATAKANA}]+)*|[{KATAKANA}]{{2}}(?:・[{KATAKANA}]+)+")
# No word is longer, and tokenising a run takes time quadratic in its length.
_MAX_RUN = 60
# Short words differ by a mere vowel (ビル, ビール; カラム, コラム). From this length on, the
# tuning documents had no two words that did.
_TELLING_LENGTH = 4

_E_ROW = "エケセテネヘメレゲゼデベペェ"
_SAME_SOUND = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴュ": "ビュ", "ヴ": "ブ"}
_SAME_SOUND |= {"ウイ": "ウィ", "ウエ": "ウェ", "ウオ": "ウォ", "クォ": "クオ", "フイ": "フィ"}
_SAME_SOUND |= {"イヤ": "イア", "ティイ": "ティー"}
_SAME_SOUND |= {f"{kana}イ": f"{kana}ー" for kana in _E_ROW}
_SOUNDS = re.compile("|".join(_SAME_SOUND))
_FINAL_LONG_VOWEL = re.compile("(?<=...)ー+$")
_LOOSE_SOUNDS = re.compile("ー|(?<=デ)ィ|(?<=[ドト])ウ$")


def find(text: str) -> Iterator[Spelling]:
    for run in _RUN.finditer(text):
        offset = run.start()
        for key, form, start, end in _spellings(run[0]):
            yield Spelling(key, form, offset + start, offset + end)


@lru_cache(maxsize=50_000)
def _spellings(run: str) -> tuple[Spelling, ...]:
    """Read out of context, so that a run is split in the same way wherever it stands."""
    if len(run) > _MAX_RUN:
        return ()
    parts = [_split(part) for part in run.split("・")]
    words = [word for part in parts for word in part]
    if len(parts) > 1 and any(word[0].detail == "人名" for word in words):
        return ()
    spellings = []
    if len(words) > 1:
        spellings.append(Spelling("・" + run.replace("・", ""), run, 0, len(run)))
    end = 0
    for word in words:
        form = _surface(word)
        start = run.index(form, end)
        end = start + len(form)
        if key := _key(word):
            spellings.append(Spelling(key, form, start, end))
    return tuple(spellings)


def _surface(morphemes: list[Word]) -> str:
    return "".join(morpheme.surface for morpheme in morphemes)


def _split(run: str) -> list[list[Word]]:
    """The words of a compound. One that the dictionary breaks up is several morphemes."""
    words: list[list[Word]] = []
    for morpheme in tokenize(run).words:
        if words and _continues(words[-1], morpheme):
            words[-1].append(morpheme)
        else:
            words.append([morpheme])
    return words


def _continues(word: list[Word], morpheme: Word) -> bool:
    if _is_fragment(morpheme) or (len(word) == 1 and _is_fragment(word[0])):
        return True
    joined = _surface(word) + morpheme.surface
    return len(joined) <= 4 or (_standard(joined) != joined and _lemma(joined) is not None)


def _is_fragment(morpheme: Word) -> bool:
    return len(morpheme.surface) < (2 if morpheme.origin == "外" else 3)


def _lemma(spelling: str) -> str | None:
    """The dictionary's entry for a word that it lacks in this spelling."""
    standard = _standard(spelling)
    for guess in (standard, standard + "ー"):
        words = tokenize(guess).words
        if len(words) == 1 and words[0].origin == "外":
            return words[0].lemma
    return None


def _key(word: list[Word]) -> str | None:
    form = _surface(word)
    if len(word) == 1 and word[0].is_known:
        if word[0].origin != "外":
            return None
        lemma = word[0].lemma.partition("-")[0]
        if len(_skeleton(lemma)) >= _TELLING_LENGTH or _skeleton(lemma) == _skeleton(form):
            form = lemma
    skeleton = _skeleton(form)
    if len(skeleton) >= _TELLING_LENGTH:
        return skeleton
    return _FINAL_LONG_VOWEL.sub("", _standard(form))


def _standard(form: str) -> str:
    return _SOUNDS.sub(lambda sound: _SAME_SOUND[sound[0]], form)


def _skeleton(form: str) -> str:
    return _LOOSE_SOUNDS.sub("", _standard(_standard(form)))
