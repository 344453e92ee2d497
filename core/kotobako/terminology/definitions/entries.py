"""Entries of a glossary and footnotes: a label that stands alone, and a text about it.

Such a text more often describes the label than spells it out, so the words must show the link.
"""

from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.terminology.definitions.acronyms import ACRONYM, is_acronym
from kotobako.terminology.definitions.appositions import english_and_japanese, japanese_name
from kotobako.terminology.definitions.definition import HEADWORD, Definition, Style
from kotobako.terminology.definitions.names import is_clipping, is_evident_clipping, is_translation
from kotobako.text.spans import Span

_ENTRY = lazy_pattern(f"({ACRONYM}){HEADWORD}")
# The opening words of an explanation, as far as they may be names.
_OPENING = lazy_pattern(
    '(?:正式(?:名称|名|に)?[は:]、? ?)?[「『“"]?(?P<names>[^。「」『』“”"]{2,160}?)[」』”"]? ?'
    "(?:(?P<short>の(?:略|頭文字|頭字語|短縮形))|のこと|です|であ[るり]|[。]|\\.(?: |$)| [-–—] |$)"
)
_BILINGUAL = lazy_pattern(r"([^()]+?) ?\(([^()]+)\)")


def entries(text: str) -> Iterator[Definition]:
    """TLS: Transport Layer Security, in one paragraph."""
    if (entry := _ENTRY.match(text)) and (forms := spelt_out(entry[1], text, entry.end())):
        statement = Span(0, max(form.end for form in forms))
        yield Definition(
            Span(*entry.span(1)), forms[0], statement, Style.LISTED, other_forms=forms[1:]
        )


def spelt_out(label: str, text: str, start: int = 0) -> tuple[Span, ...]:
    """The long forms of a label with which an explanation opens, the Japanese one first."""
    if not (opening := _OPENING.match(text, start)):
        return ()
    names = Span(*opening.span("names"))
    if not label.isascii():
        name = japanese_name(text, names)
        fits = is_clipping if opening["short"] else is_evident_clipping
        return (name,) if name and fits(label, name.of(text)) else ()
    if not is_acronym(label):
        return ()
    if both := _BILINGUAL.fullmatch(text, *names):
        sides = [Span(*both.span(1)), Span(*both.span(2))]
        found = [english_and_japanese(text, side, label) for side in sides]
        english, japanese = (found[0][kind] or found[1][kind] for kind in (0, 1))
    else:
        english, japanese = english_and_japanese(text, names, label)
    # After its English words, an entry goes on to describe the term as often as to translate it.
    is_sure = opening["short"] or (both and english)
    if japanese and not (is_sure or is_translation(label, japanese.of(text))):
        japanese = None
    return tuple(form for form in (japanese, english) if form)
