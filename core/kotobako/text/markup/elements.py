"""The tags of HTML and XML, read as tolerantly as half-typed text needs."""

import re
from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.paragraphs import Kind


class ElementRole(Enum):
    INLINE = auto()
    CODE = auto()
    HIDDEN = auto()
    """Left out, while the paragraph goes on around it: a ruby reading."""
    COLUMN = auto()
    """Follows what came before it after a space."""
    PROVISION = auto()
    """A column that ends the paragraph."""
    BREAK = auto()
    """Has no content, and ends the paragraph."""
    BLOCK = auto()
    HEADING = auto()
    QUOTATION = auto()
    CELL = auto()
    LISTING = auto()
    SCRIPT = auto()
    """Neither prose nor markup, up to its end tag."""
    UNKNOWN = auto()
    """Inline if it has text beside it, and otherwise a block."""


def roles(**names: str) -> dict[str, ElementRole]:
    """A vocabulary, from the space-separated element names of each role."""
    return {
        name: ElementRole[role.upper()] for role, listed in names.items() for name in listed.split()
    }


class _Element(NamedTuple):
    name: str
    role: ElementRole
    kind: Kind
    is_code: bool
    is_hidden: bool


_MARKUP = lazy_pattern(r"""(?xs)
      <(?P<slash>/?) (?P<name>[^\W\d][\w:.-]*+) (?=[\s/>])
        (?: =\s*+"[^"]*+" | =\s*+'[^'<]*+' | [^<>] )*+ >
    | <!-- (?:-?>|.*?(?:-->|\Z))
    | <!\[CDATA\[ (?P<data>.*?) (?:\]\]>|\Z)
    | <\? .*? (?:\?>|\Z)
    | <![A-Za-z] (?: "[^"]*+" | [^<>] )*+ >? | (?<=[>\r\n])\]>
    | (?P<entity> &\#?\w{1,32}; )
    """)
_TEXT_AHEAD = lazy_pattern(r"\s*+[^<]")
_KINDS = {
    ElementRole.HEADING: Kind.HEADING,
    ElementRole.QUOTATION: Kind.QUOTATION,
    ElementRole.CELL: Kind.CELL,
}
_WITHIN_PARAGRAPH = (ElementRole.INLINE, ElementRole.CODE, ElementRole.HIDDEN, ElementRole.COLUMN)


class ElementReader:
    """Gives a builder the text of elements, each according to its role."""

    def __init__(
        self,
        builder: ParagraphBuilder,
        vocabulary: Mapping[str, ElementRole],
        default: ElementRole,
        kind: Kind,
    ) -> None:
        self._builder = builder
        self._vocabulary = vocabulary
        self._default = default
        self._open = [_Element("", ElementRole.BLOCK, kind, False, False)]
        self._open_names: Counter[str] = Counter()

    def feed(self, source: str, offset: int = 0) -> None:
        position = 0
        while markup := _MARKUP.search(source, position):
            self.add(source[position : markup.start()], offset + position)
            position = markup.end()
            if markup["name"]:
                position = self._tag(markup, offset)
            elif markup["entity"]:
                self._entity(markup[0], offset + markup.start())
            elif markup["data"]:
                self.add(markup["data"], offset + markup.start("data"))
        self.add(source[position:], offset + position)

    def add(self, text: str, start: int, opaque: bool = False) -> None:
        if text and not self._open[-1].is_hidden:
            self._builder.add_lines(text, start, opaque or self._open[-1].is_code)

    def finish(self) -> None:
        self._builder.finish(self._open[-1].kind)

    def _entity(self, entity: str, start: int) -> None:
        from html import unescape

        text = unescape(entity)
        if text.endswith(";") and text != ";":
            # One that the document declares is never expanded: it may name a file, or itself.
            self.add(entity, start, opaque=True)
        elif not self._open[-1].is_hidden:
            text = " " if text.isspace() else text
            self._builder.substitute(text, start, start + len(entity), self._open[-1].is_code)

    def _tag(self, tag: re.Match[str], offset: int) -> int:
        """Returns where to read on."""
        name = tag["name"].lower()
        role = self._vocabulary.get(name, self._default)
        if role is ElementRole.UNKNOWN and not self._builder.is_empty:
            role = ElementRole.INLINE
        if tag["slash"]:
            self._close(name, tag)
            return tag.end()
        if role in (ElementRole.COLUMN, ElementRole.PROVISION):
            self._builder.space(offset + tag.start(), offset + tag.end())
        elif role not in _WITHIN_PARAGRAPH:
            self.finish()
        if role is ElementRole.BREAK or tag[0].endswith("/>"):
            return tag.end()
        if role is ElementRole.SCRIPT:
            end_tag = re.compile(f"</{name}", re.IGNORECASE).search(tag.string, tag.end())
            if end_tag:
                return end_tag.start()
        self._enter(name, role)
        return len(tag.string) if role is ElementRole.SCRIPT else tag.end()

    def _enter(self, name: str, role: ElementRole) -> None:
        _, _, kind, is_code, is_hidden = self._open[-1]
        if kind is not Kind.QUOTATION:
            kind = _KINDS.get(role, kind)
        is_hidden = is_hidden or role in (
            ElementRole.HIDDEN,
            ElementRole.LISTING,
            ElementRole.SCRIPT,
        )
        self._open.append(
            _Element(name, role, kind, is_code or role is ElementRole.CODE, is_hidden)
        )
        self._open_names[name] += 1

    def _close(self, name: str, tag: re.Match[str]) -> None:
        """Closes whatever was left open inside the element too."""
        if not self._open_names[name] and self._vocabulary.get(name) is ElementRole.BLOCK:
            self.finish()
        while self._open_names[name]:
            element = self._open[-1]
            if element.role not in _WITHIN_PARAGRAPH and not (
                element.role is ElementRole.UNKNOWN and _TEXT_AHEAD.match(tag.string, tag.end())
            ):
                self.finish()
            self._open.pop()
            self._open_names[element.name] -= 1
            if element.name == name:
                break
