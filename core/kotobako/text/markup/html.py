"""HTML, on its own or inside another markup."""

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.annotations import ABBR_ELEMENT, HTML_COMMENT, Apparatus
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import cut_at
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.elements import RUBY_ELEMENT, ElementReader, ElementRole, roles
from kotobako.text.markup.templates import TEMPLATE_CODE, without_template_code
from kotobako.text.paragraphs import Hold, Kind, Paragraph

VOCABULARY = roles(
    inline="""a abbr b bdi bdo big cite data del dfn em font i ins mark nobr noscript picture q rb
        ruby s small span strike strong sub sup time u""",
    empty="area base col embed img input link meta source track wbr",
    break_="br hr",
    value="option",
    code="code kbd samp tt var math",
    hidden="rt rp rtc",
    block="""address article aside body button caption center dd details dialog div dl dt fieldset
        figcaption figure footer form head header html label legend li main menu nav ol p
        section select summary table tbody tfoot thead tr ul""",
    heading="title h1 h2 h3 h4 h5 h6",
    quotation="blockquote",
    cell="td th",
    listing="pre svg",
    script="script style textarea",
)
# A page of a site generator may open with front matter.
_CODE = lazy_pattern(rf"(?xs) {TEMPLATE_CODE} | \[\[ [^\[\]]*+ \]\] | \A\s*--- .*? [\r\n]---")


def element_reader(builder: ParagraphBuilder, kind: Kind = Kind.BODY) -> ElementReader:
    return ElementReader(builder, VOCABULARY, ElementRole.CUSTOM, kind)


def read(source: str) -> list[Paragraph]:
    builder = ParagraphBuilder()
    elements = element_reader(builder)
    elements.feed(source)
    elements.finish()
    return without_template_code(builder.paragraphs)


MARKUP = Markup(
    "html",
    suffixes=(".html", ".htm", ".xhtml"),
    language_ids=("html", "xhtml"),
    reader=read,
    cut=cut_at(lambda source: element_reader(ParagraphBuilder()).fresh_starts(source)),
    comment_openers=("<!--",),
    apparatus=Apparatus(sign="<(?i:abbr)", inert=HTML_COMMENT, abbreviation=ABBR_ELEMENT),
    editing=Editing(
        signs="<>&\"'{}",
        held={Hold.CODE: _CODE, Hold.RUBY: RUBY_ELEMENT},
    ),
)
