"""A document's tree of divisions, in which a scope becomes stretches of the source."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from kotobako.terminology.lazy import lazy
from kotobako.terminology.scopes.divisions import Division
from kotobako.terminology.scopes.numbering import Level
from kotobako.terminology.scopes.wording import (
    SUPPLEMENT,
    WHOLE_FILE,
    Citation,
    Extent,
    Place,
    Scope,
    Step,
)
from kotobako.text.spans import Span


@dataclass(slots=True, eq=False)
class _Node:
    level: Level
    division: Division
    start: int
    end: int
    parent: "_Node | None"
    previous: "_Node | None" = None
    next: "_Node | None" = None
    """With `previous`, the neighbours in the same numbering."""

    def lineage(self) -> Iterator["_Node"]:
        """This node and those around it, innermost first."""
        node: _Node | None = self
        while node:
            yield node
            node = node.parent

    @property
    def body(self) -> "_Node":
        return self.parent.body if self.parent else self


_FIRST_PARAGRAPH = Division(Level.PARAGRAPH, (1,))
_CAPTION = Division(Level.ARTICLE)


class _Tree:
    def __init__(self, divisions: Sequence[tuple[int, Division]], length: int) -> None:
        self.main = _Node(Level.BODY, Division(Level.BODY), 0, length, None)
        self.nodes = [self.main]
        self.numbered: dict[tuple[_Node, Level, tuple[int, ...]], _Node] = {}
        self.bodies: dict[tuple[str, tuple[int, ...]], _Node] = {}
        self._latest: dict[tuple[_Node, Level], _Node] = {}
        self._length = length
        has_provisions = False
        caption_start = None
        for start, division in divisions:
            if division == _CAPTION:
                caption_start = start
                continue
            # A 附則 above every provision is an entry in the table of contents.
            if division.level is Level.BODY and not has_provisions:
                continue
            has_provisions |= division.level >= Level.HEADING
            takes_caption = division.level in (Level.ARTICLE, Level.PARAGRAPH)
            self._add(caption_start or start if takes_caption else start, division)
            caption_start = None

    def _add(self, start: int, division: Division) -> None:
        last = self.nodes[-1]
        is_first = division.level is Level.PARAGRAPH and division.number == (1,)
        if is_first and last.division is _FIRST_PARAGRAPH:
            last.division = division
            return
        self._open(start, division)
        if division.level is Level.ARTICLE:
            self._open(start, _FIRST_PARAGRAPH)

    def _open(self, start: int, division: Division) -> None:
        parent: _Node | None = self.nodes[-1]
        level = division.level
        # Under イ, (1) is a level of its own. Elsewhere it is how contracts number their items.
        if level is Level.POINT and self.nodes[-1].level < Level.SUBITEM:
            level = Level.ITEM
        while parent and parent.level >= level:
            parent.end = start
            parent = parent.parent
        node = _Node(level, division, start, self._length, parent)
        self.nodes.append(node)
        if parent is None:
            self.bodies.setdefault((division.body, division.number), node)
            return
        # Articles are numbered through the whole body, and all else within its parent.
        owner = parent.body if level is Level.ARTICLE else parent
        self.numbered[owner, level, division.number] = node
        if previous := self._latest.get((owner, level)):
            node.previous, previous.next = previous, node
        self._latest[owner, level] = node

    def at(self, offset: int) -> _Node:
        return self.nodes[bisect_right(self.nodes, offset, key=attrgetter("start")) - 1]


class Outline:
    """The divisions of one version of a document. Its tree is built when first asked for."""

    def __init__(self, divisions: Sequence[tuple[int, Division]], length: int) -> None:
        self._divisions = divisions
        self._length = length

    @lazy
    def _is_one_body(self) -> bool:
        return all(division.level is not Level.BODY for _, division in self._divisions)

    @lazy
    def _tree(self) -> _Tree:
        return _Tree(self._divisions, self._length)

    def reach(self, scope: Scope, at: int) -> tuple[Span, ...]:
        """Where a definition that stands at `at` applies: ordered stretches that do not touch."""
        if scope == WHOLE_FILE and self._is_one_body:
            return (Span(0, self._length),)
        here = self._tree.at(at)
        if scope.extent is Extent.INTRODUCED:
            scopes = (node.division.terms_scope for node in here.lineage())
            scope = next(filter(None, scopes), WHOLE_FILE)
        if scope.extent is Extent.FILE:
            body = here.body
            spans = [Span(body.start, self._length if body is self._tree.main else body.end)]
        elif scope.extent is Extent.PROVISION:
            spans = [Span(here.start, here.end)]
        else:
            spans = list(self._spans(scope.places, here))
        gaps = list(self._spans(scope.exceptions, here))
        if scope.onward:
            gaps += [Span(span.start, at) for span in spans if span.start < at < span.end]
        return _without(_merged(spans), gaps)

    def _spans(self, places: Iterable[Place], here: _Node) -> Iterator[Span]:
        for place in places:
            if first := self._find(place.first, here):
                last = self._find(place.last, here) if place.last else None
                yield Span(first.start, max(first.end, last.end if last else 0))

    def _find(self, citation: Citation, here: _Node) -> _Node | None:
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

    def _follow(self, step: Step, origin: _Node) -> _Node | None:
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
