"""Re:VIEW, as its format guide describes it and its compiler reads it."""

import re
from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.annotations import Apparatus
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import LINE, cut_at, read_through
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.paragraphs import Hold, Kind, Paragraph


def _by_name(**names: str) -> dict[str, str]:
    return {name: role for role, listed in names.items() for name in listed.split()}


_INLINE_ROLES = _by_name(
    text="""b i u em strong ami bou tcy big small sup sub ins del abbr acronym cite dfn q balloon
        idx""",
    code="code tt tti ttb kbd samp var m w wb",
    key="""chap chapref title img imgref list table eq bib hd sec secref sectitle column pageref
        labelref ref recipe uchar""",
    omitted="fn endnote hidx comment raw embed dtp icon include",
    # The two parts of these are parted by a comma.
    ruby="ruby",
    keyword="kw",
    link="href",
    line_break="br",
)
_BODIES = _by_name(
    text="""read lead note memo tip info warning important caution notice box centering flushright
        address talk bpo""",
    quotation="quote blockquote doorquote bibpaper",
    table="table emtable",
    omitted="""list listnum emlist emlistnum source cmd image indepimage numberlessimage imgtable
        graph texequation comment embed terminal program output""",
)
_PRINTED_ARGUMENT = {
    name: index
    for index, names in enumerate(
        [
            "emlist emlistnum cmd emtable box note memo tip info warning important caution notice",
            """list listnum table imgtable image indepimage numberlessimage texequation footnote
            endnote""",
            "graph",
        ]
    )
    for name in names.split()
}
_HEADING = lazy_pattern(r"=++(?=[\[\s{])(?:\[.+?\])?(?:\{.+?\})?")
_COMMAND = lazy_pattern(r"//(?P<name>[a-z]*+)")
_ARGUMENT = lazy_pattern(r"\[((?:[^\]\\]|\\.)*+)\]")
_ITEM = lazy_pattern(r"\s++(?:\*++|\d++\.)|(?P<term>\s*+:\s)")
_RULE = lazy_pattern(r"[-={}]{12}")
# A cell's first full stop is not printed, so that one alone makes an empty cell.
_CELL = lazy_pattern(r"(?<![^\t])\.?([^\t]*+)")
_INLINE = lazy_pattern(
    r"""(?x) @<(?P<name>\w++)> (?: \{ (?P<braced>(?:[^}\\]|\\.){0,1000}+) \}
                               | (?P<fence>[$|]) (?P<fenced>.+?) (?P=fence) )
    | \\(?=\])"""
)
_ESCAPE = lazy_pattern(r"\\(?=[\\},\]])(.)")
_COMMA = lazy_pattern(r"(?<!\\),\s*")


def read(source: str) -> list[Paragraph]:
    reader = _ReviewReader(source)
    read_through(reader.fresh_starts())
    return reader.builder.paragraphs


class _ReviewReader:
    def __init__(self, source: str) -> None:
        self.builder = ParagraphBuilder()
        self._source = source
        self._bodies: list[str] = []
        """The role of each open block. That of a command which a project adds is "unknown"."""
        self._in_item = False

    def fresh_starts(self) -> Iterator[int]:
        """Reads the source, and gives the offsets from which a new reader would read the same."""
        for line in LINE.finditer(self._source):
            text = line[1].rstrip()
            self._read_line(text, line.start())
            if not text and not self._bodies:
                yield line.end()
        self._finish()

    def _read_line(self, text: str, start: int) -> None:
        body = self._bodies[-1] if self._bodies else "text"
        if text.startswith("//}"):
            self._finish()
            del self._bodies[-1:]
        elif body == "omitted":
            pass
        elif not text or text.startswith("#@"):
            self._finish()
        elif body == "table":
            for cell in () if _RULE.match(text) else _CELL.finditer(text):
                self._add(start + cell.start(1), start + cell.end(1))
                self.builder.finish(Kind.CELL)
        elif command := _COMMAND.match(text):
            self._read_command(command, start)
        elif heading := _HEADING.match(text):
            self._add_paragraph(start + heading.end(), start + len(text), Kind.HEADING)
        elif item := _ITEM.match(text):
            self._finish()
            self._add_line(start + item.end(), start + len(text))
            if item["term"]:
                self._finish()
            self._in_item = True
        else:
            if self._in_item and not text[0].isspace():
                self._finish()
            self._add_line(start, start + len(text))

    def _read_command(self, command: re.Match[str], start: int) -> None:
        self._finish()
        name, arguments = command["name"], list(_ARGUMENT.finditer(command.string))
        if (index := _PRINTED_ARGUMENT.get(name, len(arguments))) < len(arguments):
            first, last = arguments[index].span(1)
            self._add_paragraph(start + first, start + last, self._kind)
        if command.string.endswith("{"):
            self._bodies.append(_BODIES.get(name, "unknown"))

    def _add_paragraph(self, start: int, end: int, kind: Kind) -> None:
        self._finish()
        self._add(start, end)
        self.builder.finish(kind)

    def _add_line(self, start: int, end: int) -> None:
        self._add(start, end)
        self.builder.soft_break(end)

    def _add(self, start: int, end: int) -> None:
        if self._bodies[-1:] == ["unknown"]:
            self.builder.hold(start, end, Hold.UNKNOWN)
        for inline in _INLINE.finditer(self._source, start, end):
            self.builder.add(self._source[start : inline.start()], start)
            start = inline.end()
            if inline["name"]:
                self._read_inline(inline)
        self.builder.add(self._source[start:end], start)

    def _read_inline(self, inline: re.Match[str]) -> None:
        start, end = inline.span("fenced" if inline["fence"] else "braced")
        comma = _COMMA.search(self._source, start, end)
        match _INLINE_ROLES.get(inline["name"], "unknown"):
            case "omitted":
                pass
            case "line_break":
                self.builder.finish(self._kind)
            case "key":
                self.builder.add_key(*inline.span())
            case "ruby" if comma:
                self._add_unescaped(start, comma.start())
            case "keyword" if comma:
                self._add_unescaped(start, comma.start())
                self.builder.substitute("（", *comma.span())
                self._add_unescaped(comma.end(), end)
                self.builder.substitute("）", end, end + 1)
            case "link" if comma:
                if self._source.startswith("http", start):
                    self.builder.link_elsewhere(*inline.span())
                self._add_unescaped(comma.end(), end)
            case "code" | "link":
                self._add_unescaped(start, end, opaque=True)
            case role:
                self._add_unescaped(start, end)
                if role == "unknown":
                    self.builder.hold(start, end, Hold.UNKNOWN)

    def _add_unescaped(self, start: int, end: int, opaque: bool = False) -> None:
        for escape in _ESCAPE.finditer(self._source, start, end):
            self.builder.add(self._source[start : escape.start()], start, opaque)
            start = escape.start(1)
        self.builder.add(self._source[start:end], start, opaque)

    @property
    def _kind(self) -> Kind:
        return Kind.QUOTATION if self._bodies[-1:] == ["quotation"] else Kind.BODY

    def _finish(self) -> None:
        self.builder.finish(self._kind)
        self._in_item = False


MARKUP = Markup(
    "review",
    suffixes=(".re",),
    language_ids=("review",),
    reader=read,
    cut=cut_at(lambda source: _ReviewReader(source).fresh_starts()),
    comment_openers=("#@#", "#@"),
    apparatus=Apparatus(
        sign="@<(?:fn|endnote)>|//(?:footnote|endnote)",
        inert=r"#@#.*",
        note_mark=r"@<(?:fn|endnote)>\{(?P<key>[^{}]{1,80})\}",
        note=r"//(?:footnote|endnote)\[(?P<key>[^\[\]]{1,80})\]\[(?P<text>[^\r\n]{1,400})\]",
    ),
    editing=Editing(
        signs="@<>{}[]\\$|\t",
        held={Hold.RUBY: lazy_pattern(r"@<ruby>.[^,\r\n]{0,100}+")},
        # A heading is named by its path: chapter|section|subsection.
        links=lazy_pattern(
            r"(?:@<(?:hd|sec|secref|sectitle|column)>[{$|]|\|)([^|{}$\r\n]++)(?=[|}$])"
        ),
        headings_are_anchors=True,
    ),
)
