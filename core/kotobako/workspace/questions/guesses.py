"""The model's guesses, in the light of the terms that the user's own texts hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kotobako.abbreviations.fitting import has_shape_of_abbreviation
from kotobako.abbreviations.usage import Sighting
from kotobako.analysis.project import Project
from kotobako.terminology.glossaries import Relation
from kotobako.workspace.questions.meanings import Meaning, Source

if TYPE_CHECKING:
    from kotobako.abbreviations.guessing import Guess, Method
    from kotobako.similarity.searcher import Searcher

_LEAST_LISTED = 0.01
_SECOND_ANSWER = 0.17
"""The share of the lexicon's long forms that have more than one abbreviation."""


@dataclass(frozen=True, slots=True)
class Guesses:
    project: Project
    corpus: "Searcher | None"

    def __contains__(self, term: object) -> bool:
        """Whether the documents or the corpus attest a term."""
        return isinstance(term, str) and (
            term in self.project.counts.terms or term in self._corpus_terms(term)
        )

    def abbreviations(
        self, term: str, top: int, method: "Method" = "default", *, beside_known: bool = False
    ) -> list[Meaning]:
        """Scored on the assumption that the term has an abbreviation, which the asker expects."""
        guesses = self.project.guesser.abbreviate(term, top=top, method=method, attested=self)
        return _meanings(guesses, Relation.ABBREVIATION, beside_known=beside_known)

    def unasked_abbreviations(self, sighting: Sighting) -> list[Meaning]:
        """Scored by their chance of being in real use."""
        from kotobako.abbreviations.unasked import unasked_guesses  # It loads numpy.

        return _meanings(unasked_guesses(self.project.guesser, sighting), Relation.ABBREVIATION)

    def long_forms(self, term: str, top: int, *, beside_known: bool = False) -> list[Meaning]:
        if not has_shape_of_abbreviation(term):
            return []
        pool = [*self.project.counts.terms, *self._corpus_terms(term)]
        guesses = self.project.guesser.expand(term, pool, top=top)
        return _meanings(guesses, Relation.LONG_FORM, beside_known=beside_known)

    def _corpus_terms(self, fitting: str) -> frozenset[str]:
        return self.corpus.terms_fitting(fitting) if self.corpus else frozenset()


def _meanings(
    guesses: Iterable["Guess"], relation: Relation, *, beside_known: bool = False
) -> list[Meaning]:
    share = _SECOND_ANSWER if beside_known else 1
    meanings = (Meaning(each.text, relation, Source.GUESS, each.score * share) for each in guesses)
    return [each for each in meanings if each.score >= _LEAST_LISTED]
