"""Rebuilds the dictionary's data: python -m tools.abbreviations"""

from kotobako.abbreviations.acronyms import ACRONYMS_FILE
from kotobako.abbreviations.hashed import DATA
from kotobako.abbreviations.lexicon import LEXICON_FILE
from kotobako.abbreviations.registers import REGISTERS_FILE
from kotobako.abbreviations.subjects import SUBJECTS_FILE
from kotobako.abbreviations.word_lists import VOCABULARY_FILE
from tools.abbreviations.acronyms import build_acronyms
from tools.abbreviations.lexicon import build_lexicon
from tools.abbreviations.registers import build_registers
from tools.abbreviations.vocabulary import build_vocabulary


def main() -> None:
    # The lexicon's filters read the vocabulary, so that is written first.
    (DATA / VOCABULARY_FILE).write_bytes(build_vocabulary())
    lexicon = build_lexicon()
    (DATA / LEXICON_FILE).write_bytes(lexicon.data)
    (DATA / REGISTERS_FILE).write_bytes(build_registers(lexicon).encode())
    acronyms, subjects = build_acronyms(lexicon)
    (DATA / ACRONYMS_FILE).write_bytes(acronyms.encode())
    (DATA / SUBJECTS_FILE).write_bytes(subjects.encode())
    print(f"{len(list(lexicon.pairs()))} pairs")


if __name__ == "__main__":
    main()
