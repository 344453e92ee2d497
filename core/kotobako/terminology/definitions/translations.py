"""Common Japanese words written with kanji, and how their English translations begin."""

from functools import cache
from importlib.resources import files


@cache
def translation_initials() -> dict[str, str]:
    """仮想 has "ipsv": imagination, potential, supposition, virtual."""
    table = files("kotobako").joinpath("data", "initials.tsv").read_text(encoding="utf-8")
    fields = iter(table.split())
    return dict(zip(fields, fields, strict=True))
