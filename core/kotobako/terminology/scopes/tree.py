"""How a document's divisions nest, and which follows which."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from kotobako.terminology.scopes.divisions import Division
from kotobako.terminology.scopes.numbering import Level


@dataclass(slots=True, eq=False)
class Node:
    """A division. `start` and `end` count divisions, not characters, so typing keeps the tree."""

    level: Level
    division: Division
    start: int
    end: int
    parent: "Node | None"
    previous: "Node | None" = None
    next: "Node | None" = None
    """The next division in the same numbering."""

    def lineage(self) -> Iterator["Node"]:
        """This node and those around it, innermost first."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    @property
    def body(self) -> "Node":
        return self.parent.body if self.parent else self


_FIRST_PARAGRAPH = Division(Level.PARAGRAPH, (1,))
_CAPTION = Division(Level.ARTICLE)


class Tree:
    def __init__(self, divisions: Sequence[Division]) -> None:
        length = len(divisions) + 1
        self.main = Node(Level.BODY, Division(Level.BODY), 0, length, None)
        self.nodes = [self.main]
        self.numbered: dict[tuple[Node, Level, tuple[int, ...]], Node] = {}
        self.bodies: dict[tuple[str, tuple[int, ...]], Node] = {}
        self._latest: dict[tuple[Node, Level], Node] = {}
        self._length = length
        has_provisions = False
        caption_start = None
        for start, division in enumerate(divisions, 1):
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
        parent: Node | None = self.nodes[-1]
        level = division.level
        # Under イ, (1) is a level of its own. Elsewhere it is how contracts number their items.
        if level is Level.POINT and self.nodes[-1].level < Level.SUBITEM:
            level = Level.ITEM
        while parent and parent.level >= level:
            parent.end = start
            parent = parent.parent
        node = Node(level, division, start, self._length, parent)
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

    def at(self, number: int) -> Node:
        return self.nodes[bisect_right(self.nodes, number, key=attrgetter("start")) - 1]


@lru_cache(maxsize=8)
def tree_of(divisions: tuple[Division, ...]) -> Tree:
    """The tree of some divisions. It is cached, since most edits change no division."""
    return Tree(divisions)
