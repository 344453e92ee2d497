"""All the files of a workspace at one moment, and what they know together."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec, TypeVar

from kotobako.analysis.counts import ProjectCounts
from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis, Location, counts_as_use
from kotobako.analysis.mentions import Fit, matcher_of
from kotobako.analysis.passage import PassageFacts, Use
from kotobako.errors import InputError
from kotobako.lazy import lazy
from kotobako.terminology.glossaries import Glossary
from kotobako.text.keywords import Keywords

if TYPE_CHECKING:
    from kotobako.abbreviations.guessing import Guesser

P = ParamSpec("P")
T = TypeVar("T")


class Origin(NamedTuple):
    """A definition, and the file that makes it."""

    analysis: FileAnalysis
    definition: DefinedTerm

    @property
    def location(self) -> Location:
        return self.analysis.locate(self.definition.span)


@dataclass(frozen=True, slots=True)
class Preferences:
    """What the settings say about findings."""

    levels: Mapping[str, str] = field(default_factory=dict)
    ignore: frozenset[str] = frozenset()
    prefer: tuple[str, ...] = ()
    """The spellings that the team has decided on."""


class ProjectCache:
    """What one version of a project leaves for the next. It ends with its workspace."""

    def __init__(self) -> None:
        self._counted = frozenset[FileAnalysis](), ProjectCounts()
        self._functions: dict[object, Any] = {}

    def counts(self, files: frozenset[FileAnalysis]) -> ProjectCounts:
        last_files, last_counts = self._counted
        old, new = _passages_of(last_files - files), _passages_of(files - last_files)
        counts = last_counts.updated(old - new, new - old)
        self._counted = files, counts
        return counts

    def of(self, function: Callable[P, T], size: int = 1 << 12) -> Callable[P, T]:
        """A function with a cache that is this workspace's alone."""
        if function not in self._functions:
            self._functions[function] = lru_cache(size)(function)
        cached: Callable[P, T] = self._functions[function]
        return cached


@dataclass(frozen=True, eq=False)
class Project:
    """It never changes, so any thread may read it."""

    files: Mapping[Path, FileAnalysis]
    glossary: Glossary
    own_guesser: "Guesser | None"
    """The model that the user trained, if any."""
    preferences: Preferences
    cache: ProjectCache
    why_not_ours: Callable[[Path], InputError | None]
    """Why a file is no manuscript of the user's own, and so must not be rewritten."""
    _exports_to: dict[FileAnalysis, dict[str, list[Origin]]] = field(default_factory=dict)

    @lazy
    def counts(self) -> ProjectCounts:
        return self.cache.counts(frozenset(self.files.values()))

    @property
    def guesser(self) -> "Guesser":
        return guesser_or_shipped(self.own_guesser)

    @lazy
    def exports(self) -> dict[str, list[Origin]]:
        """The definitions that are known across files, by label and by long form."""
        return _exports_of(self.files.values())

    def exported_to(self, analysis: FileAnalysis, term: str) -> list[Origin]:
        if analysis not in self._exports_to:
            others = tuple(each for each in self.files.values() if each is not analysis)
            # While one file is edited, the others stay the same.
            self._exports_to[analysis] = self.cache.of(_exports_of, 1)(others)
        return self._exports_to[analysis].get(term, [])

    @lazy
    def exported_names(self) -> dict[str, list[str]]:
        """Each exported label's long forms."""
        return {
            term: list(dict.fromkeys(name for each in defining for name in each.names))
            for term, origins in self.exports.items()
            if (defining := [each for _, each in origins if each.label == term])
        }

    def holders(self) -> dict[str, list[FileAnalysis]]:
        """The files in which each exported label may stand, in one pass for all."""
        labels = Keywords(self.exported_names)
        found: dict[str, list[FileAnalysis]] = {label: [] for label in self.exported_names}
        for analysis in self.files.values():
            passages = (labels.find(facts.text) for _, facts in analysis.passages)
            for label in {label for matches in passages for _, label in matches}:
                found[label].append(analysis)
        return found

    def uses_of_label(
        self, origin: Origin, among: Iterable[FileAnalysis] | None = None
    ) -> Iterator[tuple[FileAnalysis, Use]]:
        """Wherever the label has this meaning, its definitions included."""
        label, names = origin.definition.label, origin.definition.names
        return (
            (analysis, use)
            for analysis, use in self._uses(label, origin, among)
            if counts_as_use(label, use.fit, names) and _means(analysis, use.span.start, origin)
        )

    def count_of_label(self, origin: Origin, among: Iterable[FileAnalysis] | None = None) -> int:
        return sum(not use.is_defining for _, use in self.uses_of_label(origin, among))

    def count_of_name(self, origin: Origin, name: str) -> int:
        uses = self._uses(name, origin, None)
        return sum(use.fit > Fit.TAIL and not use.is_defining for _, use in uses)

    def _uses(
        self, term: str, origin: Origin, among: Iterable[FileAnalysis] | None
    ) -> Iterator[tuple[FileAnalysis, Use]]:
        home, definition = origin
        reach = home.reach(definition)
        # A definition for the next article stands outside its own scope.
        if not home.applies(definition, definition.span.start):
            reach = (definition.span, *reach)
        for stretch in reach:
            yield from ((home, use) for use in home.own_uses(term, stretch))
        if home.exports(definition):
            pairs = frozenset((definition.label, name) for name in definition.names or [""])
            matcher = matcher_of(pairs)
            for analysis in self.files.values() if among is None else among:
                if analysis is not home:
                    yield from ((analysis, use) for use in analysis.uses(term, matcher))


def _exports_of(files: Iterable[FileAnalysis]) -> dict[str, list[Origin]]:
    found: dict[str, list[Origin]] = {}
    for analysis in files:
        for definition in analysis.exported:
            for term in (definition.label, *definition.names):
                found.setdefault(term, []).append(Origin(analysis, definition))
    return found


def _passages_of(files: Iterable[FileAnalysis]) -> set[PassageFacts]:
    return {facts for analysis in files for _, facts in analysis.passages}


def guesser_or_shipped(own: "Guesser | None") -> "Guesser":
    """numpy and the model load only when a guess is wanted."""
    from kotobako.abbreviations.guessing import load_guesser

    return own or load_guesser()


def _means(analysis: FileAnalysis, offset: int, origin: Origin) -> bool:
    meaning = analysis.meaning_at(origin.definition.label, offset)
    if meaning is None:
        return analysis is not origin.analysis
    return meaning is origin.definition or (
        analysis.is_file_wide(meaning)
        and origin.analysis.is_file_wide(origin.definition)
        and meaning.agrees_with(origin.definition)
    )
