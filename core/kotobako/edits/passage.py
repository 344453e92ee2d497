"""What one passage knows against an edit. It outlives every edit made elsewhere."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import category

from kotobako.analysis.passage import PassageFacts
from kotobako.edits import obstacles
from kotobako.edits.skeleton import applied, skeleton
from kotobako.edits.tokens import tokens_around
from kotobako.errors import InputError
from kotobako.lazy import lazy, lazy_pattern
from kotobako.text.differences import changed_span
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.paragraphs import OPAQUE, Hold, Kind, Paragraph, paragraph_index
from kotobako.text.scripts import is_wide
from kotobako.text.spans import Span
from kotobako.text.widths import columns

# Unlike the readers' pattern, this takes all that a browser might.
_ADDRESS = lazy_pattern(
    r"""(?:://|www\.|mailto:)(?:[^\s<>"'`()\[\]{}、。，「」『』（）]|\([^\s()]*\))*"""
)
_LETTER = lazy_pattern(r"[^\W\d_]")
_WIDE_LETTER = lazy_pattern(r"[^\W\0-\u2fff]")
# These part the cells of a table that is written as CSV.
_CELL_SIGNS = ',"'
# A longer stretch is not read again for each edit that might change its markup.
_LONGEST_REREAD = 20_000


class Verdict(NamedTuple):
    obstacle: InputError | None = None
    names: tuple[str, ...] = ()
    """Headings and labels that the edit would change or make, to which a link may refer."""
    is_foreign: bool = False
    """Whether the edit stands in a paragraph of another language, and does not suit it."""


class PassageGate:
    """Spans count from the start of the passage."""

    def __init__(self, facts: PassageFacts, source: str, markup: Markup, editing: Editing) -> None:
        self._passage, self._source = facts.passage, source
        self._markup, self._editing = markup, editing
        self._verdicts: dict[tuple[Span, str], Verdict] = {}

    def verdict(self, span: Span, text: str) -> Verdict:
        if (span, text) not in self._verdicts:
            self._verdicts[span, text] = self._judge(span, text)
        return self._verdicts[span, text]

    def keeps_markup(self, edits: Sequence[tuple[Span, str]]) -> bool:
        """True also where the passage cannot be read apart from its file."""
        if not self._markup.cut:
            return True
        return skeleton(self._markup, applied(self._source, edits)) == self._skeleton

    @lazy
    def _skeleton(self) -> list[object]:
        return skeleton(self._markup, self._source)

    @lazy
    def _held(self) -> list[tuple[Hold, list[Span]]]:
        return [
            (reason, [Span(*each.span(each.lastindex or 0)) for each in found])
            for reason, pattern in (*self._editing.held.items(), (Hold.ADDRESS, _ADDRESS))
            if (found := list(pattern.finditer(self._source)))
        ]

    def _judge(self, span: Span, text: str) -> Verdict:
        written = span.of(self._source)
        if (index := paragraph_index(self._passage.paragraphs, span.start)) is None:
            return Verdict(obstacles.CHANGES_MARKUP)
        paragraph = self._passage.paragraphs[index]
        first = paragraph.offsets.from_source(span.start)
        if first is None or OPAQUE in written or not paragraph.prose.startswith(written, first):
            return Verdict(obstacles.CHANGES_MARKUP)
        inner = Span(first, first + len(written))
        names = []
        for reason, spans in self._held:
            at = bisect_right(spans, span.start, key=lambda each: each.end)
            if at < len(spans) and (held := spans[at]).overlaps(span):
                if reason is not Hold.LABEL or not held.contains(span):
                    return Verdict(obstacles.HELD[reason])
                names += _old_and_new(held.of(self._source), span.shifted(-held.start), text)
        if reason_held := _hold_in(paragraph, inner, text):
            return Verdict(obstacles.HELD[reason_held])
        if self._changes_markup(span, text, paragraph.kind):
            return Verdict(obstacles.CHANGES_MARKUP)
        if paragraph.kind is Kind.HEADING and self._editing.headings_are_anchors:
            names += _old_and_new(paragraph.text, inner, text)
        return Verdict(None, tuple(names), _is_foreign(paragraph.prose, inner, text))

    def _changes_markup(self, span: Span, text: str, kind: Kind) -> bool:
        source, written = self._source, span.of(self._source)
        changed, new = _difference(written, text)
        old = changed.of(written)
        if _is_plain(old + new) and _shape(written) == _shape(text):
            return False
        signs = self._editing.signs + "\r\n" + _CELL_SIGNS * (kind is Kind.CELL)
        if any(sign in old or sign in new for sign in signs):
            return True
        before = source[span.start - 1] if span.start else "\n"
        after = source[span.end : span.end + 1] or "\n"
        was, becomes = before + written + after, before + text + after
        delimiters = self._editing.delimiters
        if _flanks(was, delimiters) != _flanks(becomes, delimiters):
            return True
        if (old + new).isalpha() and text and _is_plain(before + after):
            return False
        can_reread = self._markup.cut and len(source) <= _LONGEST_REREAD
        return not (self.keeps_markup([(span, text)]) if can_reread else _is_plain(new) and text)


def _hold_in(paragraph: Paragraph, span: Span, text: str) -> Hold | None:
    written = span.of(paragraph.prose)
    for held in paragraph.held:
        if held.span.overlaps(span) and columns(text) - columns(written) not in held.growth:
            return held.reason
    changed, new = _difference(written, text)
    # Letters that are added beside a name join it. A space or a bracket does not.
    touched = span if new.isalnum() and not changed.of(written) else changed.shifted(span.start)
    for token, reason in tokens_around(paragraph.prose, span):
        # A rule that matches a whole name, such as node.js, is about that name.
        if token.overlaps(touched) and not span.contains(token):
            return reason
    return None


def _is_foreign(prose: str, span: Span, text: str) -> bool:
    """English prose may get a capital letter, but no Japanese word or bracket."""
    if not any(map(is_wide, text)) or _WIDE_LETTER.search(prose):
        return False
    return bool(_LETTER.search(prose, 0, span.start) or _LETTER.search(prose, span.end))


def _difference(old: str, new: str) -> tuple[Span, str]:
    """The part of one text that another replaces, and what takes its place."""
    start, end = changed_span(old, new)
    return Span(start, end), new[start : len(new) - len(old) + end]


def _old_and_new(name: str, span: Span, text: str) -> list[str]:
    return [name, applied(name, [(span, text)])]


def _is_plain(text: str) -> bool:
    """Whether no markup gives any of its characters a meaning."""
    return all(each.isalpha() or not (each.isascii() or each.isspace()) for each in text)


def _shape(text: str) -> list[tuple[str, bool]]:
    return [(_class_of(each), each.isascii()) for each in text[:1] + text[-1:]]


def _flanks(text: str, delimiters: str) -> list[tuple[str, str]]:
    """What stands on either side of each delimiter."""
    classes = ["", *map(_class_of, text), ""]
    return [(classes[at], classes[at + 2]) for at, each in enumerate(text) if each in delimiters]


def _class_of(character: str) -> str:
    """reStructuredText tells opening punctuation from closing, so the whole category counts."""
    return (
        "word" if character.isalnum() else "space" if character.isspace() else category(character)
    )
