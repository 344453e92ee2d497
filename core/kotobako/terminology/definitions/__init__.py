"""Definitions as people write them, in statutes, contracts, papers and technical prose."""

import re

from kotobako.terminology.definitions.definition import Definition, Style

__all__ = ["Definition", "Style", "find_definitions"]

_ANY_CUE = re.compile("[(略称頭縮]|別名|を[い言指意]|以[下降後]|」 ?と")


def find_definitions(text: str) -> tuple[Definition, ...]:
    """The definitions in one paragraph's folded prose, in the order of their labels."""
    if not _ANY_CUE.search(text):
        return ()
    # Their patterns take 15 ms to compile, which a command that reads no document is spared.
    from kotobako.terminology.definitions.finders import cued_definitions

    return cued_definitions(text)
