"""What word lists say of a string: whether it is a word at all, and how common."""

import unicodedata
from enum import IntEnum
from functools import cache

from kotobako.abbreviations.hashed import HashedTable, read_shipped

VOCABULARY_FILE = "vocabulary.bin"
LONGEST_LISTED_WORD = 5
"""Few abbreviations are longer, so of longer words only loanwords and JMdict's are kept."""


class Listing(IntEnum):
    """The low byte of an entry: the lists that hold the word, and what they call it."""

    JMDICT = 1
    SUDACHI = 2
    WIKIPEDIA = 4
    MOZC = 8
    ORDINARY = 16
    """JMdict has it with a main sense that is no abbreviation."""
    PLACE_OR_PERSON = 32
    ORGANISATION = 64


WORD_LISTS = Listing.JMDICT | Listing.SUDACHI | Listing.WIKIPEDIA | Listing.MOZC

# Above the listings stand two levels from 0 (absent) to 15 (commonest).
FREQUENCY_SHIFT = 8
"""wordfreq's Zipf frequency, in half steps."""
FAMILIARITY_SHIFT = 12
"""From the word's cost in Mozc, which knows newer words and longer ones."""
TOP_LEVEL = 15
_HOUSEHOLD_FREQUENCY = 4.0
_NO_VOICING = dict.fromkeys([0x3099, 0x309A])


def word_entry(word: str) -> int:
    """0 for a string that no list holds."""
    return _shipped_table().get(word.lower())


def zipf_frequency(word: str) -> float:
    """The logarithm of a word's uses in a billion words: 3 is once in a million."""
    return (word_entry(word) >> FREQUENCY_SHIFT & TOP_LEVEL) / 2


def is_household_word(word: str) -> bool:
    """So common in Japanese that, were it an abbreviation, the lexicon would know it."""
    return zipf_frequency(word) >= _HOUSEHOLD_FREQUENCY and not word.isascii()


def reading_key(kanji: str, sound: str) -> str:
    """Listed if a reading of the kanji starts with these one or two morae, voiced or not."""
    return f"{kanji}\t{unicodedata.normalize('NFD', sound).translate(_NO_VOICING)}"


@cache
def _shipped_table() -> HashedTable:
    return HashedTable(read_shipped(VOCABULARY_FILE), "H")
