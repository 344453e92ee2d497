"""Common Japanese words written with kanji, and how their English translations begin."""

from functools import cache, lru_cache

from kotobako.abbreviations.hashed import read_shipped


@lru_cache(maxsize=1 << 12)
def translation_initials(word: str) -> str:
    """仮想 has "ipsv": imagination, potential, supposition, virtual. A rare word has none."""
    table = _table()
    row = table.find(f"\n{word}\t")
    return table[row + len(word) + 2 : table.index("\n", row + 1)] if row >= 0 else ""


@cache
def _table() -> str:
    # Few words are ever looked up, so searching the text beats making a dict of it.
    return "\n" + read_shipped("initials.tsv").decode()
