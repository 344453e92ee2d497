"""Which sense of an acronym a document means, judged by the words around it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kotobako.abbreviations.acronyms import (
    Sense,
    Surroundings,
    certain_sense,
    ranked_senses,
    senses_of,
    supported_senses,
)
from kotobako.abbreviations.subjects import subject_evidence, subject_fits
from kotobako.analysis.cache import ProjectCache
from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.paragraph import Prose
from kotobako.text.spans import Span

# A word of the acronym's paragraph counts fully up to the first distance, then less and less.
_NEAR_WORDS, _FAR_WORDS = 12, 80
_TOPIC_REACH = 2000
"""The terms within about this many characters show what that part of a document is about."""
_TOPIC_WEIGHT, _TOPIC_DOUBT = 2.0, 4.0
"""A clear topic counts as two telling words. It counts half at this much evidence."""
_SHORTEST_TELLING_NAME = 5
"""A shorter name, such as 人事 or 交流, stands in many a document by chance."""
_MOST_ACRONYMS = 1024


def senses_at(acronym: str, analysis: FileAnalysis, offset: int) -> list[Sense]:
    """The senses that the text at a source offset supports, the best first."""
    setting = _Setting.at(acronym, analysis, offset)
    return supported_senses(acronym, setting.surroundings()) if setting else []


def sure_sense(
    acronym: str, analysis: FileAnalysis, offset: int, cache: ProjectCache
) -> Sense | None:
    """The one sense that is safe to write into the text, or None if there is any doubt."""
    setting = _Setting.at(acronym, analysis, offset)
    return cache.of(_sure_sense, _MOST_ACRONYMS)(setting) if setting else None


def senses_in(acronym: str, documents: Sequence[FileAnalysis]) -> list[Sense]:
    """Every sense, ordered by how well it suits some whole documents."""
    if not senses_of(acronym):
        return []
    terms = {term for analysis in documents for term in analysis.counts.terms}
    return ranked_senses(acronym, _surroundings(acronym, {}, terms, _named(acronym, documents)))


class _Setting(NamedTuple):
    """All that an acronym's sense depends on.

    It is equal after an edit elsewhere, and holds no passage, so a cache keeps none alive.
    """

    acronym: str
    prose: Prose
    offset: int
    """In the prose."""
    nearby_terms: tuple[tuple[str, ...], ...]
    named: frozenset[str]

    @classmethod
    def at(cls, acronym: str, analysis: FileAnalysis, offset: int) -> "_Setting | None":
        if not (senses_of(acronym) and (found := analysis.paragraph_at(offset))):
            return None
        start, _, placed = found
        passages = analysis.passages_in(Span(offset - _TOPIC_REACH, offset + _TOPIC_REACH))
        nearby = tuple(facts.terms for _, facts in passages)
        at = placed.from_source(offset - start) or 0
        return cls(acronym, placed.prose, at, nearby, _named(acronym, [analysis]))

    def surroundings(self) -> Surroundings:
        words = _nearby_words(self.prose, self.offset)
        terms = set[str]().union(*self.nearby_terms)
        return _surroundings(self.acronym, words, terms, self.named)


def _sure_sense(setting: _Setting) -> Sense | None:
    return certain_sense(setting.acronym, setting.surroundings())


def _named(acronym: str, documents: Sequence[FileAnalysis]) -> frozenset[str]:
    """The acronym's long forms that the documents hold."""
    return frozenset(
        name
        for sense in senses_of(acronym)
        for name in sense.names
        if len(name) >= _SHORTEST_TELLING_NAME and any(each.contains(name) for each in documents)
    )


def _surroundings(
    acronym: str, words: dict[str, float], terms: Iterable[str], named: frozenset[str]
) -> Surroundings:
    # An acronym is no evidence for its own usual sense.
    words = {word: weight for word, weight in words.items() if word != acronym.lower()}
    evidence = subject_evidence(words.items())
    topic = subject_evidence((term.lower(), 1) for term in terms if term != acronym)
    scale = _TOPIC_WEIGHT / (max(topic.values(), default=0) + _TOPIC_DOUBT)
    for subject, strength in topic.items():
        evidence[subject] += scale * strength
    return Surroundings(words, subject_fits(evidence), named.__contains__)


def _nearby_words(prose: Prose, offset: int) -> dict[str, float]:
    words, here = prose.morphemes.words, prose.word_index(offset) or 0

    def spellings(index: int) -> Iterator[str]:
        yield words[index].base
        if index:
            # The tokeniser splits many a telling word: 脆弱性, 心電図.
            yield words[index - 1].surface + words[index].surface

    weights: dict[str, float] = {}
    for index in range(max(here - _FAR_WORDS, 0), min(here + _FAR_WORDS, len(words))):
        weight = _NEAR_WORDS / max(abs(index - here), _NEAR_WORDS)
        for spelling in map(str.lower, spellings(index)):
            weights[spelling] = max(weight, weights.get(spelling, 0))
    return weights
