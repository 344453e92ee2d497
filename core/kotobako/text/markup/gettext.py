"""gettext catalogues, whose translations are the prose."""

import re
from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import cut_after
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.inline import without_inline_markup
from kotobako.text.markup.rst_inline import RST_HELD, RST_INLINE
from kotobako.text.paragraphs import Paragraph
from kotobako.text.translations import PLACEHOLDERS_AND_TAGS, TranslationUnit

# A string that is still being typed ends with its line.
_QUOTED = r'"((?:[^"\\\r\n]|\\[^\r\n]?)*+)"?'
_STRING = lazy_pattern(_QUOTED)
_FIELD = lazy_pattern(
    rf"(?<![^\r\n\ufeff])[ \t]*+(?:(?P<keyword>msgid(?:_plural)?|msgstr)"
    rf"(?:\[\d+\])?(?:\s*+{_QUOTED})++"
    r"|(?P<fuzzy>#,[^\r\n]*?\bfuzzy\b)|(?P<obsolete>#~))"
)
_ESCAPE = lazy_pattern(r"\\(.?)")
_INLINE = lazy_pattern(f"(?x){RST_INLINE}|{PLACEHOLDERS_AND_TAGS}")


def entries(source: str) -> Iterator[TranslationUnit]:
    for originals, translations, is_fuzzy in _fields_by_entry(source):
        yield TranslationUnit([_paragraphs(originals), _paragraphs(translations)], is_fuzzy)


def read(source: str) -> list[Paragraph]:
    """The translator's own prose. What is copied unchanged is code or a name."""
    return _paragraphs(
        [
            field
            for originals, translations, _ in _fields_by_entry(source)
            for field in translations
            if _message(field) not in map(_message, originals)
        ]
    )


def _fields_by_entry(source: str) -> list[tuple[list[re.Match[str]], list[re.Match[str]], bool]]:
    found: list[tuple[list[re.Match[str]], list[re.Match[str]], bool]] = []
    is_fuzzy = False
    for field in _FIELD.finditer(source):
        if not (keyword := field["keyword"]):
            is_fuzzy = bool(field["fuzzy"])
            continue
        if keyword == "msgid" or not found:
            found.append(([], [], is_fuzzy))
            is_fuzzy = False
        originals, translations, _ = found[-1]
        (translations if keyword == "msgstr" else originals).append(field)
    # The header is the translation of an empty message.
    return [entry for entry in found if not entry[0] or _message(entry[0][0])]


def _message(field: re.Match[str]) -> str:
    return "".join(_STRING.findall(field[0]))


def _paragraphs(fields: list[re.Match[str]]) -> list[Paragraph]:
    builder = ParagraphBuilder()
    for field in fields:
        for string in _STRING.finditer(field.string, *field.span()):
            _add_unescaped(builder, string[1], string.start(1))
        builder.finish()
    return without_inline_markup(builder.paragraphs, _INLINE)


def _add_unescaped(builder: ParagraphBuilder, text: str, start: int) -> None:
    position = 0
    for escape in _ESCAPE.finditer(text):
        builder.add(text[position : escape.start()], start + position)
        position = escape.end()
        if escape[1] == "n":
            builder.finish()
        elif escape[1] in ('"', "\\", "t"):
            builder.substitute(
                escape[1].replace("t", " "), start + escape.start(), start + position
            )
    builder.add(text[position:], start + position)


cut = cut_after(r"[\r\n](?=msgid \")")

MARKUP = Markup(
    "gettext",
    suffixes=(".po",),
    language_ids=("po", "gettext"),
    reader=read,
    cut=cut,
    comment_openers=("#",),
    editing=Editing(signs='\\"%{}`*<|', delimiters="`*_|", held=RST_HELD),
)
