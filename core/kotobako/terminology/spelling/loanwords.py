"""Katakana words: long vowels, ヴ, small kana and middle dots."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kotobako.terminology.spelling.occurrences import Spelling
from kotobako.text.morphemes import Word, tokenize
from kotobako.text.scripts import KATAKANA

_RUN = re.compile(f"[{KATAKANA}]{{2,}}(?:・[{KATAKANA}]+)*")
_HONORIFICS = ("さん", "氏", "ちゃん", "先生")
# No compound is longer, and tokenising a run takes time quadratic in its length.
_MAX_RUN = 60
# Short words differ by a mere vowel (ビル, ビール; ファスト, ファースト). With this many full-size
# kana besides, the tuning documents had no two words that did.
_TELLING_KANA = 4
# Two shorter pieces are more often one word that the dictionary lacks (パラ, メタ) than a compound.
_SHORTEST_COMPOUND = 5

_SAME_SOUNDS = dict(
    pair.split("=")
    for pair in """
        ヴァ=バ ヴィ=ビ ヴェ=ベ ヴォ=ボ ヴュ=ビュ ヴ=ブ
        ウイ=ウィ ウエ=ウェ ウオ=ウォ クォ=クオ フイ=フィ イヤ=イア ーヤ=ーア
    """.split()  # noqa: SIM905
)
_SOUND = re.compile("|".join(_SAME_SOUNDS))
_LONG_VOWEL = re.compile("(?<=[エケセテネヘメレゲゼデベペェ])イ|(?<=[ドロ])ウ$")
# Only English -er and -y lose their long vowel: ホッケ is not ホッケー.
_FINAL_LONG_VOWEL = re.compile(
    "(?<=..[アカサタナハマヤラワガザダバパァャィキシチニミリジビピ])ー+$"
)
# What long words gain and lose: インタ(ー)フェース, デ(ィ)ジタル, アクセ(ッ)サ.
_OPTIONAL_KANA = re.compile("[ーッ]|(?<=デ)ィ")
# The dictionary files these under ファースト and スチール.
_WORDS_OF_THEIR_OWN = {"ファスト", "スチル"}
# And it knows these as names only.
_NOT_NAMES = {"ローダ", "オーナ", "ヘルパ"}
_FULL_SIZE_KANA = re.compile("[^ァィゥェォャュョ]")


def find(text: str) -> Iterator[Spelling]:
    for run in _RUN.finditer(text):
        if text.startswith(_HONORIFICS, run.end()):
            continue
        offset = run.start()
        for key, form, start, end in _spellings(run[0]):
            yield Spelling(key, form, offset + start, offset + end)


@lru_cache(maxsize=50_000)
def _spellings(run: str) -> tuple[Spelling, ...]:
    """Read out of context, so that a run is split in the same way wherever it stands."""
    if len(run) > _MAX_RUN:
        return ()
    words = [word for part in run.split("・") for word in _split(part)]
    names = {word[0].detail for word in words if len(word) == 1 and word[0].subpos == "固有名詞"}
    if "人名" in names and "・" in run:
        return ()
    spellings = []
    if len(undotted := run.replace("・", "")) >= _SHORTEST_COMPOUND and not names:
        spellings.append(Spelling("・" + undotted, run, 0, len(run)))
    end = 0
    for word in words:
        form = _surface(word)
        start = run.index(form, end)
        end = start + len(form)
        if key := _key(word):
            spellings.append(Spelling(key, form, start, end))
    return tuple(spellings)


def _surface(morphemes: list[Word]) -> str:
    return "".join([morpheme.surface for morpheme in morphemes])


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
    standard = _standard(joined)
    if len(joined) < _SHORTEST_COMPOUND:
        return True
    # The dictionary breaks up インタフェイス, but knows インタフェース.
    return standard != joined and (_is_one_word(standard) or _is_one_word(standard + "ー"))


def _is_fragment(morpheme: Word) -> bool:
    return len(morpheme.surface) < (2 if morpheme.origin == "外" else 3)


def _is_one_word(spelling: str) -> bool:
    return [word.origin for word in tokenize(spelling).words] == ["外"]


def _key(word: list[Word]) -> str | None:
    form = _surface(word)
    if form.rstrip("ー") in _NOT_NAMES:
        return form.rstrip("ー")
    is_misread = len(word) > 1 or word[0].origin not in ("外", "固")
    may_be_clipped = (
        is_misread and _FINAL_LONG_VOWEL.search(form + "ー") and _is_one_word(form + "ー")
    )
    if may_be_clipped:
        # Without its long vowel, タイマ is taken for a native word.
        word = tokenize(form + "ー").words
    if len(word) == 1 and word[0].is_known:
        if word[0].origin != "外":
            return None
        # A lemma is trusted only about vowel length: it also merges カラム with コラム.
        lemma = word[0].lemma.partition("-")[0]
        if form not in _WORDS_OF_THEIR_OWN and _without_length(lemma) == _without_length(form):
            form = lemma
    skeleton = _OPTIONAL_KANA.sub("", _standard(form))
    if len(_FULL_SIZE_KANA.findall(skeleton)) >= _TELLING_KANA:
        # The prefix re- is spelt either way: リポジトリ, レポジトリ.
        return (
            "リ" + skeleton[1:]
            if skeleton[0] == "レ" and len(skeleton) > _TELLING_KANA
            else skeleton
        )
    return _FINAL_LONG_VOWEL.sub("", _standard(form))


def _standard(form: str) -> str:
    return _LONG_VOWEL.sub("ー", _SOUND.sub(lambda sound: _SAME_SOUNDS[sound[0]], form))


def _without_length(form: str) -> str:
    return _standard(form).replace("ー", "")
