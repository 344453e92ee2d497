"""Which words of a result to mark."""

import numpy as np

from kotobako.similarity.queries import Query
from kotobako.similarity.ragged import positions_in
from kotobako.similarity.vocabulary import Vocabulary
from kotobako.similarity.words import FORM_BITS, form_of
from kotobako.text.folding import fold_with_offsets
from kotobako.text.morphemes import tokenize
from kotobako.text.spans import Span

# Below this, words read as merely of one topic.
_MARKED_SIMILARITY = 0.3


def matches(query: Query, text: str, vocabulary: Vocabulary) -> tuple[Span, ...]:
    """The query itself if the text holds it, or else the best matches of each of its words."""
    folded = fold_with_offsets(text)
    if verbatim := query.wording.find(folded.text):
        return (folded.to_original(verbatim),)
    morphemes = tokenize(folded.text)
    forms = map(form_of, morphemes.words)
    keys = np.array([form.key >> FORM_BITS if form else -1 for form in forms], np.int64)
    numbers = positions_in(vocabulary.corpus.words, keys)
    counted = (numbers >= 0) & (vocabulary.is_content[numbers] | (not query.content_only))
    gram = vocabulary.kernel(query.words, numbers) * counted
    marked = (gram >= gram.max(1, initial=_MARKED_SIMILARITY, keepdims=True)).any(0)
    return tuple(folded.to_original(morphemes.span(at)) for at in marked.nonzero()[0].tolist())
