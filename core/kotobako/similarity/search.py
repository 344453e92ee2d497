"""From a query to its results, by any method."""

import threading
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kotobako.similarity import kernels
from kotobako.similarity.candidates import best_distinct, candidates, holding
from kotobako.similarity.citing import copies_of, result_of, sentences_at
from kotobako.similarity.corpus import Corpus
from kotobako.similarity.matches import matches
from kotobako.similarity.method import Method
from kotobako.similarity.queries import Query, Synonyms, rewordings
from kotobako.similarity.ragged import Array
from kotobako.similarity.ranking import default_scores
from kotobako.similarity.results import SimilarSentence
from kotobako.similarity.word_space import WordSpace
from kotobako.similarity.workers import stop_if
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
        for reworded in rewordings(query, synonyms, space):
            # Scaled so that even its best sentence follows those with the writer's own words.
            hits += [
                hit._replace(score=round(hit.score * _WORD_FOR_WORD, _DIGITS))
                for hit in _default_hits(reworded, space, count)
            ]
    else:
        query = Query.of(text, space, all_words=True)
        hits = _paper_hits(query, space, count, method, cancelled)
    hits.sort(key=lambda hit: (-hit.score, hit.key))
    left_out = set(sentences_at(origin, space.corpus).tolist())
    return _results(list(islice(_located(hits, left_out, space.corpus), top)), space)


def _default_hits(query: Query, space: WordSpace, count: int) -> list[Hit]:
    verbatim = holding(query, space, count)
    # With enough sentences that hold the query, no other can make the list.
    is_enough = len(verbatim) == count
    sentences = (
        np.sort(verbatim) if is_enough else np.union1d(candidates(query, space, count), verbatim)
    )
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
    hits: list[Hit], left_out: set[int], corpus: Corpus
) -> Iterator[tuple[Hit, list[int]]]:
    """Each sentence once for each of its translations, with all its copies."""
    shown = set()
    for hit in hits:
        if hit.key not in shown:
            shown.add(hit.key)
            for copies in copies_of(hit.sentence, hit.key, left_out, corpus):
                yield hit, copies


def _results(located: list[tuple[Hit, list[int]]], space: WordSpace) -> list[SimilarSentence]:
    texts = {copies[0]: space.corpus.text(copies[0]) for _, copies in located}
    marks: dict[int, tuple[Span, ...]] = {}
    for query in {hit.query for hit, _ in located}:
        own = {copies[0]: texts[copies[0]] for hit, copies in located if hit.query is query}
        marks |= matches(query, own, space)
    return [
        result_of(copies, texts[copies[0]], hit.score, marks[copies[0]], space.corpus)
        for hit, copies in located
    ]
