"""HTML, on its own or inside another markup."""

from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.elements import ElementReader, ElementRole, roles
from kotobako.text.paragraphs import Kind, Paragraph

VOCABULARY = roles(
    code="code kbd samp tt var math",
    hidden="rt rp rtc",
    block="""address article aside body button caption center dd details dialog div dl dt fieldset
        figcaption figure footer form head header html label legend li main menu nav ol option p
        section select summary table tbody tfoot thead tr ul""",
    heading="title h1 h2 h3 h4 h5 h6",
    quotation="blockquote",
    cell="td th",
    listing="pre svg",
    script="script style textarea",
) | {"br": ElementRole.BREAK, "hr": ElementRole.BREAK}


def element_reader(builder: ParagraphBuilder, kind: Kind = Kind.BODY) -> ElementReader:
    return ElementReader(builder, VOCABULARY, ElementRole.INLINE, kind)


def read(source: str) -> list[Paragraph]:
    builder = ParagraphBuilder()
    elements = element_reader(builder)
    elements.feed(source)
    elements.finish()
    return builder.paragraphs


MARKUP = Markup(
    "html",
    suffixes=(".html", ".htm", ".xhtml"),
    language_ids=("html", "xhtml"),
    reader=read,
    comment_openers=("<!--",),
    editing=Editing(signs="<&"),
)
