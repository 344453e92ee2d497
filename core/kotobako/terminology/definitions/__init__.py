"""Definitions as people write them, in statutes, contracts, papers and technical prose."""

import re

from kotobako.terminology.definitions.definition import HEADWORD, Definition, Style
from kotobako.text.spans import Span

__all__ = ["Definition", "Style", "find_definitions", "is_headword"]

_ANY_CUE = re.compile("[(略称頭縮]|別名|を[い言指意]|以[下降後]|[」A-Z] ?と")
_ENTRY_CUE = re.compile(f"[A-Za-z0-9&/-]{{2,12}}{HEADWORD}")
_AFTER_HEADWORD = re.compile(rf"(?: ?\([^()]*\))*(?:{HEADWORD}|$)")


def is_headword(text: str, span: Span) -> bool:
    """Whether a term is the subject of its paragraph, as in a glossary: TLS - 通信の規約."""
    return span.start == 0 and bool(_AFTER_HEADWORD.match(text, span.end))


def find_definitions(text: str) -> tuple[Definition, ...]:
    """The definitions in one paragraph's folded prose, in the order of their labels."""
    if not (_ANY_CUE.search(text) or _ENTRY_CUE.match(text)):
        return ()
    # Imported late, so that a command that meets no definition starts sooner.
    from kotobako.terminology.definitions.finders import cued_definitions

    return cued_definitions(text)
