"""All the files of a workspace at one moment, and what they know together."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kotobako.terminology.analysis import Analysis, Location, counts_as_use
from kotobako.terminology.defined import DefinedTerm
from kotobako.terminology.glossaries import Glossary
from kotobako.terminology.lazy import lazy
from kotobako.terminology.mentions import Fit, vocabulary_of
from kotobako.terminology.usage import Tally, Usage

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

    @lazy
    def usage(self) -> Usage:
        return self._tally.of(self.files)

    @property
    def guesser(self) -> "Guesser":
        from kotobako.abbreviations.guessing import load_guesser

        return self.own_guesser or load_guesser()

    @lazy
    def exports(self) -> dict[str, list[Origin]]:
        """The definitions that are known across files, by label and by long form."""
        found: dict[str, list[Origin]] = {}
        for analysis in self.files.values():
            for definition in analysis.exported:
                for term in (definition.label, *definition.names):
                    found.setdefault(term, []).append(Origin(analysis, definition))
        return found

    def exported_to(self, analysis: Analysis | None, term: str) -> list[Origin]:
        return [each for each in self.exports.get(term, ()) if each.analysis is not analysis]

    def uses_of_label(
        self, origin: Origin, *, with_definitions: bool = False
    ) -> Iterator[Location]:
        """Wherever the label has this meaning."""
        label = origin.definition.label
        vocabulary = vocabulary_of(
            frozenset((label, name) for name in origin.definition.names or [""])
        )
        return (
            analysis.locate(use.span)
            for analysis in self._within_reach(origin)
            for use in analysis.uses(label, vocabulary)
            if counts_as_use(label, use.fit)
            and (with_definitions or not use.is_defining)
            and _means(analysis, use.span.start, origin)
        )

    def count_of_name(self, origin: Origin, name: str) -> int:
        vocabulary = vocabulary_of(frozenset([(origin.definition.label, name)]))
        return sum(
            use.fit > Fit.TAIL and not use.is_defining
            for analysis in self._within_reach(origin)
            for use in analysis.uses(name, vocabulary)
        )

    def _within_reach(self, origin: Origin) -> Iterator[Analysis]:
        yield origin.analysis
        if origin.definition in origin.analysis.exported:
            yield from (each for each in self.files.values() if each is not origin.analysis)


def _means(analysis: Analysis, offset: int, origin: Origin) -> bool:
    meaning = analysis.meaning_at(origin.definition.label, offset)
    if meaning is None:
        return analysis is not origin.analysis
    return meaning is origin.definition or (
        analysis.is_file_wide(meaning)
        and origin.analysis.is_file_wide(origin.definition)
        and meaning.agrees_with(origin.definition)
    )
