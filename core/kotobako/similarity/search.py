"""From a query to its results, by any method."""

import os
import threading
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kotobako.similarity import kernels
from kotobako.similarity.candidates import best_distinct, candidates, holding
from kotobako.similarity.corpus import Corpus
from kotobako.similarity.matches import matches
from kotobako.similarity.method import Method
from kotobako.similarity.queries import Query, Synonyms, rewordings
from kotobako.similarity.ragged import Array
from kotobako.similarity.ranking import default_scores
from kotobako.similarity.results import Place, SimilarSentence
from kotobako.similarity.word_space import WordSpace
from kotobako.similarity.workers import stop_if
from kotobako.text.folding import fold
from kotobako.text.spans import Span

_WORD_FOR_WORD = 0.9
"""Sentences that hold the query score from here up, and all others below."""
# The selection's own sentences may be among the best, and are then left out.
_SPARE = 8
# Rounding keeps the noise of floating point from breaking ties.
_DIGITS = 4


class Hit(NamedTuple):
    score: float
    key: int
    sentence: int
    query: Query


def search(
    text: str,
    space: WordSpace,
    *,
    top: int,
    method: Method,
    synonyms: Synonyms,
    origin: tuple[Path, Span] | None,
    cancelled: threading.Event | None,
) -> list[SimilarSentence]:
    count = top + _SPARE if origin else top
    if method.name == "default":
        query = Query.of(text, space)
        hits = _default_hits(query, space, count)
        for reworded in rewordings(text, synonyms, space):
            # Scaled so that even its best sentence follows those with the writer's own words.
            hits += [
                hit._replace(score=round(hit.score * _WORD_FOR_WORD, _DIGITS))
                for hit in _default_hits(reworded, space, count)
            ]
    else:
        query = Query.of(text, space, all_words=True)
        hits = _paper_hits(query, space, count, method, cancelled)
    hits.sort(key=lambda hit: (-hit.score, hit.key))
    results = _results(list(islice(_located(hits, space.corpus, origin), top)), space)
    space.corpus.release()
    return results


def _default_hits(query: Query, space: WordSpace, count: int) -> list[Hit]:
    likeliest = candidates(query, space, count)
    verbatim = holding(query.wording, likeliest, space.corpus, count)
    # With enough sentences that hold the query, no other can make the list.
    sentences = np.sort(verbatim) if len(verbatim) == count else np.union1d(likeliest, verbatim)
    scores = default_scores(query, sentences, space)
    holds = sentences.searchsorted(verbatim)
    ranked = scores * _WORD_FOR_WORD
    ranked[holds] = _WORD_FOR_WORD + (1 - _WORD_FOR_WORD) * scores[holds]
    is_related = ranked > 0
    return _best_hits(query, sentences[is_related], ranked[is_related].round(_DIGITS), space, count)


def _paper_hits(
    query: Query,
    space: WordSpace,
    count: int,
    method: Method,
    cancelled: threading.Event | None,
) -> list[Hit]:
    corpus = space.corpus
    types = kernels.Types(corpus.words[corpus.word_of_form], space.form_rows)
    chunks = list(corpus.chunks())
    scores = []
    for chunk_scores in kernels.scores(
        query.words.types, types, map(corpus.forms_of, chunks), space.vectors, method
    ):
        stop_if(cancelled)
        scores.append(chunk_scores)
    return _best_hits(query, np.concatenate(chunks), np.concatenate(scores), space, count)


def _best_hits(
    query: Query, sentences: Array, scores: Array, space: WordSpace, count: int
) -> list[Hit]:
    keys = space.corpus.keys(sentences)
    best = best_distinct(scores, keys, count)
    rows = zip(scores[best].tolist(), keys[best].tolist(), sentences[best].tolist(), strict=True)
    return [Hit(*row, query) for row in rows]


def _located(
    hits: list[Hit], corpus: Corpus, origin: tuple[Path, Span] | None
) -> Iterator[tuple[Hit, tuple[Place, ...]]]:
    """Each sentence once, as its first copy, with all its places but the selection's own."""
    shown = set()
    for hit in hits:
        if hit.key in shown:
            continue
        shown.add(hit.key)
        copies = []
        for copy in corpus.with_key(hit.key):
            place, span = corpus.place(copy)
            # Now and then, different sentences share a key.
            is_same = copy == hit.sentence or fold(corpus.text(copy)) == fold(
                corpus.text(hit.sentence)
            )
            if is_same and not _is_at(origin, place, span):
                copies.append((str(place.path), copy, place))
        if copies:
            copies.sort()
            yield hit._replace(sentence=copies[0][1]), tuple(place for _, _, place in copies)


def _results(
    located: list[tuple[Hit, tuple[Place, ...]]], space: WordSpace
) -> list[SimilarSentence]:
    corpus = space.corpus
    texts = {hit.sentence: corpus.text(hit.sentence) for hit, _ in located}
    marks: dict[int, tuple[Span, ...]] = {}
    for query in {hit.query for hit, _ in located}:
        own = {hit.sentence: texts[hit.sentence] for hit, _ in located if hit.query is query}
        marks |= matches(query, own, space)
    return [
        SimilarSentence(
            texts[sentence], score, marks[sentence], places, *corpus.surroundings(sentence)
        )
        for (score, _, sentence, _), places in located
    ]


def _is_at(origin: tuple[Path, Span] | None, place: Place, span: Span) -> bool:
    if not (origin and span.overlaps(origin[1])):
        return False
    return os.path.realpath(place.path) == os.path.realpath(origin[0])
