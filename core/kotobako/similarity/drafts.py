"""An editor's unsaved text as a segment, in which only the edited passages are read again."""

from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from kotobako.similarity.archives import Archive
from kotobako.similarity.batches import FindPairs, batch_of
from kotobako.similarity.reading import (
    is_translation_memory,
    places_of,
    sentences_in,
    translations_in,
)
from kotobako.similarity.segments import Segment, merged
from kotobako.text.document import Document, Passage


class Drafts:
    def __init__(self, find_pairs: FindPairs) -> None:
        self._find_pairs = find_pairs
        self._batches = WeakKeyDictionary[Passage, Archive]()
        self._segments = WeakKeyDictionary[Document, Segment]()

    def segment(self, path: Path, document: Document) -> Segment:
        if document not in self._segments and is_translation_memory(path):
            # A translation file's passages hold only one side of each entry, so it is read whole.
            sentences = translations_in(path, document.source.text)
            batch = batch_of([(path, None, sentences)], self._find_pairs)
            self._segments[document] = Segment(Archive(batch.description, dict(merged([batch]))))
        if document not in self._segments:
            batches = [self._batch(path, passage) for passage in document.passages]
            parts = [part for batch in batches for part in batch.description["parts"]]
            arrays = dict(merged(batches))
            starts = np.repeat(document.starts, [part.sentences for part in parts])
            arrays["places"] = places_of(document.source.text, arrays["places"] + starts[:, None])
            self._segments[document] = Segment(Archive({"parts": parts}, arrays))
        return self._segments[document]

    def _batch(self, path: Path, passage: Passage) -> Archive:
        """A passage's arrays. Their `places` count from its start, since edits move it."""
        if passage not in self._batches:
            sentences = sentences_in(passage.paragraphs)
            self._batches[passage] = batch_of([(path, None, sentences)], self._find_pairs)
        return self._batches[passage]
