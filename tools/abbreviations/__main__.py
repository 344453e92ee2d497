"""Rebuilds the vocabulary, the lexicon and the model: python -m tools.abbreviations"""

from kotobako.abbreviations.examples import examples_of, families_of
from kotobako.abbreviations.hashed import DATA
from kotobako.abbreviations.lexicon import LEXICON_FILE
from kotobako.abbreviations.model import SHIPPED_MODEL, model_bytes
from kotobako.abbreviations.word_lists import VOCABULARY_FILE
from tools.abbreviations.lexicon import build_lexicon
from tools.abbreviations.model import train_model
from tools.abbreviations.ordinary import ordinary_terms
from tools.abbreviations.ranker import rankings_of
from tools.abbreviations.vocabulary import build_vocabulary


def main() -> None:
    # Each step reads the file that the one before it wrote.
    (DATA / VOCABULARY_FILE).write_bytes(build_vocabulary())
    lexicon = build_lexicon()
    (DATA / LEXICON_FILE).write_bytes(lexicon.data)
    pairs = list(lexicon.pairs())
    examples = examples_of(pairs)
    rankings = list(rankings_of(examples, families_of(pairs)))
    model = train_model(examples, rankings, ordinary_terms())
    SHIPPED_MODEL.write_bytes(model_bytes(model))
    print(f"{len(pairs)} pairs; the model learnt from {len(examples)} long forms")


if __name__ == "__main__":
    main()
