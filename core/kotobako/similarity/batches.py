"""Sentences as arrays: the part of indexing that each worker does by itself."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kotobako.errors import InputError
from kotobako.similarity.archives import Archive, write_archive
from kotobako.similarity.ragged import Array, Ragged, bounds_of
from kotobako.similarity.reading import Sentences, Share, read_share
from kotobako.similarity.signatures import signatures_of
from kotobako.similarity.words import Form, form_of
from kotobako.text.folding import fold
from kotobako.text.morphemes import Word, tokenize
from kotobako.text.stamps import Stamp
from kotobako.text.terms import compounds

FindPairs = Callable[[str], Iterable[tuple[str, str]]]
"""The abbreviations and long forms that a folded sentence defines. Workers must import it."""


class Part(NamedTuple):
    """A file, or a share of one. Its sentences follow those of the part before it."""

    path: str
    stamp: Stamp | None
    sentences: int
    pairs: list[tuple[str, str]]


class _FormNumbers(dict[Word, int]):
    """Numbers forms as they come. Punctuation is -1."""

    def __init__(self) -> None:
        self.forms: list[Form] = []
        self.lengths: list[int] = []

    def __missing__(self, word: Word) -> int:
        if form := form_of(word):
            self.forms.append(form)
            self.lengths.append(len(word.surface))
        number = self[word] = len(self.forms) - 1 if form else -1
        return number


def write_batch(
    shares: Sequence[Share], find_pairs: FindPairs, path: Path
) -> dict[str, InputError]:
    """Index some shares into a file, and say which files were skipped."""
    files, skipped = [], {}
    for share in shares:
        try:
            files.append((share.path, share.stamp, read_share(share)))
        except InputError as error:
            skipped[str(share.path)] = error
    if files:
        batch = batch_of(files, find_pairs)
        with path.open("wb") as stream:
            write_archive(stream, batch.description, batch.arrays.items())
    return skipped


def batch_of(
    files: Sequence[tuple[Path, Stamp | None, Sentences]], find_pairs: FindPairs
) -> Archive:
    parts: list[Part] = []
    folded: list[str] = []
    words: list[Word] = []
    word_ends: list[int] = []
    word_bounds = [0]
    terms: list[set[str]] = []
    for path, stamp, (texts, _) in files:
        pairs: set[tuple[str, str]] = set()
        terms.append(set())
        for text in map(fold, texts):
            morphemes = tokenize(text)
            folded.append(text)
            words += morphemes.words
            word_ends += morphemes.ends
            word_bounds.append(len(words))
            terms[-1].update([text[start:end] for start, end in compounds(text, morphemes)])
            pairs.update(find_pairs(text))
        parts.append(Part(str(path), stamp, len(texts), sorted(pairs)))

    numbers = _FormNumbers()
    numbered = np.fromiter(map(numbers.__getitem__, words), np.int32, len(words))
    tokens = Ragged(numbered, np.array(word_bounds)).where(numbered >= 0)
    ends = np.fromiter(word_ends, np.uint16, len(words))[numbered >= 0]
    starts = ends - np.array(numbers.lengths, np.uint16).take(tokens.values)
    encoded = _encoded([text for _, _, (texts, _) in files for text in texts])
    all_terms = [term + "\n" for part in terms for term in part if len(term) > 1]
    term_text = _encoded(all_terms)
    arrays = {
        "text": encoded.values,
        "text_lengths": encoded.lengths,
        "places": np.concatenate([places for _, _, (_, places) in files]),
        "keys": np.array(list(map(sentence_key, folded)), np.int64),
        "signatures": signatures_of(folded),
        "tokens": tokens.values,
        "token_spans": np.column_stack([starts, ends]),
        "token_lengths": tokens.lengths,
        "forms": np.array([form.key for form in numbers.forms], np.int64),
        "spellings": np.array([form.spellings for form in numbers.forms], np.int64).reshape(-1, 3),
        "terms": term_text.values,
        "term_lengths": term_text.lengths,
        "term_initials": np.array([ord(term[0]) for term in all_terms], np.int32),
        "term_parts": np.arange(len(parts), dtype=np.int32).repeat(
            [sum(len(term) > 1 for term in part) for part in terms]
        ),
    }
    return Archive({"parts": parts}, arrays)


def sentence_key(folded: str) -> int:
    """Equal for copies of a sentence, and smaller for a shorter one."""
    return len(folded) << 32 | zlib.crc32(_encode(folded))


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _encoded(texts: Iterable[str]) -> Ragged:
    pieces = list(map(_encode, texts))
    values: Array = np.frombuffer(b"".join(pieces), np.uint8)
    return Ragged(values, bounds_of(np.fromiter(map(len, pieces), np.int64)))
