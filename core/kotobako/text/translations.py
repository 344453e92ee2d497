"""What the files of translators have in common."""

from typing import NamedTuple

from kotobako.text.paragraphs import Paragraph

PLACEHOLDERS_AND_TAGS = r"""
      (?P<code_placeholder> %(?:\(\w+\)|\d+\$)?[-+\#0]?\d{0,3}(?:\.\d+)?l{0,2}[sdifrux@]
                          | \{\{[\w.\ ]*\}\} | [%$]?\{[\w.:!]*\} )
    | </?[A-Za-z][A-Za-z0-9]*+ (?:\ [^<>]*+)? /?>
    """
"""What a program's messages hold besides prose, as part of a verbose pattern."""


class TranslationUnit(NamedTuple):
    """One text of a translation memory."""

    sides: list[list[Paragraph]]
    """The text in each language, in the file's order. An untranslated side is empty."""
    is_fuzzy: bool
    """Whether the translation is marked as still needing review."""


def text_of(side: list[Paragraph]) -> str:
    return "\n".join(paragraph.text for paragraph in side)
