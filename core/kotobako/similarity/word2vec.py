"""Reading word2vec and fastText vectors, through gensim."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from kotobako.errors import InputError, unreadable
from kotobako.similarity.ragged import Array

MAX_WORDS = 1_000_000
_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")
_HEADER = re.compile(rb"\s*\d+ \d+\s*")
_TEXT_ROW = re.compile(rb"\S+( [-+.\deE]+)+\s*")
_LONGEST_ROW = 1 << 16


def gensim() -> Any:
    try:
        import gensim.models.callbacks
    except ImportError as error:
        raise InputError(
            "vectors of your own need gensim, which is not installed: pip install gensim"
        ) from error
    return gensim


def looks_like_vectors(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return bool(_HEADER.fullmatch(stream.readline(_LONGEST_ROW)))
    except OSError:
        return False


def read_vectors(path: Path) -> tuple[list[str], Array]:
    """The words and vectors of a file. gensim's own format is a pickle, and is never opened."""
    library = gensim()
    not_vectors = InputError("{path} is not a word2vec or fastText file of vectors", path=path)
    try:
        with library.utils.open(str(path), "rb") as stream:
            first, second = stream.readline(_LONGEST_ROW), stream.readline(_LONGEST_ROW)
        if first.startswith(_FASTTEXT_MAGIC):
            vectors = library.models.fasttext.load_facebook_vectors(str(path))
        else:
            has_header = bool(_HEADER.fullmatch(first))
            vectors = library.models.KeyedVectors.load_word2vec_format(
                str(path),
                binary=has_header and not _TEXT_ROW.fullmatch(second),
                no_header=not has_header,
                limit=MAX_WORDS,
                unicode_errors="replace",
            )
    except OSError as error:
        raise unreadable(path, error) from error
    except Exception as error:  # gensim meets a broken file with any kind of error.
        raise not_vectors from error
    # A repeated word leaves an empty row.
    rows = [row for row, word in enumerate(vectors.index_to_key[:MAX_WORDS]) if word is not None]
    table = vectors.vectors[rows]
    if not table.size or not np.isfinite(table).all():
        raise not_vectors
    return [vectors.index_to_key[row] for row in rows], table
