"""Native words with more or fewer kana after their kanji (送り仮名): 問合せ, 問い合わせ."""

from collections.abc import Sequence
from functools import partial

from kotobako.lazy import lazy_pattern
from kotobako.terminology.spelling.occurrences import Speller, neighbours, stem_and_endings
from kotobako.text.morphemes import Word
from kotobako.text.scripts import HIRAGANA, KANJI, to_katakana

_NATIVE = lazy_pattern(f"[{KANJI}][{KANJI}{HIRAGANA}]+")
_NOT_KANJI = lazy_pattern(f"[^{KANJI}]+")
_INFLECTING = ("動詞", "形容詞", "副詞", "形状詞")
# These attach to a whole phrase, and leave the okurigana of its last word as they are.
_LOOSE_SUFFIXES = {"等", "ら", "上", "中", "後", "時", "前", "ごと"}


def kanji_of(form: str) -> str:
    return _NOT_KANJI.sub("", form)


def speller(word: Word) -> Speller | None:
    # A lone kanji is left out: its reading is the tagger's guess.
    if word.origin not in ("和", "混") or not _NATIVE.fullmatch(word.surface):
        return None
    if word.subpos == "固有名詞" or (word.pos != "名詞" and word.pos not in _INFLECTING):
        return None
    # The same kanji keep 帰る from 返る. Those of the lemma bring 気づく to 気付く.
    own, full = kanji_of(word.base), kanji_of(word.lemma)
    kanji = full if full.startswith(own) else own
    as_noun = partial(_noun, f"名詞 {kanji} {word.reading} ")
    if word.pos == "名詞":
        return as_noun
    # The lemma's reading would merge 取れる with 取る.
    _, inflection, ending = stem_and_endings(word.surface, word.base)
    reading = word.reading.removesuffix(to_katakana(inflection)) + to_katakana(ending)
    spelling = f"{word.pos} {kanji} {reading}", word.base
    if word.pos == "動詞" and word.inflection == "連用形-一般" and len(kanji) > 1:
        return lambda words, index: (
            spelling if _is_verb(*neighbours(words, index)) else as_noun(words, index)
        )
    return lambda words, index: spelling


def _is_verb(before: Word, after: Word) -> bool:
    """A verb's 連用形 is also its noun, and the tagger guesses which from the spelling."""
    is_auxiliary = after.pos == "助動詞" and after.lemma not in ("だ", "です")
    continues = (
        is_auxiliary or after.subpos == "接続助詞" or after.lemma in ("易い", "難い", "過ぎる")
    )
    return continues and before.pos != "接頭辞"


def _noun(key: str, words: Sequence[Word], index: int) -> tuple[str, str] | None:
    """Official usage spells a noun by its place: 取扱い alone, 取扱事業者 in a compound."""
    word = words[index]
    before, after = neighbours(words, index)
    may_be_verb = word.pos == "動詞" or before.surface in ("を", "に", "と")
    if (may_be_verb and after.surface in ("、", ",")) or _is_verb(before, after):
        return None
    if _compounds(after) and not after.follows_space and after.surface not in _LOOSE_SUFFIXES:
        # Custom differs from compound to compound: 申込書, but 申し込み方法.
        place = after.surface
    elif _compounds(before) and not word.follows_space and before.detail != "副詞可能":
        place = "last"
    else:
        place = "alone"
    return key + place, word.surface


def _compounds(neighbour: Word) -> bool:
    return neighbour.pos in ("名詞", "接尾辞") and neighbour.subpos != "数詞"
