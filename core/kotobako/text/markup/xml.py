"""XML: the statutes of e-Gov by their schema, and other documents by their shape."""

from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import cut_at, read_through
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.elements import RUBY_ELEMENT, ElementReader, ElementRole, roles
from kotobako.text.markup.templates import TEMPLATE_CODE
from kotobako.text.markup.unknown import with_sentences_free
from kotobako.text.paragraphs import Hold, Kind, Paragraph

_ITEMS = ["item", "class", *(f"subitem{depth}" for depth in range(1, 11))]
# A provision comes out as it is printed: its number, a space, and its sentences.
_STATUTE = roles(
    inline="paragraph sentence ruby line sup sub quotestruct articletitle",
    column=" ".join(["column paragraphnum", *(f"{item}title" for item in _ITEMS)]),
    provision=" ".join(f"{item}sentence" for item in ["paragraph", *_ITEMS]),
    hidden="rt",
    code="arithformula",
    heading="lawtitle parttitle chaptertitle sectiontitle subsectiontitle divisiontitle",
    cell="tablecolumn tableheadercolumn",
    quotation="newprovision",
    # The table of contents repeats the headings, and its 附則 must not start a new scope.
    listing="toc",
)
# Names that XHTML, DocBook, DITA, JATS and TEI agree on.
_OTHER = roles(
    inline="""a b i u em strong span emphasis link ulink xref ph term quote uicontrol guilabel hi
        ruby rb sup sub""",
    code="code literal tt kbd samp filename command option varname codeph filepath uri math",
    hidden="rt rp rtc",
    block="p para simpara li listitem div section footnote note shortdesc caption dd",
    heading="title h1 h2 h3 h4 h5 h6",
    quotation="blockquote lq",
    cell="td th entry",
    listing="pre programlisting screen synopsis codeblock script style",
    break_="br",
)
_STATUTE_START = lazy_pattern(
    r"<(?:Law[ >]|LawBody|ParagraphSent|Article(?:Caption|Title)"
    r"|(?:Article|Paragraph) (?:Num|Delete|Hide)=)"
)


def read(source: str) -> list[Paragraph]:
    builder = ParagraphBuilder()
    read_through(_fresh_starts(source, builder))
    return list(map(with_sentences_free, builder.paragraphs))


def _fresh_starts(source: str, builder: ParagraphBuilder) -> Iterator[int]:
    """A statute's own tags tell where it starts, in the whole file and in any part of it."""
    statute = _STATUTE_START.search(source)
    start = statute.start() if statute else len(source)
    elements = ElementReader(builder, _OTHER, ElementRole.UNKNOWN, Kind.BODY)
    yield from elements.fresh_starts(source[:start])
    elements.finish()
    elements = ElementReader(builder, _STATUTE, ElementRole.BLOCK, Kind.BODY)
    for offset in elements.fresh_starts(source[start:], start):
        if _STATUTE_START.match(source, offset):
            yield offset
    elements.finish()


MARKUP = Markup(
    "xml",
    suffixes=(".xml", ".dita"),
    language_ids=("xml", "docbk"),
    reader=read,
    cut=cut_at(lambda source: _fresh_starts(source, ParagraphBuilder())),
    comment_openers=("<!--",),
    editing=Editing(
        signs="<>&\"'{}]\\",
        held={Hold.CODE: lazy_pattern(f"(?xs){TEMPLATE_CODE}"), Hold.RUBY: RUBY_ELEMENT},
    ),
)
