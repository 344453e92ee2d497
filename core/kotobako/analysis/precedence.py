"""Which of a label's definitions is in force at each place in a file."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

from kotobako.analysis.defined import DefinedTerm
from kotobako.text.spans import Span

Reach = tuple[Span, ...]


class Precedence:
    """The narrowest scope wins. In it, the latest definition does, or else the first to come."""

    def __init__(self, definitions: Iterable[tuple[DefinedTerm, Reach]]) -> None:
        self._at_own_label: dict[int, DefinedTerm] = {}
        by_reach: dict[Reach, list[DefinedTerm]] = {}
        for definition, reach in definitions:
            self._at_own_label[definition.span.start] = definition
            by_reach.setdefault(reach, []).append(definition)

        self._edges = sorted({edge for reach in by_reach for stretch in reach for edge in stretch})
        # The definitions from each edge to the next. Narrow scopes come last, and overwrite.
        self._in_force: list[list[DefinedTerm]] = [[]] * len(self._edges)
        for reach in sorted(by_reach, key=lambda reach: sum(start - end for start, end in reach)):
            for stretch in reach:
                first, stop = (bisect_left(self._edges, edge) for edge in stretch)
                self._in_force[first:stop] = [by_reach[reach]] * (stop - first)

    def at(self, offset: int) -> DefinedTerm | None:
        if offset in self._at_own_label:
            return self._at_own_label[offset]
        index = bisect_right(self._edges, offset) - 1
        if index < 0 or not (definitions := self._in_force[index]):
            return None
        so_far = bisect_right(definitions, offset, key=lambda each: each.statement.start)
        return definitions[max(so_far - 1, 0)]

    def awaiting(self) -> Iterator[tuple[Span, DefinedTerm]]:
        """In order, the stretches where the definition in force is still to come."""
        for (start, end), definitions in zip(pairwise(self._edges), self._in_force, strict=False):
            if definitions and start < definitions[0].statement.start:
                yield Span(start, min(end, definitions[0].statement.start)), definitions[0]
