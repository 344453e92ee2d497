"""Common Japanese words written with kanji, and how their English translations begin."""

from functools import cache, lru_cache

from kotobako.abbreviations.hashed import read_shipped


@lru_cache(maxsize=1 << 12)
def translation_initials(word: str) -> str:
    """The initials of a word's English translations, or none for a rare word.

    仮想 has "ipsv": imagination, potential, supposition, virtual.
    """
    table, key = _table(), f"\n{word}\t".encode(errors="replace")
    row = table.find(key)
    return table[row + len(key) : table.index(b"\n", row + 1)].decode() if row >= 0 else ""


@cache
def _table() -> bytes:
    # Few words are ever looked up, so searching the file beats making a dict of it.
    return b"\n" + read_shipped("initials.tsv")
