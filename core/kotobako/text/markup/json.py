"""Locale files in JSON, whose string values are the prose."""

from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.embedded import EmbeddedText
from kotobako.text.markup.json_strings import string_values
from kotobako.text.markup.messages import IDENTIFYING_KEYS, read_message
from kotobako.text.paragraphs import Hold, Paragraph

_IDENTIFIER = lazy_pattern(rf'"{IDENTIFYING_KEYS}"\s*:\s*"(?:[^"\\\r\n]|\\.)*+')


def read(source: str) -> Iterator[Paragraph]:
    for _, span in string_values(source):
        value = EmbeddedText(source)
        value.add_escaped(span)
        yield from read_message(value)


MARKUP = Markup(
    "json",
    suffixes=(".json", ".jsonc", ".arb"),
    language_ids=("json", "jsonc"),
    reader=read,
    comment_openers=("//", "/*"),
    editing=Editing(signs='"\\\t{}<>%$@|`', held={Hold.KEY: _IDENTIFIER}),
    is_discovered=False,
)
