"""Running the finders whose cues a paragraph has."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kotobako.terminology.definitions.appositions import appositions
from kotobako.terminology.definitions.brackets import Bracketed, asides_in, unquoted
from kotobako.terminology.definitions.declarations import declarations
from kotobako.terminology.definitions.definition import HEADWORD, Definition, Style
from kotobako.terminology.definitions.descriptions import meanings
from kotobako.terminology.definitions.english import english_declarations
from kotobako.terminology.definitions.entries import entries
from kotobako.terminology.definitions.remarks import remarks
from kotobako.terminology.scopes import NOWHERE
from kotobako.text.spans import Span

_DECLARATION_CUE = re.compile('以[下降後]|[」』”"’〉】] ?[と)]')
_MEANING_CUE = re.compile("を(?:[い言][うい]|指[すし]|意味)")
_REMARK_CUE = re.compile("略|通称|別名|頭[文字]|短縮形|[A-Z]」? ?とも?(?:呼|[い言][うわい])")
# A glossary's entries are in no reading order, so a pair in one cannot come too late.
_ENTRY = re.compile(rf"(?:[^。、():]|\([^()]*\)){{1,60}}?{HEADWORD}.")
_REWRITING = re.compile("とあるのは|に改め|を加え|読み替え")


def cued_definitions(text: str) -> tuple[Definition, ...]:
    found: dict[int, Definition] = {}
    for definition in _candidates(text):
        label, long_form = definition.abbreviation, _trimmed(text, definition.long_form)
        if label.of(text) and long_form.of(text) not in ("", label.of(text)):
            found.setdefault(
                label.end,
                replace(definition, long_form=long_form, asides=asides_in(text, long_form)),
            )
    return tuple(found[end] for end in sorted(found))


def _trimmed(text: str, long_form: Span) -> Span:
    """Without the quotation marks around it, or an aside at its end."""
    long_form = unquoted(text, long_form)
    asides = asides_in(text, long_form)
    if asides and asides[-1].end == long_form.end and asides[-1].start > long_form.start:
        return unquoted(text, Span(long_form.start, asides[-1].start))
    return long_form


def _candidates(text: str) -> Iterator[Definition]:
    """The most explicit forms first, since a label keeps the first definition that it gets."""
    cued = [
        finder
        for cue, finder in (
            (_DECLARATION_CUE, declarations),
            (_MEANING_CUE, meanings),
            (_REMARK_CUE, remarks),
        )
        if cue.search(text)
    ]
    if cued:
        paragraph = Bracketed(text)
        rewrites = _REWRITING.search(text)
        for finder in cued:
            for definition in finder(paragraph):
                # 「…」とあるのは「…(以下「X」という。)」 defines X in another law, not in this one.
                is_quoted = rewrites and paragraph.quotes.around(definition.long_form.end - 1)
                yield replace(definition, scope=NOWHERE) if is_quoted else definition
    if "(" in text:
        if '"' in text or "“" in text or "after" in text:
            yield from english_declarations(text)
        is_entry = _ENTRY.match(text)
        for definition in appositions(text):
            yield replace(definition, style=Style.LISTED) if is_entry else definition
    yield from entries(text)
