"""Similar sentences from a corpus. Nothing heavy loads before the first search."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from kotobako.errors import InputError
from kotobako.similarity.method import Method
from kotobako.similarity.results import IndexReport, Place, SimilarSentence
from kotobako.text.containers import is_container
from kotobako.text.document import Document
from kotobako.text.markup import markup_for
from kotobako.text.spans import Span
from kotobako.workspace.synonyms import defined_pairs, synonyms_of

if TYPE_CHECKING:
    from kotobako.similarity.library import Library

__all__ = ["CorpusSearch", "IndexReport", "Method", "Place", "SimilarSentence", "is_corpus_file"]

_DEFAULT_METHOD = Method()
_ATTEMPTS = 3


def is_corpus_file(path: Path) -> bool:
    return is_container(path) or markup_for(path) is not None


class CorpusSearch:
    """Safe to call from several threads. Cancelled work raises `concurrent.futures.CancelledError`.

    `sources` name the corpus in the cache, and `list_files` finds their files.
    """

    def __init__(
        self,
        sources: Sequence[Path],
        list_files: Callable[[], Sequence[Path]],
        vectors: Path | None,
    ) -> None:
        self._arguments = sources, list_files, vectors
        self._library: Library | None = None
        self._opening = threading.Lock()

    def refresh(
        self,
        progress: Callable[[int, int], None] | None = None,
        cancelled: threading.Event | None = None,
    ) -> IndexReport:
        """Index what has changed. `progress` is told the bytes done and the bytes in all."""
        self.files_changed()
        return self._open().refresh(progress, cancelled)

    def files_changed(self) -> None:
        if self._library:
            self._library.suspect()

    def find_similar(
        self,
        text: str,
        *,
        top: int = 10,
        method: Method = _DEFAULT_METHOD,
        origin: tuple[Path, Span] | None = None,
        unsaved: Mapping[Path, Document] = MappingProxyType({}),
        abbreviations: bool = True,
        progress: Callable[[int, int], None] | None = None,
        cancelled: threading.Event | None = None,
    ) -> list[SimilarSentence]:
        """`origin` is left out of the results, and `unsaved` texts stand in for their files."""
        from kotobako.similarity.queries import query_text
        from kotobako.similarity.search import search

        text, library = query_text(text), self._open()
        for _ in range(_ATTEMPTS):
            view = library.view(unsaved, progress, cancelled)
            defined = view.vocabulary.corpus.defined_synonyms
            results = search(
                text,
                view.vocabulary,
                top=top,
                method=method,
                synonyms=partial(synonyms_of, defined) if abbreviations else lambda _: (),
                origin=origin,
                cancelled=cancelled,
            )
            if not (changed := view.changed_among(results)):
                return results
            library.suspect()
        raise InputError("{path} keeps changing; search again once it is written", path=changed)

    def has_term(self, term: str) -> bool:
        """Whether the corpus has this folded compound. Never builds or waits for an index."""
        return term in self.terms_fitting(term)

    def terms_fitting(self, abbreviation: str) -> Iterable[str]:
        """The corpus's compounds that start like an abbreviation."""
        return self._library.terms(abbreviation[0]) if self._library and abbreviation else ()

    def _open(self) -> "Library":
        from kotobako.similarity.library import Library

        with self._opening:
            self._library = self._library or Library(*self._arguments, defined_pairs)
            return self._library
