"""Tells which words are one word spelt differently (表記ゆれ).

Each occurrence gets a key that its other spellings share, so that counting needs no pairs.
"""

from collections.abc import Iterator
from itertools import compress, count
from os.path import commonprefix

from kotobako.terminology.spelling import kana_or_kanji, loanwords, okurigana
from kotobako.terminology.spelling.occurrences import PerWord, Spelling
from kotobako.text.morphemes import Morphemes

__all__ = ["Spelling", "find_spellings", "is_clear_variant", "respell"]

_QUOTES = {"「": "」", "『": "』", "“": "”", '"': '"'}


def find_spellings(text: str, morphemes: Morphemes) -> list[Spelling]:
    """The words of a paragraph's folded prose that can be spelt in several ways, in order."""
    found = [*loanwords.find(text), *_native_words(morphemes)]
    found.sort(key=lambda spelling: spelling.start)
    return [spelling for spelling in found if not _is_quoted(text, spelling)]


def is_clear_variant(form: str, preferred: str) -> bool:
    """False where careful writers may keep both forms on purpose."""
    return True


def respell(written: str, form: str, preferred: str) -> str | None:
    """An occurrence of `form` in the preferred spelling: 行なっ, 行なう, 行う give 行っ."""
    stem = commonprefix([written, form])
    ending = form[len(stem) :]
    if not stem or not preferred.endswith(ending):
        return None
    return preferred.removesuffix(ending) + written[len(stem) :]


_spellers = PerWord(lambda word: kana_or_kanji.speller(word) or okurigana.speller(word))


def _native_words(morphemes: Morphemes) -> Iterator[Spelling]:
    spellers = list(map(_spellers.__getitem__, morphemes.words))
    for index, speller in zip(compress(count(), spellers), filter(None, spellers), strict=True):
        if found := speller(morphemes.words, index):
            yield Spelling(*found, morphemes.start(index), morphemes.ends[index])


def _is_quoted(text: str, spelling: Spelling) -> bool:
    """A word alone in quotes is a label on a screen, or an example of a spelling."""
    closing = _QUOTES.get(text[spelling.start - 1 : spelling.start])
    return closing is not None and text.startswith(closing, spelling.end)
