"""The distinct terms of one version of a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kotobako.terminology.counting import changes, recounted
from kotobako.terminology.passages import PassageFacts


@dataclass(frozen=True, slots=True)
class FileTerms:
    passages: frozenset[PassageFacts] = frozenset()
    counts: dict[str, int] = field(default_factory=dict)
    by_initial: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """A group stays the same object until its terms change, so that it can key a cache."""

    def updated(self, passages: frozenset[PassageFacts]) -> "FileTerms":
        moves = changes(
            (facts.terms for facts in self.passages - passages),
            (facts.terms for facts in passages - self.passages),
        )
        counts = recounted(self.counts, moves)
        came_or_went: dict[str, list[str]] = {}
        for term in moves:
            if term not in counts or term not in self.counts:
                came_or_went.setdefault(term[:1], []).append(term)
        regrouped = {
            initial: self.by_initial.get(initial, frozenset()).symmetric_difference(terms)
            for initial, terms in came_or_went.items()
        }
        return FileTerms(passages, counts, {**self.by_initial, **regrouped})
