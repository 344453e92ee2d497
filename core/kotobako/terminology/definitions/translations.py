"""Common Japanese words written with kanji, and how their English translations begin."""

from functools import cache

from kotobako.abbreviations.hashed import read_shipped


@cache
def translation_initials() -> dict[str, str]:
    """仮想 has "ipsv": imagination, potential, supposition, virtual."""
    fields = iter(read_shipped("initials.tsv").decode().split())
    return dict(zip(fields, fields, strict=True))
