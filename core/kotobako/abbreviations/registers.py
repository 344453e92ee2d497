"""Which words and abbreviations do not belong in formal writing."""

from enum import StrEnum
from functools import cache

from kotobako.abbreviations.hashed import read_shipped
from kotobako.text.scripts import to_katakana

REGISTERS_FILE = "registers.tsv"
ANY_LONG_FORM = ""
"""In the table's second column, this marks a word that offends whatever it stands for."""


class Register(StrEnum):
    """From the mildest to the worst."""

    COLLOQUIAL = "colloquial"
    SLANG = "slang"
    SENSITIVE = "sensitive"
    DEROGATORY = "derogatory"
    VULGAR = "vulgar"


def register_of(abbreviation: str, long_form: str) -> Register | None:
    """None if neutral. It depends on the sense: JK is slang only for 女子高生."""
    return _table().get((abbreviation, long_form))


def is_offensive(word: str) -> bool:
    """Whether a string spells a vulgar, derogatory or sensitive word, in kanji or either kana."""
    return (to_katakana(word), ANY_LONG_FORM) in _table()


@cache
def _table() -> dict[tuple[str, str], Register]:
    rows = (line.split("\t") for line in read_shipped(REGISTERS_FILE).decode().splitlines())
    return {(word, long_form): Register(register) for word, long_form, register in rows}
