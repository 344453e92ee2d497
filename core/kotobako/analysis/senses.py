"""Which sense of an acronym a document means, judged by the words around it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from kotobako.abbreviations.acronyms import (
    Sense,
    Surroundings,
    certain_sense,
    ranked_senses,
    senses_of,
    supported_senses,
)
from kotobako.abbreviations.subjects import subject_evidence, subject_fits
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


def senses_at(acronym: str, analysis: FileAnalysis, offset: int) -> list[Sense]:
    """The senses that the text at a source offset supports, the best first."""
    around = _surroundings_at(acronym, analysis, offset)
    return supported_senses(acronym, around) if around else []


def sure_sense(acronym: str, analysis: FileAnalysis, offset: int) -> Sense | None:
    """The one sense that is safe to write into the text, or None if there is any doubt."""
    around = _surroundings_at(acronym, analysis, offset)
    return certain_sense(acronym, around) if around else None


def senses_in(acronym: str, documents: Sequence[FileAnalysis]) -> list[Sense]:
    """Every sense, ordered by how well it suits some whole documents."""
    if not senses_of(acronym):
        return []
    terms = {term for analysis in documents for term in analysis.counts.terms}
    return ranked_senses(acronym, _surroundings(acronym, {}, terms, documents))


def _surroundings_at(acronym: str, analysis: FileAnalysis, offset: int) -> Surroundings | None:
    if not (senses_of(acronym) and (found := analysis.paragraph_at(offset))):
        return None
    start, _, placed = found
    words = _nearby_words(placed.prose, placed.from_source(offset - start) or 0)
    passages = analysis.passages_in(Span(offset - _TOPIC_REACH, offset + _TOPIC_REACH))
    terms = {term for _, facts in passages for term in facts.terms}
    return _surroundings(acronym, words, terms, [analysis])


def _surroundings(
    acronym: str, words: dict[str, float], terms: Iterable[str], documents: Sequence[FileAnalysis]
) -> Surroundings:
    @cache
    def is_named(name: str) -> bool:
        return len(name) >= _SHORTEST_TELLING_NAME and any(
            each.contains(name) for each in documents
        )

    # An acronym is no evidence for its own usual sense.
    words = {word: weight for word, weight in words.items() if word != acronym.lower()}
    evidence = subject_evidence(words.items())
    topic = subject_evidence((term.lower(), 1) for term in terms if term != acronym)
    scale = _TOPIC_WEIGHT / (max(topic.values(), default=0) + _TOPIC_DOUBT)
    for subject, strength in topic.items():
        evidence[subject] += scale * strength
    return Surroundings(words, subject_fits(evidence), is_named)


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
