"""XLIFF 1.2 and 2.0, whose targets are the prose."""

import re
from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.elements import ElementReader, ElementRole, roles
from kotobako.text.markup.inline import without_inline_markup
from kotobako.text.paragraphs import Kind, Paragraph
from kotobako.text.translations import PLACEHOLDERS_AND_TAGS, TranslationUnit, text_of

_TAG = lazy_pattern(r"""(?xs)
      <!-- .*? (?:-->|\Z) | <!\[CDATA\[ .*? (?:\]\]>|\Z)
    | <(?P<slash>/?) (?:\w++:)?+
      (?P<name>trans-unit|segment|source|target|alt-trans|matches|ignorable|resourceData)
      (?=[\s/>]) (?: "[^"<]*+" | '[^'<]*+' | [^<>] )*+ >
    """)
# 1.2 marks a target by its state or by how it was made, and 2.0 marks the segment.
_UNREVIEWED = lazy_pattern(r"""(?x) \s (?:
      state \s*=\s* ["'] (?:new|needs-|initial)
    | state-qualifier \s*=\s* ["'] (?:fuzzy-match|mt-suggestion|leveraged-mt)
    )""")
# These hold the formatting codes of the file that was translated.
_INLINE_ELEMENTS = roles(hidden="bpt ept it ph")
_INLINE = lazy_pattern(f"(?x){PLACEHOLDERS_AND_TAGS}")
_UNITS = ("trans-unit", "segment")
_SIDES = ("source", "target")


def read(source: str) -> list[Paragraph]:
    """The translator's own prose. What is copied unchanged is code or a name."""
    return [
        paragraph
        for (original, translation), _ in entries(source)
        if text_of(original) != text_of(translation)
        for paragraph in translation
    ]


def entries(source: str) -> Iterator[TranslationUnit]:
    sides: list[list[Paragraph]] = [[], []]
    is_fuzzy = is_aside = False
    opened: re.Match[str] | None = None
    for tag in _TAG.finditer(source):
        if not (name := tag["name"]):
            continue
        # A side that is still being typed ends at the next of these tags.
        if opened:
            sides[_SIDES.index(opened["name"])] += _paragraphs(source, opened.end(), tag.start())
        opened, opens = None, not (tag["slash"] or tag[0].endswith("/>"))
        if name in _UNITS:
            if any(sides):
                yield TranslationUnit(sides, is_fuzzy)
            sides, is_fuzzy, is_aside = [[], []], bool(_UNREVIEWED.search(tag[0])), False
        elif name not in _SIDES:
            is_aside = opens  # A tool's suggestions and resources have sources and targets too.
        elif opens and not is_aside:
            opened, is_fuzzy = tag, is_fuzzy or bool(_UNREVIEWED.search(tag[0]))
    if any(sides):
        yield TranslationUnit(sides, is_fuzzy)


def _paragraphs(source: str, start: int, end: int) -> list[Paragraph]:
    builder = ParagraphBuilder()
    elements = ElementReader(builder, _INLINE_ELEMENTS, ElementRole.INLINE, Kind.BODY)
    elements.feed(source[start:end], start)
    elements.finish()
    return without_inline_markup(builder.paragraphs, _INLINE)


MARKUP = Markup(
    "xliff",
    suffixes=(".xlf", ".xliff"),
    language_ids=("xliff",),
    reader=read,
    comment_openers=("<!--",),
    editing=Editing(signs="<>&%{}"),
)
