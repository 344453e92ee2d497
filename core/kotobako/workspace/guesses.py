"""The model's guesses, in the light of the terms that the user's own texts hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kotobako.abbreviations.fitting import may_be_abbreviation
from kotobako.terminology.glossaries import Relation
from kotobako.terminology.project import Project
from kotobako.workspace.meanings import Meaning, Source
from kotobako.workspace.search import CorpusSearch

if TYPE_CHECKING:
    from kotobako.abbreviations.guessing import Guess, Method


@dataclass(frozen=True, slots=True)
class Guesses:
    project: Project
    corpus: CorpusSearch

    def __contains__(self, term: object) -> bool:
        """Whether the documents or the corpus attest a term."""
        return isinstance(term, str) and (
            term in self.project.usage.terms or self.corpus.has_term(term)
        )

    def abbreviations(self, term: str, top: int, method: "Method" = "default") -> list[Meaning]:
        guesses = self.project.guesser.abbreviate(term, top=top, method=method, attested=self)
        return _meanings(guesses, Relation.ABBREVIATION)

    def long_forms(self, term: str, top: int) -> list[Meaning]:
        if not may_be_abbreviation(term):
            return []
        pool = [*self.project.usage.terms, *self.corpus.terms_fitting(term)]
        return _meanings(self.project.guesser.expand(term, pool, top=top), Relation.LONG_FORM)


def _meanings(guesses: Iterable["Guess"], relation: Relation) -> list[Meaning]:
    return [Meaning(guess.text, relation, Source.GUESS, guess.score) for guess in guesses]
