"""The versions of one file, each parsed at the cost of what differs from the last."""

import threading
from collections.abc import Iterable
from typing import NamedTuple

from kotobako.errors import InputError
from kotobako.terminology.file_terms import FileTerms
from kotobako.terminology.passages import PassageFacts
from kotobako.text.document import Document
from kotobako.text.lines import Lines
from kotobako.text.markup import Markup


class Parse(NamedTuple):
    document: Document
    facts: list[PassageFacts]
    """Of each of its passages."""
    refusal: InputError | None = None


class Parser:
    """The saved file and the editor's text share one, so opening and saving read little."""

    def __init__(self, markup: Markup) -> None:
        self.markup = markup
        self._document = Document.empty(markup)
        self._facts = {each: PassageFacts(each, {}) for each in self._document.passages}
        self._terms = FileTerms()
        self._parsing = threading.Lock()

    def parse(self, source: Lines) -> Parse:
        with self._parsing:
            document = self._document = self._document.edited(source)
            passages = set(document.passages)
            replaced = map(self._facts.pop, self._facts.keys() - passages)
            known = {prose.written: prose for facts in replaced for prose in facts.known_prose}
            for passage in passages.difference(self._facts):
                self._facts[passage] = PassageFacts(passage, known)
            return Parse(document, list(map(self._facts.__getitem__, document.passages)))

    def terms(self, passages: Iterable[PassageFacts]) -> FileTerms:
        terms = self._terms = self._terms.updated(frozenset(passages))
        return terms
