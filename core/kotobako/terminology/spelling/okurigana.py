"""Native words with more or fewer kana after their kanji (送り仮名): 問合せ, 問い合わせ."""

import re
from collections.abc import Sequence
from os.path import commonprefix

from kotobako.terminology.spelling.occurrences import Speller, neighbours
from kotobako.text.morphemes import Word
from kotobako.text.scripts import HIRAGANA, KANJI, to_katakana

_NATIVE = re.compile(f"[{KANJI}][{KANJI}{HIRAGANA}]+")
_COMPOUND_VERB = re.compile(f"[{KANJI}].*[{KANJI}]")
# These attach to a whole phrase, and leave the okurigana of its last word as they are.
_LOOSE_SUFFIXES = {"等", "ら", "上", "中", "後", "時", "前", "ごと"}


def speller(word: Word) -> Speller | None:
    if word.origin not in ("和", "混") or not _NATIVE.fullmatch(word.surface + word.base[1:]):
        return None
    if word.pos == "名詞":
        return _noun
    if word.pos not in ("動詞", "形容詞", "副詞", "形状詞"):
        return None
    stem = commonprefix([word.surface, word.base])
    # The lemma alone would merge 取れる with 取る, and the first kanji keeps 帰る from 返る.
    reading = word.reading.removesuffix(to_katakana(word.surface[len(stem) :]))
    reading += to_katakana(word.base[len(stem) :])
    spelling = f"{word.pos} {word.base[0]} {reading}", word.base
    if word.inflection == "連用形-一般" and _COMPOUND_VERB.match(word.surface):
        return lambda words, index: spelling if _is_verb(words, index) else _noun(words, index)
    return lambda words, index: spelling


def _is_verb(words: Sequence[Word], index: int) -> bool:
    """A verb's 連用形 is also its noun, and the tagger guesses which from the spelling."""
    before, after = neighbours(words, index)
    if before.pos == "接頭辞":
        return False
    is_auxiliary = after.pos == "助動詞" and after.lemma not in ("だ", "です")
    return is_auxiliary or after.subpos == "接続助詞" or after.lemma in ("易い", "難い", "過ぎる")


def _noun(words: Sequence[Word], index: int) -> tuple[str, str] | None:
    """Official usage spells a noun by its place: 取扱い alone, 取扱事業者 in a compound."""
    word = words[index]
    before, after = neighbours(words, index)
    may_end_clause = after.surface in ("、", ",") and (
        word.pos == "動詞" or before.surface in ("を", "に", "と")
    )
    if may_end_clause or _is_verb(words, index):
        return None
    if (
        after.pos in ("名詞", "接尾辞")
        and after.surface not in _LOOSE_SUFFIXES
        and not after.follows_space
    ):
        place = after.surface
    elif (
        before.pos in ("名詞", "接尾辞") and before.detail != "副詞可能" and not word.follows_space
    ):
        place = "last"
    else:
        place = "alone"
    return f"名詞 {word.surface[0]} {word.reading} {place}", word.surface
