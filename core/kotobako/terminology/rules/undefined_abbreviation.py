"""A file mixes a long form with its abbreviation, and never links them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from kotobako.abbreviations.fitting import plausible_pairs
from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.terminology.analysis import Analysis
from kotobako.terminology.definitions.acronyms import english_spelling
from kotobako.terminology.findings import Finding, Severity, defining_phrase
from kotobako.terminology.glossaries import Glossary, Relation
from kotobako.terminology.mentions import Fit, vocabulary_of
from kotobako.terminology.passages import Use
from kotobako.terminology.project import Project, guesser_or_shipped
from kotobako.text.paragraphs import Kind
from kotobako.text.spans import Span

if TYPE_CHECKING:
    from kotobako.abbreviations.guessing import Guesser

NAME = "undefined-abbreviation"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    reported = set()
    for abbreviation, long_form in _pairs(analysis, project):
        if abbreviation in reported or abbreviation in analysis.by_label:
            continue
        vocabulary = vocabulary_of(frozenset([(abbreviation, long_form)]))
        short = next(filter(_is_own_word, analysis.uses(abbreviation, vocabulary)), None)
        long = next(filter(_is_own_word, analysis.uses(long_form, vocabulary)), None)
        if short and long and not _are_neighbours(short, long):
            reported.add(abbreviation)
            location, related = analysis.locate(short.span), analysis.locate(long.span)
            yield Finding(
                NAME,
                Severity.INFO,
                location,
                abbreviation,
                {"long_form": long_form, "line": related.line},
                replacements=(long_form,),
                definition=defining_phrase(long_form, abbreviation),
                related=related,
            )


def _pairs(analysis: Analysis, project: Project) -> Iterator[tuple[str, str]]:
    """Abbreviations that stand in the file, each with a long form that may."""
    terms = analysis.terms.counts
    for label in sorted(terms.keys() & project.exported_names.keys()):
        for name in project.exported_names[label]:
            if not shipped_lexicon().is_everyday(label, name):
                yield label, name
    groups = analysis.terms.by_initial.values()
    for group in groups:
        for abbreviation, long_form in _known_pairs(group, project.glossary):
            if long_form in terms:
                yield abbreviation, long_form
    for abbreviation, long_form in chain.from_iterable(map(plausible_pairs, groups)):
        if abbreviation not in analysis.by_label and _is_predicted(
            abbreviation, long_form, project.own_guesser
        ):
            yield abbreviation, long_form


@lru_cache(maxsize=1 << 12)
def _is_predicted(abbreviation: str, long_form: str, own_guesser: "Guesser | None") -> bool:
    # What the dictionary knows, it most likely means.
    if shipped_lexicon().long_forms(abbreviation):
        return False
    if abbreviation.isascii():
        whole = Span(0, len(long_form))
        return english_spelling(long_form, whole, abbreviation) == whole
    return guesser_or_shipped(own_guesser).is_strong_pair(abbreviation, long_form)


@lru_cache(maxsize=1 << 12)
def _known_pairs(terms: frozenset[str], glossary: Glossary) -> list[tuple[str, str]]:
    listed = [
        (term, meaning.text)
        for term in (terms if glossary.files else ())
        for meaning in glossary.meanings(term)
        if meaning.relation is Relation.LONG_FORM
    ]
    return listed + [(term, each) for term in terms for each in _known_long_forms(term)]


@lru_cache(maxsize=1 << 15)
def _known_long_forms(term: str) -> tuple[str, ...]:
    lexicon = shipped_lexicon()
    long_forms = lexicon.long_forms(term)
    if not long_forms or lexicon.is_ordinary(term):
        return ()
    return tuple(each for each in long_forms if not lexicon.is_everyday(term, each))


def _are_neighbours(one: Use, other: Use) -> bool:
    """情報処理推進機構：IPA links the two well enough."""
    return max(one.span.start - other.span.end, other.span.start - one.span.end) <= 1


def _is_own_word(use: Use) -> bool:
    return use.fit is Fit.WHOLE and use.kind is not Kind.QUOTATION
