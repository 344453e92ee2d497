"""Where a scope lies in a document: its citations, followed to stretches of the source."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from kotobako.terminology.scopes.clauses import (
    SUPPLEMENT,
    WHOLE_FILE,
    Citation,
    DivisionRange,
    Extent,
    Scope,
    Step,
)
from kotobako.terminology.scopes.divisions import Division
from kotobako.terminology.scopes.numbering import Level
from kotobako.terminology.scopes.tree import Node, tree_of
from kotobako.text.spans import Span


class Outline:
    """The divisions of one version of a document, and where each starts in its source."""

    def __init__(self, divisions: tuple[Division, ...], starts: list[int], length: int) -> None:
        self._tree = tree_of(divisions)
        self._offsets = [0, *starts, length]
        self._whole = (Span(0, length),)

    def reach(self, scope: Scope, at: int) -> tuple[Span, ...]:
        """Where a definition that stands at `at` applies: ordered stretches that do not touch."""
        if scope == WHOLE_FILE and not self._tree.bodies:
            return self._whole
        here = self._tree.at(bisect_right(self._offsets, at) - 1)
        if scope.extent is Extent.INTRODUCED:
            scopes = (node.division.terms_scope for node in here.lineage())
            scope = next(filter(None, scopes), WHOLE_FILE)
        if scope.extent is Extent.FILE:
            spans = [*self._whole] if here.body is self._tree.main else [self._span(here.body)]
        elif scope.extent is Extent.PROVISION:
            spans = [self._span(here)]
        else:
            spans = list(self._spans(scope.places, here))
        gaps = list(self._spans(scope.exceptions, here))
        if scope.onward:
            gaps += [Span(span.start, at) for span in spans if span.start < at < span.end]
        return _without(_merged(spans), gaps)

    def _spans(self, places: Iterable[DivisionRange], here: Node) -> Iterator[Span]:
        for place in places:
            if first := self._find(place.first, here):
                last = self._find(place.last, here) if place.last else None
                yield self._span(first, last)

    def _span(self, first: Node, last: Node | None = None) -> Span:
        return Span(self._offsets[first.start], self._offsets[max(first.end, (last or first).end)])

    def _find(self, citation: Citation, here: Node) -> Node | None:
        """The cited division. Where a document numbers no 項 or 号, the article around it."""
        node = here
        for step in citation:
            found = self._follow(step, node)
            if found is None:
                numbers_level = any(
                    (outer, step.level, (2,)) in self._tree.numbered for outer in node.lineage()
                )
                if numbers_level or step.level <= Level.ARTICLE:
                    return None
                return next(outer for outer in node.lineage() if outer.level <= Level.ARTICLE)
            node = found
        return node

    def _follow(self, step: Step, origin: Node) -> Node | None:
        if step.level is Level.BODY:
            if step.body == SUPPLEMENT == origin.body.division.body:
                return origin.body
            number = step.number or (() if step.body == SUPPLEMENT else (1,))
            return self._tree.bodies.get((step.body, number))
        if step.number:
            owners = [*origin.lineage(), self._tree.main]
            if step.level is Level.ITEM and origin.level is Level.ARTICLE:
                # 第五条第二号 skips the number of an article's only paragraph.
                owners.insert(0, self._tree.numbered[origin, Level.PARAGRAPH, (1,)])
            found = (self._tree.numbered.get((owner, step.level, step.number)) for owner in owners)
            return next(filter(None, found), None)
        # A heading stands in for a 節 or 款 that the document does not number.
        exact = (node for node in origin.lineage() if node.level == step.level)
        nearest = (
            node
            for node in origin.lineage()
            if node.level < step.level
            or (node.level is Level.HEADING and step.level > Level.CHAPTER)
        )
        current = next(exact, None) or next(nearest)
        if step.distance == 0:
            return current
        if current.level != step.level and step.level > Level.ARTICLE:
            return None
        return current.next if step.distance > 0 else current.previous


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def _without(spans: list[Span], gaps: Iterable[Span]) -> tuple[Span, ...]:
    for gap in gaps:
        sides = (
            side
            for start, end in spans
            for side in (Span(start, min(end, gap.start)), Span(max(start, gap.end), end))
        )
        spans = [side for side in sides if side.start < side.end]
    return tuple(spans)
