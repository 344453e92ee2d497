"""Tells which words are one word spelt differently (表記ゆれ).

Each occurrence gets a key that its other spellings share, so that counting needs no pairs.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, count

from kotobako.terminology.spelling import kana_or_kanji, loanwords, okurigana
from kotobako.terminology.spelling.occurrences import Speller, Spelling, stem_and_endings
from kotobako.text.morphemes import Morphemes, Word
from kotobako.text.per_word import PerWord
from kotobako.text.scripts import HIRAGANA

__all__ = ["Spelling", "find_spellings", "is_clear_variant", "respell"]

# A word or compound alone in quotes is a label on a screen, or an example of a spelling.
_QUOTED_WORD = re.compile(r'[「『“"]([\w・]{1,30})[」』”"]')
_HIRAGANA = re.compile(f"[{HIRAGANA}]")


def find_spellings(text: str, morphemes: Morphemes) -> list[Spelling]:
    """The words of a paragraph's folded prose that can be spelt in several ways."""
    if text.isascii():
        return []
    found = [*loanwords.find(text), *_native_words(morphemes)]
    if quoted := {word.span(1) for word in _QUOTED_WORD.finditer(text)}:
        # No hiragana, so no phrase: "ブラウザーツール".
        names = [span for span in quoted if not _HIRAGANA.search(text, *span)]
        inside = {offset for span in names for offset in range(*span)}
        return [each for each in found if each[2:] not in quoted and each.start not in inside]
    return found


def is_clear_variant(form: str, preferred: str) -> bool:
    """False where part of a word is in kana (気づく, 気付く): even statutes mix those."""
    return kana_or_kanji.is_listed(form.removesuffix("は")) or (
        okurigana.kanji_of(form) == okurigana.kanji_of(preferred)
    )


@lru_cache(maxsize=1 << 12)
def respell(written: str, form: str, preferred: str) -> str | None:
    """An occurrence of `form` in the preferred spelling: 行なっ, 行なう, 行う give 行っ."""
    stem, inflection, ending = stem_and_endings(written, form)
    if not stem or not preferred.endswith(ending):
        return None
    return preferred.removesuffix(ending) + inflection


def _speller(word: Word) -> Speller | None:
    return kana_or_kanji.speller(word) or okurigana.speller(word)


_spellers = PerWord(_speller)


def _native_words(morphemes: Morphemes) -> Iterator[Spelling]:
    spellers = list(map(_spellers.__getitem__, morphemes.words))
    for index, speller in zip(compress(count(), spellers), filter(None, spellers), strict=True):
        if found := speller(morphemes.words, index):
            yield Spelling(*found, morphemes.start(index), morphemes.ends[index])
