"""The model's guesses, in the light of the terms that the user's own texts hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kotobako.abbreviations.fitting import may_be_abbreviation
from kotobako.analysis.project import Project
from kotobako.terminology.glossaries import Relation
from kotobako.workspace.questions.meanings import Meaning, Source

if TYPE_CHECKING:
    from kotobako.abbreviations.guessing import Guess, Method
    from kotobako.similarity.searcher import Searcher


@dataclass(frozen=True, slots=True)
class Guesses:
    project: Project
    corpus: "Searcher | None"

    def __contains__(self, term: object) -> bool:
        """Whether the documents or the corpus attest a term."""
        return isinstance(term, str) and (
            term in self.project.counts.terms or term in self._corpus_terms(term)
        )

    def abbreviations(self, term: str, top: int, method: "Method" = "default") -> list[Meaning]:
        guesses = self.project.guesser.abbreviate(term, top=top, method=method, attested=self)
        return _meanings(guesses, Relation.ABBREVIATION)

    def long_forms(self, term: str, top: int) -> list[Meaning]:
        if not may_be_abbreviation(term):
            return []
        pool = [*self.project.counts.terms, *self._corpus_terms(term)]
        return _meanings(self.project.guesser.expand(term, pool, top=top), Relation.LONG_FORM)

    def _corpus_terms(self, fitting: str) -> frozenset[str]:
        return self.corpus.terms_fitting(fitting) if self.corpus else frozenset()


def _meanings(guesses: Iterable["Guess"], relation: Relation) -> list[Meaning]:
    return [Meaning(guess.text, relation, Source.GUESS, guess.score) for guess in guesses]
