"""All the files of a workspace at one moment, and what they know together."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kotobako.lazy import lazy
from kotobako.terminology.analysis import Analysis, counts_as_use
from kotobako.terminology.defined import DefinedTerm
from kotobako.terminology.glossaries import Glossary
from kotobako.terminology.locations import Location
from kotobako.terminology.mentions import Fit, vocabulary_of
from kotobako.terminology.passages import Use
from kotobako.terminology.usage import Tally, Usage
from kotobako.text.keywords import Keywords

if TYPE_CHECKING:
    from kotobako.abbreviations.guessing import Guesser


class Origin(NamedTuple):
    """A definition, and the file that makes it."""

    analysis: Analysis
    definition: DefinedTerm

    @property
    def location(self) -> Location:
        return self.analysis.locate(self.definition.span)


class Project:
    """A snapshot: it never changes, so any thread may read it."""

    def __init__(
        self,
        files: Mapping[Path, Analysis],
        glossary: Glossary,
        own_guesser: "Guesser | None",
        tally: Tally,
    ) -> None:
        self.files = files
        self.glossary = glossary
        self.own_guesser = own_guesser
        """The model that the user trained, if any."""
        self._tally = tally
        self._exports_to: dict[Analysis, dict[str, list[Origin]]] = {}

    @lazy
    def usage(self) -> Usage:
        return self._tally.of(self.files)

    @property
    def guesser(self) -> "Guesser":
        return guesser_or_shipped(self.own_guesser)

    @lazy
    def exports(self) -> dict[str, list[Origin]]:
        """The definitions that are known across files, by label and by long form."""
        return _exports_of(self.files.values())

    def exported_to(self, analysis: Analysis, term: str) -> list[Origin]:
        if analysis not in self._exports_to:
            others = tuple(each for each in self.files.values() if each is not analysis)
            self._exports_to[analysis] = _lasting_exports_of(others)
        return self._exports_to[analysis].get(term, [])

    @lazy
    def exported_names(self) -> dict[str, list[str]]:
        """Each exported label's long forms."""
        return {
            term: list(dict.fromkeys(name for each in defining for name in each.names))
            for term, origins in self.exports.items()
            if (defining := [each for _, each in origins if each.label == term])
        }

    def holders(self) -> dict[str, list[Analysis]]:
        """The files in which each exported label may stand, in one pass for all."""
        labels = Keywords(self.exported_names)
        found: dict[str, list[Analysis]] = {label: [] for label in self.exported_names}
        for analysis in self.files.values():
            passages = (labels.find(facts.text) for _, facts in analysis.passages)
            for label in {label for matches in passages for _, label in matches}:
                found[label].append(analysis)
        return found

    def uses_of_label(
        self, origin: Origin, among: Iterable[Analysis] | None = None
    ) -> Iterator[tuple[Analysis, Use]]:
        """Wherever the label has this meaning, its definitions included."""
        label = origin.definition.label
        return (
            (analysis, use)
            for analysis, use in self._uses(label, origin, among)
            if counts_as_use(label, use.fit) and _means(analysis, use.span.start, origin)
        )

    def count_of_label(self, origin: Origin, among: Iterable[Analysis] | None = None) -> int:
        return sum(not use.is_defining for _, use in self.uses_of_label(origin, among))

    def count_of_name(self, origin: Origin, name: str) -> int:
        uses = self._uses(name, origin, None)
        return sum(use.fit > Fit.TAIL and not use.is_defining for _, use in uses)

    def _uses(
        self, term: str, origin: Origin, among: Iterable[Analysis] | None
    ) -> Iterator[tuple[Analysis, Use]]:
        home, definition = origin
        reach = home.reach(definition)
        # A definition for the next article stands outside its own scope.
        if not home.applies(definition, definition.span.start):
            reach = (definition.span, *reach)
        for stretch in reach:
            yield from ((home, use) for use in home.own_uses(term, stretch))
        if home.exports(definition):
            pairs = frozenset((definition.label, name) for name in definition.names or [""])
            vocabulary = vocabulary_of(pairs)
            for analysis in self.files.values() if among is None else among:
                if analysis is not home:
                    yield from ((analysis, use) for use in analysis.uses(term, vocabulary))


def _exports_of(files: Iterable[Analysis]) -> dict[str, list[Origin]]:
    found: dict[str, list[Origin]] = {}
    for analysis in files:
        for definition in analysis.exported:
            for term in (definition.label, *definition.names):
                found.setdefault(term, []).append(Origin(analysis, definition))
    return found


# While one file is edited, the others stay the same.
_lasting_exports_of = lru_cache(maxsize=1)(_exports_of)


def guesser_or_shipped(own: "Guesser | None") -> "Guesser":
    """numpy and the model load only when a guess is wanted."""
    from kotobako.abbreviations.guessing import load_guesser

    return own or load_guesser()


def _means(analysis: Analysis, offset: int, origin: Origin) -> bool:
    meaning = analysis.meaning_at(origin.definition.label, offset)
    if meaning is None:
        return analysis is not origin.analysis
    return meaning is origin.definition or (
        analysis.is_file_wide(meaning)
        and origin.analysis.is_file_wide(origin.definition)
        and meaning.agrees_with(origin.definition)
    )
