"""Build core/kotobako/data/vectors.bin.

    pip install -e . sentence-transformers wordfreq ja-ginza
    python tools/build_vectors.py

Each common word is described three ways: by a multilingual sentence encoder, by chiVe's word2vec
vectors, and by its kanji. The three are joined, reduced and stored as int8.
"""

import re
from collections import Counter, defaultdict

import numpy as np
import spacy
import wordfreq
from sentence_transformers import SentenceTransformer

from kotobako.similarity.vectors import SHIPPED, save_vectors, unit_length
from kotobako.similarity.words import spellings_of
from kotobako.text.folding import fold
from kotobako.text.morphemes import tokenize
from kotobako.text.scripts import KANJI

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
JAPANESE_WORDS, ENGLISH_WORDS = 60_000, 22_000
# The rest were chosen on the tuning half of the similarity benchmark. Synonyms gain up to 256
# dimensions, but the file grows with them.
DIMENSIONS = 160
VIEW_DIMENSIONS = 256
WHITENING = 0.5
KANJI_WEIGHT = 0.5
# GiNZA keeps the vectors of chiVe's commonest words. Other words borrow their nearest one's.
BORROWED_WEIGHT = 0.6
_VERB_STEM = re.compile(f"[{KANJI}]+(?=[ぁ-ん]+[るす]$)")


def japanese_words() -> dict[str, list[str]]:
    """The commonest lemmas, each with its spellings from the commonest down."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry, frequency in wordfreq.get_frequency_dict("ja", "large").items():
        # Alone, 多く is read as an adjective; before の, as the noun.
        for word in [*tokenize(fold(entry)).words, *tokenize(fold(entry) + "の").words]:
            if word.surface.isalpha() and not word.surface.isascii():
                spellings[spellings_of(word)[0]][word.base] += frequency
    lemmas = sorted(spellings, key=lambda lemma: -spellings[lemma].total())[:JAPANESE_WORDS]
    return {lemma: [base for base, _ in spellings[lemma].most_common()] for lemma in lemmas}


def english_words() -> list[str]:
    words = [word for word in wordfreq.iter_wordlist("en") if re.fullmatch("[a-z]+", word)]
    return words[:ENGLISH_WORDS]


def reduced(vectors: np.ndarray, dimensions: int, common: np.ndarray | slice) -> np.ndarray:
    """PCA on the common words, partly whitened so that unrelated words have a cosine near 0."""
    centred = vectors - vectors[common].mean(0)
    variances, axes = np.linalg.eigh(centred[common].T @ centred[common])
    return unit_length(centred @ axes[:, -dimensions:] / variances[-dimensions:] ** (WHITENING / 2))


def by_encoder(japanese: dict[str, list[str]], english: list[str]) -> np.ndarray:
    usual = [spellings[0] for spellings in japanese.values()]
    texts = sorted({*japanese, *usual, *english})
    encoded = SentenceTransformer(ENCODER).bfloat16().encode(texts, batch_size=512)
    vectors = dict(zip(texts, unit_length(encoded), strict=True))
    languages = [
        np.array([vectors[a] + vectors[b] for a, b in zip(japanese, usual, strict=True)]) / 2,
        np.array([vectors[word] for word in english]),
    ]
    return np.vstack([language - language.mean(0) for language in languages])


def by_chive(japanese: dict[str, list[str]]) -> np.ndarray:
    vocabulary = spacy.load("ja_ginza").vocab
    table = reduced(unit_length(vocabulary.vectors.data), VIEW_DIMENSIONS, slice(None))
    owners = {row: key for key, row in reversed(vocabulary.vectors.key2row.items())}
    ranks = {lemma: rank for rank, lemma in enumerate(japanese)}
    vectors = np.zeros((len(japanese), VIEW_DIMENSIONS), np.float32)
    for number, (lemma, spellings) in enumerate(japanese.items()):
        # chiVe files some derived verbs under their roots: 及ぼす under 及ぶ, 育てる under 育つ.
        stem = _VERB_STEM.match(lemma)
        roots = [stem[0] + ending for ending in "ぶるつくぐむうす"] if stem else []
        roots = sorted(ranks.keys() & roots, key=ranks.get)
        for key in map(vocabulary.strings.add, [lemma, *spellings, *roots]):
            if (row := vocabulary.vectors.key2row.get(key)) is not None:
                vectors[number] = table[row] * (1 if owners[row] == key else BORROWED_WEIGHT)
                break
    return vectors


def by_kanji(japanese: dict[str, list[str]]) -> np.ndarray:
    """A random direction for each kanji, so that 歳月 and 年月 share one."""
    vectors = np.zeros((len(japanese), VIEW_DIMENSIONS), np.float32)
    for number, lemma in enumerate(japanese):
        for kanji in re.findall(f"[{KANJI}]", lemma):
            vectors[number] += np.random.default_rng(ord(kanji)).standard_normal(VIEW_DIMENSIONS)
    return unit_length(vectors)


def main() -> None:
    japanese, english = japanese_words(), english_words()
    common = np.r_[: len(japanese) // 2, len(japanese) : len(japanese) + len(english) // 2]
    japanese_only = np.hstack([by_chive(japanese), KANJI_WEIGHT * by_kanji(japanese)])
    views = [
        reduced(by_encoder(japanese, english), VIEW_DIMENSIONS, common),
        np.pad(japanese_only, ((0, len(english)), (0, 0))),
    ]
    vectors = reduced(np.hstack(views), DIMENSIONS, common)
    scales = np.abs(vectors).max(1) / 127
    table = np.rint(vectors / scales[:, None]).astype(np.int8)
    save_vectors(SHIPPED, [*japanese, *english], table, scales)


if __name__ == "__main__":
    main()
