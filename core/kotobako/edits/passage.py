"""What one passage knows against an edit. It outlives every edit made elsewhere."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import category

from kotobako.analysis.passage import PassageFacts
from kotobako.edits import obstacles
from kotobako.edits.anchors import Name
from kotobako.edits.skeleton import applied, skeleton
from kotobako.edits.tokens import tokens_around
from kotobako.errors import InputError
from kotobako.lazy import lazy, lazy_pattern
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.paragraphs import OPAQUE, Hold, Kind, Paragraph, paragraph_index
from kotobako.text.scripts import is_wide
from kotobako.text.spans import Span
from kotobako.text.widths import columns

# Unlike the readers' pattern, this takes all that a browser might.
_ADDRESS = lazy_pattern(
    r"""(?:://|www\.|mailto:)(?:[^\s<>"'`()\[\]{}、。，「」『』（）]|\([^\s()]*\))*"""
)
# Novels carry this notation for ruby into any markup.
_RUBY_BASE = lazy_pattern(r"｜[^｜《》\r\n]{1,100}+《")
# Translations and plain text carry Markdown's links too. A destination may have a space in it,
# and wikis disagree on which side of a bar names the page.
_LINK_TARGET = lazy_pattern(r"\]\([^()\r\n]*+\)|\[\[[^\[\]]++\]\]")
_HELD_ANYWHERE = ((Hold.KEY, _LINK_TARGET), (Hold.ADDRESS, _ADDRESS), (Hold.RUBY, _RUBY_BASE))
_LETTER = lazy_pattern(r"[^\W\d_]")
_WIDE_LETTER = lazy_pattern(r"[^\W\0-\u2fff]")
_REST_OF_LINE = lazy_pattern(r"[^\r\n]{1,500}")
# Pandoc's footnote, which the Markdown reader takes for text.
_INLINE_NOTE = lazy_pattern(r"\^\[[^\[\]]*+\]")
# These part the cells of a table that is written as CSV.
_CELL_SIGNS = ',"'
# A longer stretch is not read again for each edit that might change its markup.
_LONGEST_REREAD = 20_000


class Verdict(NamedTuple):
    obstacle: InputError | None = None
    names: tuple[Name, ...] = ()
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
            for reason, pattern in (*self._editing.held.items(), *_HELD_ANYWHERE)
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
        changed, new = _difference(written, text)
        if reason_held := _hold_in(paragraph, inner, text, changed.shifted(first), new):
            return Verdict(obstacles.HELD[reason_held])
        old = changed.of(written)
        is_harmless = (_is_plain(old + new) and _shape(written) == _shape(text)) or (
            _is_between_words(paragraph.prose, changed.shifted(first), new)
            and _around(paragraph.prose, inner) == _around(self._source, span)
        )
        if not is_harmless and self._changes_markup(span, text, old + new, paragraph.kind):
            return Verdict(obstacles.CHANGES_MARKUP)
        if paragraph.kind is Kind.HEADING and self._editing.headings_are_anchors:
            names += _old_and_new(paragraph.text, inner, text, self._hidden_in(paragraph))
        return Verdict(None, tuple(names), _is_foreign(paragraph.prose, inner, text))

    def _hidden_in(self, heading: Paragraph) -> str:
        """The source between and after the pieces of a heading's text."""
        pieces, position = [], heading.span.start
        for run in heading.offsets.runs:
            pieces.append(self._source[position : run.source_start])
            position = run.source_end if run.is_verbatim else run.source_start
        rest = _REST_OF_LINE.match(self._source, position)
        return "".join(pieces) + (rest[0] if rest else "")

    def _changes_markup(self, span: Span, text: str, changed: str, kind: Kind) -> bool:
        """`changed` holds the characters that go and those that come."""
        signs = self._editing.signs + "\r\n" + _CELL_SIGNS * (kind is Kind.CELL)
        if any(sign in changed for sign in signs):
            return True
        before, after = _around(self._source, span)
        was, becomes = before + span.of(self._source) + after, before + text + after
        if any(becomes.count(pair) > was.count(pair) for pair in self._editing.pairs):
            return True
        delimiters = self._editing.delimiters
        if _flanks(was, delimiters) != _flanks(becomes, delimiters):
            return True
        if self._markup.cut and len(self._source) <= _LONGEST_REREAD:
            return not self.keeps_markup([(span, text)])
        return not (text and _is_plain(_difference(span.of(self._source), text)[1]))


def _hold_in(paragraph: Paragraph, span: Span, text: str, changed: Span, new: str) -> Hold | None:
    """`span` becomes `text`, in that its part `changed` becomes `new`."""
    for held in paragraph.held:
        growth = columns(text) - columns(span.of(paragraph.prose))
        if held.span.overlaps(span) and growth not in held.growth:
            return held.reason
    # Letters that are added beside a name join it. A space or a bracket does not.
    touched = span if new.isalnum() and changed.start == changed.end else changed
    for token, reason in tokens_around(paragraph.prose, span):
        # A rule that matches a whole name, such as node.js, is about that name.
        if token.overlaps(touched) and not span.contains(token):
            return reason
    return None


def _is_between_words(prose: str, changed: Span, new: str) -> bool:
    """Whether only words and spaces change, with words or Japanese signs on both sides."""
    sides = _around(prose, changed)
    return OPAQUE not in sides and all(
        each.isalnum() or _is_plain(each)
        for each in "".join(sides) + (changed.of(prose) + new).replace(" ", "")
    )


def _around(text: str, span: Span) -> tuple[str, str]:
    return text[span.start - 1] if span.start else "\n", text[span.end : span.end + 1] or "\n"


def _is_foreign(prose: str, span: Span, text: str) -> bool:
    """English prose may get a capital letter, but no Japanese word or bracket."""
    if not any(map(is_wide, text)) or _WIDE_LETTER.search(prose):
        return False
    return bool(_LETTER.search(prose, 0, span.start) or _LETTER.search(prose, span.end))


def _difference(old: str, new: str) -> tuple[Span, str]:
    """The part of one text that another replaces, and what takes its place.

    For a few characters, this is faster than `changed_span`.
    """
    head, tail, shorter = 0, 0, min(len(old), len(new))
    while head < shorter and old[head] == new[head]:
        head += 1
    while head + tail < shorter and old[-tail - 1] == new[-tail - 1]:
        tail += 1
    return Span(head, len(old) - tail), new[head : len(new) - tail]


def _old_and_new(name: str, span: Span, text: str, hidden: str = "") -> list[Name]:
    return [
        Name(_INLINE_NOTE.sub("", each), hidden + "".join(_INLINE_NOTE.findall(each)))
        for each in (name, applied(name, [(span, text)]))
    ]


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
