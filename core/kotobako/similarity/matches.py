"""Which words of a result to mark."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from kotobako.similarity.queries import Query
from kotobako.similarity.word_space import WordSpace
from kotobako.text.folding import fold_with_offsets
from kotobako.text.spans import Span

# Below this, words read as merely of one topic.
_MARKED_SIMILARITY = 0.3


def matches(
    query: Query, texts: Mapping[int, str], space: WordSpace
) -> dict[int, tuple[Span, ...]]:
    """By sentence: the query itself if it is there, or else each query word's best matches."""
    corpus, sentences = space.corpus, sorted(texts)
    forms = corpus.forms_of(np.array(sentences))
    words = corpus.word_of_form.take(forms.values)
    gram = space.kernel(query.words, words)
    if query.content_only:
        gram *= space.is_content.take(words)
    found = {}
    for sentence, (start, stop) in zip(sentences, pairwise(forms.bounds.tolist()), strict=True):
        folded = fold_with_offsets(texts[sentence])
        if verbatim := query.wording.find(folded.text):
            spans = [verbatim]
        else:
            own = gram[:, start:stop]
            marked = (own >= own.max(1, initial=_MARKED_SIMILARITY, keepdims=True)).any(0)
            spans = list(map(Span._make, corpus.token_spans(sentence)[marked].tolist()))
        found[sentence] = tuple(map(folded.to_original, spans))
    return found
