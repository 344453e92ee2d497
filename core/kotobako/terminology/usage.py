"""How often the workspace uses each term and spelling."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.counting import changes, recounted
from kotobako.terminology.passages import PassageFacts


@dataclass(frozen=True, slots=True)
class Usage:
    files: Mapping[Path, Analysis] = field(default_factory=dict)
    terms: dict[str, int] = field(default_factory=dict)
    spellings: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each word's key, how often each form stands."""
    contested: frozenset[str] = frozenset()
    """The keys that have several forms."""

    def updated(self, files: Mapping[Path, Analysis]) -> "Usage":
        """The usage of other files, at the cost of the passages that differ."""
        old, new = _passages(self.files, unless_in=files), _passages(files, unless_in=self.files)
        gone, come = old - new, new - old
        terms = changes((facts.terms for facts in gone), (facts.terms for facts in come))
        forms = changes((facts.spellings for facts in gone), (facts.spellings for facts in come))

        moves: dict[str, dict[str, int]] = {}
        for (key, form), move in forms.items():
            moves.setdefault(key, {})[form] = move
        spellings = self.spellings.copy()
        for key in moves:
            if counts := recounted(spellings.pop(key, {}), moves[key]):
                spellings[key] = counts
        contested = self.contested.difference(moves).union(
            key for key in moves if len(spellings.get(key, ())) > 1
        )
        return Usage(files, recounted(self.terms, terms), spellings, contested)


class Tally:
    """Remembers the last usage that it counted, as the starting point for the next."""

    def __init__(self) -> None:
        self._last = Usage()

    def of(self, files: Mapping[Path, Analysis]) -> Usage:
        usage = self._last = self._last.updated(files)
        return usage


def _passages(
    files: Mapping[Path, Analysis], unless_in: Mapping[Path, Analysis]
) -> set[PassageFacts]:
    changed: Iterable[Analysis] = set(files.values()).difference(unless_in.values())
    return {facts for analysis in changed for _, facts in analysis.passages}
