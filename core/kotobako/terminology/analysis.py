"""What one version of one file says. Nothing is worked out until it is asked for."""

import threading
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kotobako.errors import InputError
from kotobako.terminology.defined import DefinedTerm, defined_terms
from kotobako.terminology.definitions import Style
from kotobako.terminology.labels import is_distinctive
from kotobako.terminology.lazy import lazy
from kotobako.terminology.mentions import Fit, Vocabulary, vocabulary_of
from kotobako.terminology.passages import PassageFacts, PlacedProse, Use
from kotobako.terminology.scopes import Outline
from kotobako.text.document import Document
from kotobako.text.lines import Lines
from kotobako.text.markup import Markup
from kotobako.text.spans import Span

_SPECIAL_CHARACTERS = {
    "markdown": "`*<|",
    "rst": "`*|",
    "asciidoc": "`*|",
    "html": "<&",
    "xml": "<&",
    "latex": "\\{}$%&#_^",
    "gettext": '\\"%{}',
}


@dataclass(frozen=True, slots=True)
class Location:
    path: Path
    span: Span
    lines: Lines = field(repr=False, compare=False)
    """The version of the text that `span` counts in."""

    @property
    def text(self) -> str:
        return self.span.of(self.lines.text)

    @property
    def line(self) -> int:
        """Counted from 1."""
        return self.lines.position(self.span.start)[0] + 1


@dataclass(frozen=True, slots=True)
class _Parse:
    document: Document
    passages: list[PassageFacts]


class Analysis:
    def __init__(
        self, path: Path, lines: Lines, markup: Markup, previous: "Analysis | None" = None
    ) -> None:
        self.path = path
        self.lines = lines
        self.markup = markup
        # The latest version that was parsed at all: a burst of edits skips the ones between.
        self._parse: _Parse | None = (
            previous._parse if previous and previous.markup is markup else None
        )
        self._parsing = threading.Lock()
        self._refusal: InputError | None = None

    @property
    def refusal(self) -> InputError | None:
        """Why the file counts as empty, if it is past a limit."""
        return None if self.passages else self._refusal

    def prepare(self) -> None:
        """Do now the work that every question about the workspace needs."""
        for _, facts in self.passages:
            _ = facts.terms, facts.spellings
        _ = self.exported

    @lazy
    def passages(self) -> list[tuple[int, PassageFacts]]:
        """Each with the source offset at which it starts."""
        with self._parsing:
            try:
                parse = self._parse = _reparse(self._parse, self.lines.text, self.markup)
            except InputError as error:
                self._refusal = InputError(
                    "{path} was not read: {cause}", path=self.path, cause=error
                )
                return []
        return list(zip(parse.document.starts, parse.passages, strict=True))

    @lazy
    def terms(self) -> set[str]:
        return set().union(*(facts.terms for _, facts in self.passages))

    @lazy
    def definitions(self) -> list[DefinedTerm]:
        return [
            each.shifted(start)
            for start, facts in self.passages
            if facts.defining
            for each in facts.remembered(defined_terms)
        ]

    @lazy
    def by_label(self) -> dict[str, list[DefinedTerm]]:
        found: dict[str, list[DefinedTerm]] = {}
        for definition in self.definitions:
            found.setdefault(definition.label, []).append(definition)
        return found

    @lazy
    def by_long_form(self) -> dict[str, list[DefinedTerm]]:
        found: dict[str, list[DefinedTerm]] = {}
        for definition in self.definitions:
            for name in definition.names:
                found.setdefault(name, []).append(definition)
        return found

    @lazy
    def exported(self) -> list[DefinedTerm]:
        """The definitions that the rest of the workspace knows."""
        return [
            each
            for each in self.definitions
            if is_distinctive(each.label) and self.is_file_wide(each)
        ]

    @lazy
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(
            frozenset(
                (each.label, name) for each in self.definitions for name in each.names or ("",)
            )
        )

    @lazy
    def own_uses(self) -> dict[str, list[Use]]:
        """Every use of a label or long form that this file defines."""
        found: dict[str, list[Use]] = {}
        for start, facts in self.passages if self.definitions else ():
            for term, uses in facts.uses(self.vocabulary).items():
                found.setdefault(term, []).extend(_shifted(uses, start))
        return found

    def own_uses_within(self, term: str, reach: Iterable[Span]) -> Iterator[Use]:
        uses = self.own_uses.get(term, [])
        for stretch in reach:
            first, stop = (bisect_left(uses, at, key=lambda use: use.span.start) for at in stretch)
            yield from (uses[index] for index in range(first, stop))

    @lazy
    def _outline(self) -> Outline:
        divisions = [
            (start + offset, division)
            for start, facts in self.passages
            for offset, division in facts.divisions
        ]
        return Outline(divisions, len(self.lines.text))

    @lazy
    def _reaches(self) -> dict[Span, tuple[Span, ...]]:
        return {}

    def reach(self, definition: DefinedTerm) -> tuple[Span, ...]:
        """The stretches of this file where one of its definitions applies."""
        if definition.span not in self._reaches:
            reach = self._outline.reach(definition.scope, definition.span.start)
            self._reaches[definition.span] = reach
        return self._reaches[definition.span]

    def applies(self, definition: DefinedTerm, offset: int) -> bool:
        return any(start <= offset < end for start, end in self.reach(definition))

    def is_file_wide(self, definition: DefinedTerm) -> bool:
        return self.reach(definition) == (Span(0, len(self.lines.text)),)

    def meaning_at(self, label: str, offset: int) -> DefinedTerm | None:
        """The narrowest definition in scope: the last one so far, or else the first to come."""

        def precedence(each: DefinedTerm) -> tuple[bool, int, bool, bool, int]:
            width = sum(end - start for start, end in self.reach(each))
            is_later = each.statement.start > offset
            distance = abs(offset - each.span.start)
            is_elsewhere = each.span.start != offset
            return is_elsewhere, width, is_later, each.style is Style.APPOSED, distance

        in_scope = [
            each
            for each in self.by_label.get(label, ())
            if each.span.start == offset or self.applies(each, offset)
        ]
        return min(in_scope, key=precedence, default=None)

    def uses(self, term: str, vocabulary: Vocabulary) -> Iterator[Use]:
        """Uses of any term, except inside a longer one of the vocabulary or of this file."""
        if term in self.by_label or term in self.by_long_form:
            vocabulary = self.vocabulary
        for start, facts in self.passages:
            if term in facts.text:
                uses = facts.uses(vocabulary).get(term, [])
                if uses and self.definitions and vocabulary is not self.vocabulary:
                    uses = self._outside_labels(uses, facts)
                yield from _shifted(uses, start)

    def paragraph_at(self, offset: int) -> tuple[int, PassageFacts, PlacedProse] | None:
        index = bisect_right(self.passages, offset, key=lambda each: each[0]) - 1
        if index < 0:
            return None
        start, facts = self.passages[index]
        placed = facts.paragraph_at(offset - start)
        return placed and (start, facts, placed)

    def contains(self, text: str) -> bool:
        return any(text in facts.text for _, facts in self.passages)

    def locate(self, span: Span) -> Location:
        return Location(self.path, span, self.lines)

    def can_replace(self, span: Span, text: str) -> bool:
        """Whether an edit would neither remove markup nor bring any in."""
        written, found = span.of(self.lines.text), self.paragraph_at(span.start)
        special = _SPECIAL_CHARACTERS.get(self.markup.name, "") + "\r\n"
        if not found or any(text.count(each) != written.count(each) for each in special):
            return False
        start, _, (paragraph, _) = found
        first = paragraph.offsets.from_source(span.start - start)
        return first is not None and paragraph.prose.startswith(written, first)

    def _outside_labels(self, uses: list[Use], facts: PassageFacts) -> list[Use]:
        taken = {
            offset
            for term, own in facts.uses(self.vocabulary).items()
            if term in self.by_label
            for use in own
            for offset in range(*use.span)
        }
        return [use for use in uses if not taken.issuperset(range(*use.span))]


def counts_as_use(label: str, fit: Fit) -> bool:
    """教育委員会 is no use of 委員会, but 臨時地連会 is one of 地連会."""
    return fit > Fit.TAIL or is_distinctive(label)


def _shifted(uses: list[Use], distance: int) -> list[Use]:
    return [
        Use(Span(start + distance, end + distance), fit, kind, is_defining)
        for (start, end), fit, kind, is_defining in uses
    ]


def _reparse(old: _Parse | None, source: str, markup: Markup) -> _Parse:
    if old is None:
        document = Document.read(source, markup)
        return _Parse(document, [PassageFacts(passage, {}) for passage in document.passages])
    if old.document.source is source:
        return old
    document = old.document.edited(source)
    kept = {facts.passage: facts for facts in old.passages}
    known = {
        prose.written: prose
        for passage in kept.keys() - document.passages
        for _, prose in kept[passage].paragraphs
    }
    return _Parse(
        document,
        [kept.get(passage) or PassageFacts(passage, known) for passage in document.passages],
    )
