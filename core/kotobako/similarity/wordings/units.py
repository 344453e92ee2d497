"""Text as units: the words of a wording, such as 悪影響, について and 派遣する, less inflection."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kotobako.lazy import lazy_pattern
from kotobako.similarity.ragged import Array
from kotobako.similarity.wordings.tags import ROLES, Tag, settled, tags_of
from kotobako.similarity.words import Keys, hash_of, spellings_of
from kotobako.text import english
from kotobako.text.morphemes import Word
from kotobako.text.scripts import KANJI

SPELLING_BITS = 24
"""A unit's key names its word, then in this many bits its spelling and, last, its role."""

_KANJI = lazy_pattern(f"[{KANJI}]")
_SURU = hash_of("為る")
# Plain numbers, because each operation on a `Tag` runs Python code.
_BREAK, _ENGLISH, _NI = map(int, (Tag.BREAK, Tag.ENGLISH, Tag.NI))
_VOICE = int(Tag.PASSIVE | Tag.CAUSATIVE)
_OPEN_CLASS = int(Tag.NOUN | Tag.VERB | Tag.ADJECTIVE | Tag.ADVERB)
# A word continues the unit before it if that ends in one of the first tags and it has the second.
_JOINS = [
    (int(previous), int(own))
    for previous, own in (
        (Tag.PREFIX, Tag.NOUN | Tag.VERB | Tag.ADJECTIVE),
        (Tag.NOUN | Tag.ADJECTIVE | Tag.NI | Tag.TO | Tag.POSTPOSITION, Tag.SUFFIX),
        (Tag.NUMERAL, Tag.NOUN),
        (Tag.NOUN | Tag.ADJECTIVE, Tag.SURU),
        (Tag.ADVERBIAL, Tag.SURU | Tag.NARU),
        (Tag.VERB, Tag.VERB),
    )
]


class Units(NamedTuple):
    keys: Array
    firsts: Array
    lasts: Array
    """Each unit's first and last word."""
    heads: Array
    """The row of `traits` of the word that gives each unit its meaning."""


VECTOR_SPELLINGS = slice(3, 5)
"""The columns of `traits` to look for in a table of vectors."""


def roles_of(keys: Keys) -> Keys:
    return keys & int(ROLES)


def units_of(traits: Array, words: Array) -> Units:
    """The units of a text, given as rows of `traits`. It must end with a break."""
    tags = settled(traits[:, 0].astype(np.uint32).take(words))
    joins = _joins(tags)
    kept = np.flatnonzero(joins | (tags & int(Tag.ENDING) == 0))
    tags, words, joins = tags[kept], words[kept], joins[kept]
    firsts = np.flatnonzero(~joins)
    lasts = np.append(firsts[1:], len(kept)) - 1

    weights = 2 * (np.arange(len(kept)) - firsts.repeat(lasts - firsts + 1)) + 1
    is_suru = tags & int(Tag.SURU) > 0
    word, spelling = (
        np.add.reduceat(np.where(is_suru, _SURU, traits[:, column].take(words)) * weights, firsts)
        for column in (1, 2)
    )
    keys = (word & (1 << 62 - SPELLING_BITS) - 1) << SPELLING_BITS
    keys |= spelling & (1 << SPELLING_BITS) - 1 - int(ROLES) | roles_of(tags[lasts])
    heads = np.minimum(firsts + (tags[firsts] & int(Tag.PREFIX) > 0), lasts)
    return Units(keys, kept[firsts], kept[lasts], words[heads])


def _joins(tags: Array) -> Array:
    previous = np.roll(tags, 1)
    joins = np.zeros(len(tags), bool)
    for before, own in _JOINS:
        joins |= (previous & before > 0) & (tags & own > 0)
    joins &= tags & int(Tag.JAPANESE) > 0
    # A particle is no stem for a noun's suffix, and an ending none for anything.
    joins &= (previous & int(Tag.PARTICLE) == 0) | (tags & int(Tag.PARTICLE) > 0)
    joins &= previous & int(Tag.ENDING) == 0
    # 影響が与えられる is no example of 影響が与える, nor 対立を激化させる of 対立を激化する.
    starts = np.maximum.accumulate(np.arange(len(tags)) * ~joins)
    for voice, particle in ((Tag.PASSIVE, Tag.GA | Tag.FOCUS), (Tag.CAUSATIVE, Tag.WO)):
        at = np.flatnonzero((tags & int(voice) > 0) & (previous & int(Tag.VERB) > 0))
        at = at[tags[starts[at - 1] - 1] & int(particle) > 0]
        joins[at] = True
        tags[at] = Tag.VERB
    return joins


@lru_cache(maxsize=4096)
def traits_of(word: Word | None) -> tuple[int, ...]:
    """Its tags, the hashes of its word and of its spelling, and two spellings for vectors.

    None ends a sentence.
    """
    if not word or (tags := int(tags_of(word))) & _BREAK:
        return _BREAK, 0, 0, 0, 0
    if tags & _ENGLISH:
        spelling = word.surface.lower()
        lemma = (tags & _OPEN_CLASS and english.lemma_of(spelling)) or spelling
        identity = "a" if lemma == "an" else lemma
    else:
        lemma, spelling, _ = spellings_of(word)
        identity = lemma
        if word.pos == "助詞" or tags & _NI:
            identity = spelling = word.surface
        elif tags & _VOICE:
            identity = lemma[-2:]
        # UniDic files 詠む under 読む. Only a spelling in kana is surely the same word.
        elif spelling[:1] != lemma[:1] and _KANJI.match(spelling):
            identity += spelling[0]
    return tags, *map(hash_of, (identity, spelling, lemma, spelling))
