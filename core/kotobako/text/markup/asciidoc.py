"""AsciiDoc, as Asciidoctor reads it."""

from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.annotations import BRACKETED, Apparatus
from kotobako.text.markup.asciidoc_tables import AsciidocTable
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import BLANK_LINE, LINE, cut_at, read_through
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.inline import without_inline_markup
from kotobako.text.paragraphs import Hold, Kind, Paragraph

_VERBATIM_DELIMITER = lazy_pattern(r"([-./+])\1{3,}+|```(?!`)[\w+-]*")
_DELIMITER = lazy_pattern(r"([=*_])\1{3,}+|--|[|,:!]={3,}")
# Exactly four of these signs open a block, and never underline a title.
_UNDERLINE = lazy_pattern(r"(?!.{4}$)([-=~^+])\1++")
_ATTRIBUTES = lazy_pattern(r"\[\[.*\]\]|\[(?P<style>\w*+(?!=))?[^\]]*+\]")
_BEFORE_BLOCK = lazy_pattern(r"$|\[.*\]$|\.[^\s.]|//|:!?\w[\w-]*+!?:")
_NO_PROSE = lazy_pattern(r"[a-z][\w-]*+::(?!\s)[^\[]*+\[.*\]|\+|'{3,}|<<<")
_ATTRIBUTE_ENTRY = lazy_pattern(r":!?\w[\w-]*+!?:(?:\s.*)?")
_IMAGE_TEXT = lazy_pattern(r'image::[^\[]*+\[(?:alt=)?"?([^\[\],="]++)(?!=)')
_TITLE = lazy_pattern(r"(?:={1,6}|#{1,6})[ \t]+|\.(?=[^\s.])")
_MARKER = lazy_pattern(r"""(?x)\s*+ (?: [-*.•]++ | \d+\. | <(?:\d+|\.)> ) [ \t]+ (?:\[[ x*]\]\ )?
    | (?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):\s""")
_TERM_END = lazy_pattern(r"(?<=[^\s:])(?::{2,4}|;;)(?: |$)")
_TABLE_SIGNS = "|,:!"
_CELL_START = lazy_pattern(r"(?:(?<!\S)[\d.+*<^>]{0,8}[adehlms]?)?(?<!\\)\|")
_FIRST_ROW_APART = lazy_pattern(rf"[^\r\n]++(?:\r\n?+|\n)[^\r\n]++{BLANK_LINE}\s*+\S{{0,9}}\|")
_CODE_STYLES = ("source", "listing", "literal", "stem", "latexmath", "asciimath", "pass", "comment")
_PROSE_STYLES = lazy_pattern(
    """(?x) | NOTE|TIP|IMPORTANT|WARNING|CAUTION|quote|verse|sidebar|example|abstract|partintro
    |normal|lead|description|horizontal|qanda|glossary|discrete|float|preface|appendix|colophon
    |dedication|square|circle|disc|none|unstyled|arabic|(lower|upper)(alpha|roman)|tabs"""
)
_INLINE = lazy_pattern(r"""(?x)
      \\ (?P<literal_escaped>[*_`+\#\[{<|])
    | `{1,2} \+? (?P<code_monospace>[^`]+?) \+? `{1,2}
    | \+{2,3} (?P<code_passthrough>[^+]++) \+{2,3}
    | (?P<code_attribute> \{\w[\w-]*+(?::[^{}]*+)?\} )
    | (?:pass|stem|latexmath|asciimath|kbd): [a-z,]{0,20} \[ (?P<code_macro>[^\[\]]*+) \]
    | (?:image|icon|anchor|indexterm): (?!\s) [^\[]{0,300}+ \[ [^\[\]]*+ \]
    | (?:https?:|ftp:|link:|mailto:|xref:|btn:) [^\s\[]{0,300}+ \[ (?P<link>[^\[\]^]++) \^? \]
    | (?:link:|mailto:|xref:|(?=https?:)) (?P<code_target>[^\s\[]{1,300}+) \[\]
    | footnote: [\w-]{0,60}+ \[ (?P<note>(?:[^\[\]]++|\[[^\[\]]*+\])*+) \]
    | << [^<>,]++ ,\s*+ (?P<reference>[^<>]++) >>
    | (?P<key_reference> << [^<>]++ >> )
    | \[\[ [^\[\]]++ \]\] | \(\(\( [^()]++ \)\)\) | \(\( (?P<indexed>[^()]++) \)\)
    | \[ [.\#]? [A-Za-z][A-Za-z0-9.\ -]*+ \] (?=[\#*_`])
    | \*\* (?P<strong>[^*]++) \*\* | __ (?P<emphasis>[^_]++) __ | \#\# (?P<marked>[^\#]++) \#\#
    | (?<![A-Za-z0-9])
      (?: \* (?P<strong_word>[^*\s][^*]*+) \* | _ (?P<emphasis_word>[^_\s][^_]*+) _
        | \# (?P<marked_word>[^\#\s][^\#]*+) \# | \+ (?P<code_word>[^+\s][^+]*+) \+ )
      (?<!\s.) (?![A-Za-z0-9])
    """)


def read(source: str) -> list[Paragraph]:
    reader = _AsciidocReader(source)
    read_through(reader.fresh_starts())
    return without_inline_markup(reader.builder.paragraphs, _INLINE)


class _AsciidocReader:
    def __init__(self, source: str) -> None:
        self.builder = ParagraphBuilder()
        self._source = source
        self._lines: Iterator[tuple[str, int]] = (
            (line[1].rstrip(), line.start()) for line in LINE.finditer(source)
        )
        self._blocks = [("", Kind.BODY, "")]
        """The open delimiters, each with the kind and the style of its content."""
        self._tables: list[AsciidocTable] = []
        self._attributes: list[str] = []
        """The attribute lines of the coming block. A title or blank lines may follow them."""
        self._style = ""
        self._title_length = 0
        """The length of a lone line just read, which an underline would make a title."""

    def fresh_starts(self) -> Iterator[int]:
        """Reads the source, and gives the offsets from which a new reader would read the same."""
        follows_blank = False
        for text, start in self._lines:
            if follows_blank and len(self._blocks) == 1 and not self._attributes:
                yield start
            follows_blank = not text
            title_length, self._title_length = self._title_length, 0
            if title_length and abs(len(text) - title_length) <= 1 and _UNDERLINE.fullmatch(text):
                self.builder.hold(0, start, Hold.LAYOUT)
                self.builder.finish(Kind.HEADING)
            elif _VERBATIM_DELIMITER.fullmatch(text):
                self._skip_to("```" if text.startswith("`") else text)
            elif _DELIMITER.fullmatch(text):
                self._delimit(text, start)
            elif attributes := _ATTRIBUTES.fullmatch(text):
                style = attributes["style"] or self._style
                self._finish()
                self._style = style
                self._attributes.append(text)
            elif _ATTRIBUTE_ENTRY.fullmatch(text):
                self._finish()
                while text.endswith(" \\"):
                    text, _ = next(self._lines, ("", 0))
            elif not text and self._style in _CODE_STYLES:
                continue
            elif not text or _NO_PROSE.fullmatch(text):
                self._finish()
                if alt := _IMAGE_TEXT.match(text):
                    self.builder.add_image_text(alt[1], start + alt.start(1), self._kind)
            elif not text.startswith("//"):
                self._read_text(text, start)
            if self._attributes and not _BEFORE_BLOCK.match(text):
                self._attributes.clear()
        self._finish()

    def _delimit(self, delimiter: str, start: int) -> None:
        style = self._style
        self._finish()
        open_delimiter, kind, outer_style = self._blocks[-1]
        inner_style = style if _PROSE_STYLES.fullmatch(outer_style) else outer_style
        if delimiter == open_delimiter:
            if self._blocks.pop()[0][0] in _TABLE_SIGNS:
                self._tables.pop()
        elif style in _CODE_STYLES:
            self._skip_to(delimiter)
        elif delimiter[0] in _TABLE_SIGNS:
            self._blocks.append((delimiter, Kind.CELL, inner_style))
            is_apart = bool(_FIRST_ROW_APART.match(self._source, start))
            self._tables.append(AsciidocTable(delimiter, "".join(self._attributes), is_apart))
        elif delimiter.startswith("_") or style in ("quote", "verse"):
            self._blocks.append((delimiter, Kind.QUOTATION, inner_style))
        else:
            self._blocks.append((delimiter, kind, inner_style))

    def _read_text(self, text: str, start: int) -> None:
        column = 0
        if self._blocks[-1][0].startswith("|"):
            if self.builder.is_empty and text[0] in " \t" and not _CELL_START.search(text):
                # In a cell that holds blocks, an indented one is literal.
                self._style = "literal" if self._tables[-1].has_blocks else self._style
            for cell in _CELL_START.finditer(text):
                self._add(text[column : cell.start()], start + column)
                self._finish()
                self._tables[-1].open_cell(cell[0][:-1])
                column = cell.end()
        elif self.builder.is_empty and (title := _TITLE.match(text)):
            self.builder.add(text[title.end() :].rstrip("="), start + title.end())
            self.builder.finish(Kind.HEADING)
            return
        elif self._style in _CODE_STYLES:
            self._skip_to("")
            return
        elif marker := _MARKER.match(text):
            self._finish()
            column = marker.end()
        elif term_end := _TERM_END.search(text):
            self._finish()
            self._add(text[: term_end.start()], start)
            self._finish()
            self._style = "description"
            column = term_end.end()
        elif self.builder.is_empty and text[0] in " \t" and self._style != "description":
            self._skip_to("")
            return
        elif text.startswith("> "):
            self._style, column = "quote", 2
        elif self.builder.is_empty:
            self._title_length = len(text)
        self._add(text[column:].removesuffix(" +"), start + column)
        self.builder.soft_break(start + len(text))
        if not all(map(_PROSE_STYLES.fullmatch, (self._style, self._blocks[-1][2]))):
            self.builder.hold(start, start + len(text), Hold.UNKNOWN)
        if text.endswith(" +"):
            self.builder.finish(self._kind)

    def _add(self, text: str, start: int) -> None:
        self.builder.add(text, start)
        if self._tables and self._tables[-1].in_code:
            self.builder.hold(start, start + len(text), Hold.CODE)

    @property
    def _kind(self) -> Kind:
        return Kind.QUOTATION if self._style in ("quote", "verse") else self._blocks[-1][1]

    def _skip_to(self, closing: str) -> None:
        self._finish()
        for text, _ in self._lines:
            if text == closing:
                return

    def _finish(self) -> None:
        self.builder.finish(self._kind)
        self._style = ""


MARKUP = Markup(
    "asciidoc",
    suffixes=(".adoc", ".asciidoc"),
    language_ids=("asciidoc", "asciidoctor"),
    reader=read,
    cut=cut_at(lambda source: _AsciidocReader(source).fresh_starts()),
    comment_openers=("//",),
    apparatus=Apparatus(
        sign="footnote:",
        inert=r"//(?<![^\r\n]..).*",
        note_mark=rf"footnote:[\w-]{{0,80}}\[(?P<text>{BRACKETED})",
    ),
    editing=Editing(
        signs="`*|_#+^~<>[]{}=\\",
        delimiters="`*_#+",
        held={
            Hold.UNKNOWN: lazy_pattern(
                r"(?<![a-z])(?!(?:https?|ftp|link|mailto|xref|footnote|btn|image):)"
                r"[a-z]++:(?![\s:])[^\[\r\n。]{0,300}+\[[^\]]*+\]"
            ),
            # A role, an index term that shows, and the target of a macro.
            Hold.KEY: lazy_pattern(
                r"\[[^\[\]\r\n]++\][#*_`]|\(\([^()]++\)\)|(?:xref|link):[^\[\r\n]{0,300}+(?=\[)"
            ),
        },
        links=lazy_pattern(r"<<([^<>,\r\n]++)|xref:([^\[\r\n]{1,300}+)"),
        headings_are_anchors=True,
    ),
)
