"""How often the workspace uses each term and spelling."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.passages import PassageFacts


@dataclass(frozen=True, slots=True)
class Usage:
    files: Mapping[Path, Analysis] = field(default_factory=dict)
    terms: Mapping[str, int] = field(default_factory=dict)
    spellings: Mapping[str, Counter[str]] = field(default_factory=dict)
    """For each word's key, how often each form stands."""
    contested: frozenset[str] = frozenset()
    """The keys that have several forms."""

    def updated(self, files: Mapping[Path, Analysis]) -> "Usage":
        """The usage of other files, at the cost of the passages that differ."""
        old, new = _passages(self.files, unless_in=files), _passages(files, unless_in=self.files)
        changes = [(facts, -1) for facts in old - new] + [(facts, 1) for facts in new - old]

        terms = dict(self.terms)
        touched: dict[str, Counter[str]] = {}
        for facts, sign in changes:
            for term, count in facts.terms.items():
                if total := terms.get(term, 0) + sign * count:
                    terms[term] = total
                else:
                    del terms[term]
            for (key, form), count in facts.spellings.items():
                if key not in touched:
                    touched[key] = Counter(self.spellings.get(key))
                touched[key][form] += sign * count

        spellings = dict(self.spellings)
        for key, forms in touched.items():
            spellings[key] = +forms
            if not spellings[key]:
                del spellings[key]
        contested = {key for key in touched if len(spellings.get(key, ())) > 1}
        return Usage(files, terms, spellings, self.contested.difference(touched) | contested)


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
