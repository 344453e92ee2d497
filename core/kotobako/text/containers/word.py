"""Word files, as they read with every tracked change accepted (ECMA-376 part 1, chapter 17).

python-docx opens the package. Its own `text` drops insertions, notes and the words under ruby.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsmap, qn

from kotobako.text.containers import Sheet
from kotobako.text.markup import word
from kotobako.text.paragraphs import Kind
from kotobako.text.scripts import is_wide
from kotobako.text.zipped import open_office_file

_VALUE, _ID = qn("w:val"), qn("w:id")
_NAMESPACES = {"w": nsmap["w"]}
_OFF = ("0", "false", "off")
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "br": "\n", "cr": "\n"}
# Deleted text, readings, properties, and a drawing's second copy for older programs.
_UNREAD = frozenset(["del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "Fallback"])
_NOTE_PARTS = {"footnoteReference": "/footnotes", "endnoteReference": "/endnotes"}
# Word saves the names of its built-in styles in English, whatever its language.
_STYLE_KINDS = {
    Kind.HEADING: re.compile(r"heading \d|(sub)*(title|section|chapter)|.*見出し.*|[章節項]"),
    Kind.QUOTATION: re.compile("(intense )?quote|block text|引用.*"),
}
_CODE_STYLE = re.compile(r".*(\bcode\b|verbatim|preformatted|コード).*|html (typewriter|keyboard)")
# Tables of contents and indexes, which only repeat the text's own headings and terms.
_LISTING_FIELD = re.compile(r"\s*(TOC|INDEX)\b", re.IGNORECASE)
_LISTING_STYLE = re.compile(r"(toc|index) \d|table of figures")
# Ruby as Word's equation field writes it: EQ \* jc2 \o\ad(\s\up 9(としょかん),図書館)
_RUBY_FIELD = re.compile(
    r"\s*EQ\b[^(]*\(\s*\\s\s*\\(?:up|do)[\s\d-]*\((?:\\.|[^\\)])*\)\s*[,;](?!\s*\\s)(.*)\)\s*",
    re.IGNORECASE | re.DOTALL,
)
# Many writers use no styles: their headings are short, and numbered or bold.
_TITLE = re.compile(r"[^。\n]{0,40}[^。．.:：、，\s]\s*")
_NUMBERED = re.compile(r"\s*(?:第\s*\w{1,3}?\s*[編部章節]|\d+(?:[.．]\d+)+[.．]?)\s")
_LINE_BREAKS = re.compile(r"(?<=([^\n]))\n+(?=(.))")


def read(path: Path) -> Iterator[Sheet]:
    open_office_file(path).close()
    document = docx.Document(str(path))
    source = "".join(_DocxReader(document).lines(document.element))
    yield Sheet(source, list(word.MARKUP.read(source)))


@dataclass
class _Field:
    instruction: str = ""
    has_result: bool = False

    @property
    def shows_text(self) -> bool:
        is_replaced = _LISTING_FIELD.match(self.instruction) or self.ruby_base
        return self.has_result and not is_replaced

    @property
    def ruby_base(self) -> str:
        ruby = _RUBY_FIELD.fullmatch(self.instruction)
        return re.sub(r"\\(.)", r"\1", ruby[1]) if ruby else ""


class _DocxReader:
    def __init__(self, document: Any) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in document.styles.element}
        self._notes = {
            (reference, note.get(_ID)): note
            for relationship in document.part.rels.values()
            for reference, part in _NOTE_PARTS.items()
            if relationship.reltype.endswith(part) and not relationship.is_external
            for note in parse_xml(relationship.target_part.blob)
        }
        self._fields: list[_Field] = []

    def lines(self, parent: Any, kind: Kind = Kind.BODY) -> Iterator[str]:
        for element in parent.iterchildren("{*}*"):
            name = _name(element)
            if name == "p":
                yield from self._paragraph(element, kind)
            elif name not in _UNREAD:
                yield from self.lines(element, Kind.CELL if name == "tc" else kind)

    def _paragraph(self, paragraph: Any, kind: Kind) -> Iterator[str]:
        """A paragraph's line of text, then the lines of its text boxes and notes."""
        attached: list[Any] = []
        text = "".join(self._pieces(paragraph, attached)).replace("``", "")
        text = _LINE_BREAKS.sub(lambda gap: "" if any(map(is_wide, gap.groups())) else " ", text)
        styles = self._styles_of(paragraph, "w:pPr/w:pStyle")
        if _is_named(styles, _LISTING_STYLE):
            text = ""
        elif _is_named(styles, _CODE_STYLE):
            text = word.as_code(text)
        if kind is Kind.BODY and _looks_like_heading(paragraph, text):
            kind = Kind.HEADING
        yield word.source_line(text, _kind(paragraph, styles) or kind)
        for container in attached:
            yield from self.lines(container)

    def _pieces(self, parent: Any, attached: list[Any]) -> Iterator[str]:
        for element in parent.iterchildren("{*}*"):
            match name := _name(element):
                case "r":
                    yield self._run(element, attached)
                case "t" | "instrText" if self._fields and not self._fields[-1].has_result:
                    self._fields[-1].instruction += element.text or ""
                case "t":
                    yield self._shown(element.text or "")
                case "fldChar":
                    yield self._field_mark(element.get(qn("w:fldCharType")))
                case "fldSimple":
                    self._fields.append(_Field(element.get(qn("w:instr"), ""), has_result=True))
                    yield from self._pieces(element, attached)
                    yield self._field_mark("end")
                case "oMath":
                    formula = "".join(text.text or "" for text in element.iter("{*}t"))
                    yield self._shown(word.as_code(formula))
                case "txbxContent":
                    attached.append(element)
                case _ if name in _NOTE_PARTS:
                    # Taken out, so that a note is read once, even one that refers to itself.
                    note = self._notes.pop((name, element.get(_ID)), None)
                    attached += [] if note is None else [note]
                case _ if name in _CHARACTERS:
                    yield self._shown(_CHARACTERS[name])
                case _ if name not in _UNREAD:
                    yield from self._pieces(element, attached)

    def _run(self, run: Any, attached: list[Any]) -> str:
        text = "".join(self._pieces(run, attached))
        if _is_on(run, "w:rPr/w:vanish"):
            return ""
        is_code = _is_named(self._styles_of(run, "w:rPr/w:rStyle"), _CODE_STYLE)
        return word.as_code(text) if is_code else text

    def _field_mark(self, mark: str) -> str:
        if mark == "begin":
            self._fields.append(_Field())
        elif self._fields and mark == "separate":
            self._fields[-1].has_result = True
        elif self._fields:
            return self._shown(self._fields.pop().ruby_base)
        return ""

    def _shown(self, text: str) -> str:
        return text if all(field.shows_text for field in self._fields) else ""

    def _styles_of(self, element: Any, path: str) -> list[Any]:
        """An element's style, then the styles that it is based on."""
        styles: list[Any] = []
        style = self._styles.get(_value(element, path) or "")
        while style is not None and style not in styles:
            styles.append(style)
            style = self._styles.get(_value(style, "w:basedOn") or "")
        return styles


def _kind(paragraph: Any, styles: list[Any]) -> Kind | None:
    levels = (_value(each, "w:pPr/w:outlineLvl") for each in (paragraph, *styles))
    # Level 9 is body text.
    if next(filter(None, levels), "9") != "9":
        return Kind.HEADING
    return next((kind for kind, names in _STYLE_KINDS.items() if _is_named(styles, names)), None)


def _looks_like_heading(paragraph: Any, text: str) -> bool:
    if not _TITLE.fullmatch(text):
        return False
    runs = paragraph.findall("w:r[w:t]", _NAMESPACES)
    is_bold = bool(runs) and all(_is_on(run, "w:rPr/w:b") for run in runs)
    return is_bold or _NUMBERED.match(text) is not None


def _is_on(element: Any, path: str) -> bool:
    return _value(element, path) not in (None, *_OFF)


def _is_named(styles: list[Any], names: re.Pattern[str]) -> bool:
    return any(names.fullmatch((_value(style, "w:name") or "").lower()) for style in styles)


def _value(element: Any, path: str) -> str | None:
    found = element.find(path, _NAMESPACES)
    return None if found is None else str(found.get(_VALUE, ""))


def _name(element: Any) -> str:
    return str(element.tag.rpartition("}")[2])
