"""XML: the statutes of e-Gov by their schema, and other documents by their shape."""

from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.elements import ElementReader, ElementRole, roles
from kotobako.text.paragraphs import Kind, Paragraph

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
    # The table of contents repeats the headings, and its 附則 opens nothing.
    listing="toc",
)
# Names that XHTML, DocBook, DITA, JATS and TEI agree on.
_OTHER = roles(
    inline="a b i u em strong span emphasis link ulink xref ph term hi ruby rb sup sub",
    code="code literal tt kbd samp filename command option varname codeph filepath uri math",
    hidden="rt rp rtc",
    block="p para simpara li listitem div section footnote note",
    heading="title h1 h2 h3 h4 h5 h6",
    quotation="blockquote lq",
    cell="td th entry",
    listing="pre programlisting screen synopsis codeblock script style",
) | {"br": ElementRole.BREAK}


def read(source: str) -> list[Paragraph]:
    builder = ParagraphBuilder()
    if "<LawBody" in source or "<ParagraphSentence" in source:
        elements = ElementReader(builder, _STATUTE, ElementRole.BLOCK, Kind.BODY)
    else:
        elements = ElementReader(builder, _OTHER, ElementRole.UNKNOWN, Kind.BODY)
    elements.feed(source)
    elements.finish()
    return builder.paragraphs


MARKUP = Markup(
    "xml",
    suffixes=(".xml", ".dita"),
    language_ids=("xml", "docbk"),
    reader=read,
    comment_openers=("<!--",),
    editing=Editing(signs="<&"),
)
