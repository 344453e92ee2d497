"""Remarks that one name is short for another: 略称はX, 略してX, 通称X, Xと略される, XはYの略."""

import re
from collections.abc import Iterator

from kotobako.terminology.definitions.acronyms import english_spelling, is_acronym
from kotobako.terminology.definitions.brackets import QUOTED, Bracketed, unquoted
from kotobako.terminology.definitions.definition import Definition, Style
from kotobako.terminology.definitions.names import is_clipping, stands_for
from kotobako.terminology.definitions.phrases import phrase_before
from kotobako.terminology.definitions.units import LONGEST_NAME, LONGEST_PHRASE, Role, units_before
from kotobako.text.paragraphs import OPAQUE
from kotobako.text.spans import Span

_LABEL_FOLLOWS = re.compile(
    "(?P<cue>略称|通称|略(?<![省簡概]略)して|略(?<![^(、, ]略)(?=:))(?:は|を|として)?[、,:・ ]*"
    f"(?P<label>{QUOTED}|[A-Za-z0-9][\\w&/.-]*?(?: [A-Z][a-z]+)*|[^ ()「」、,。:]{{2,20}}?)"
    r"(?= ?(?:$|[()、,。]|\.(?![!-~])|で[あすも、]|だ|と[もい言呼すし称略表]|[がをは]|など))"
)
_LABEL_PRECEDES = re.compile(" ?と(?:も|よく|しばしば)?略(?:され|す|し|記|称)")
_SHORT_FOR = re.compile(
    " ?の(?:略(?:称|語|記)?|頭文字|頭字語|短縮形)(?=$|[。.、,)]|で|だ|を[と取])"
)
_TOPIC = re.compile("(?:とは|は|を)[、, ]*")
_PARTICLE = re.compile("(?<![でに])(?<!これ)(?<!そ)(?:のことを|[のはを])$")
_OFTEN = re.compile("(?:しばしば|よく|一般的?に|通常|単に|略して|[、, ])*$")


def remarks(paragraph: Bracketed) -> Iterator[Definition]:
    text = paragraph.text
    for match in _LABEL_FOLLOWS.finditer(text):
        label = unquoted(text, Span(*match.span("label")))
        is_set_off = label.start > match.start("label") or text[label.start - 1] in ":・"
        if is_set_off or _term_before(paragraph, label.end, label.start) == label:
            yield from _shortens(paragraph, label, Span(*match.span()), match["cue"] == "通称")
    for match in _LABEL_PRECEDES.finditer(text):
        if term := _term_before(paragraph, match.start()):
            start = term.start - (text[term.start - 1 : term.start] in ("「", "『", '"', "“"))
            yield from _shortens(paragraph, term, Span(start, match.end()))
    for match in _SHORT_FOR.finditer(text):
        yield from _short_for(paragraph, match)


def _shortens(
    paragraph: Bracketed, label: Span, remark: Span, needs_proof: bool = False
) -> Iterator[Definition]:
    """The label's long form is what the remark is about."""
    text, written = paragraph.text, label.of(paragraph.text)
    aside = paragraph.parentheses.around(remark.start)
    for end in _subject_ends(paragraph, remark.start, aside):
        long_form = phrase_before(paragraph, end, written)
        if long_form is None or len(long_form.of(text)) <= len(written):
            continue
        is_beside = aside is not None and end == aside.start
        is_short = _is_short_for(written, long_form.of(text))
        # 通称 may bring in a nickname for anything nearby, so it has to be the short one.
        if is_short or is_beside or not needs_proof:
            statement = Span(long_form.start, aside.end if aside else remark.end)
            yield Definition(label, long_form, statement, Style.APPOSED)
            return


def _subject_ends(paragraph: Bracketed, start: int, aside: Span | None) -> Iterator[int]:
    """Where the thing that a remark is about may end, likeliest first."""
    text = paragraph.text
    floor = max(start - LONGEST_PHRASE, aside.start + 1 if aside else 0)
    often = _OFTEN.search(text, max(floor, start - 20), start)
    end = often.start() if often else start
    before = text[floor:end]
    if particle := _PARTICLE.search(before):
        yield floor + particle.start()
    elif aside:
        yield aside.start
    elif before and not before.endswith(("。", ".", "その", "は", "を")):
        yield end
    elif floor == 0 and (topic := _first_topic(paragraph, 0, end)):
        # An encyclopedia's 長い形は、…である。略称はX。
        yield topic.start()


def _first_topic(paragraph: Bracketed, start: int, end: int) -> re.Match[str] | None:
    topics = _TOPIC.finditer(paragraph.text, start, end)
    outside = (topic for topic in topics if not paragraph.parentheses.around(topic.start()))
    return next((topic for topic in outside if topic[0][0] != "を"), None)


def _short_for(paragraph: Bracketed, match: re.Match[str]) -> Iterator[Definition]:
    """XはYの略, and X(Yの略)."""
    text = paragraph.text
    aside = paragraph.parentheses.around(match.start())
    floor = max(match.start() - LONGEST_PHRASE, 0)
    if aside:
        label_end, start = aside.start, aside.start + 1
    elif topic := _first_topic(
        paragraph, max(text.rfind("。", floor, match.start()) + 1, floor), match.start()
    ):
        label_end, start = topic.span()
    else:
        return
    label = _term_before(paragraph, label_end)
    if label is None or match.start() - start > LONGEST_PHRASE:
        return
    long_form = unquoted(text, Span(start, match.start()))
    written, name = label.of(text), long_form.of(text)
    is_spelt = english_spelling(text, long_form, written)
    if not is_spelt and any(mark in name for mark in "、。"):
        return
    if len(name) > len(written):
        statement = Span(label.start, aside.end if aside else match.end())
        yield Definition(label, long_form, statement, Style.APPOSED)


def _is_short_for(label: str, name: str) -> bool:
    return is_clipping(label, name) or (is_acronym(label) and stands_for(label, name))


def _term_before(paragraph: Bracketed, end: int, start: int | None = None) -> Span | None:
    """The compound or quotation that ends at `end`, looking no further left than `start`."""
    text = paragraph.text
    if text.endswith('"', 0, end):
        opening = text.rfind('"', max(end - LONGEST_NAME, 0), end - 1)
        return Span(opening + 1, end - 1) if opening >= 0 else None
    units = units_before(paragraph, end, LONGEST_NAME if start is None else end - start)
    if not units or units[-1].role is not Role.NOUN:
        return None
    term = unquoted(text, Span(units[-1].start, units[-1].end))
    return None if OPAQUE in term.of(text) else term
