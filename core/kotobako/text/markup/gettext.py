"""gettext catalogues, whose translations are the prose."""

import re

from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import cut_after
from kotobako.text.markup.inline import without_inline_markup
from kotobako.text.markup.rst_inline import RST_INLINE
from kotobako.text.paragraphs import Paragraph

# A string that is still being typed ends with its line.
_STRING = re.compile(r'"((?:[^"\\\r\n]|\\[^\r\n]?)*+)"?')
_FIELD = re.compile(
    rf"(?<![^\r\n])[ \t]*+(?P<keyword>msgid|msgstr)(?:\[\d+\])?(?:\s*+{_STRING.pattern})++"
)
_ESCAPE = re.compile(r"\\(.?)")
_INLINE = re.compile(
    RST_INLINE
    + r"""
    | (?P<code_placeholder> %(?:\(\w+\)|\d+\$)?[-+\#0]?\d{0,3}(?:\.\d+)?l{0,2}[sdifrux]
                          | [%$]?\{[\w.:!]*\} )
    | </?[A-Za-z][A-Za-z0-9]*+ (?:\ [^<>]*+)? /?>
    """,
    re.VERBOSE,
)

cut = cut_after(r"[\r\n](?=msgid \")")


def read(source: str) -> list[Paragraph]:
    builder = ParagraphBuilder()
    original = None
    for field in _FIELD.finditer(source):
        strings = list(_STRING.finditer(source, *field.span()))
        message = "".join(string[1] for string in strings)
        if field["keyword"] == "msgid":
            original = message
        # The header translates nothing, and what is copied unchanged is code or a name.
        elif original not in ("", message):
            for string in strings:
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
