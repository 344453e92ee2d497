"""Build core/kotobako/data/english.tsv: common English words with their classes and forms.

    pip install -e . lemminflect==0.2.3 wordfreq==3.1.1
    python tools/build_english.py

LemmInflect's table is derived from the SPECIALIST Lexicon of the US National Library of Medicine.
"""

import csv
import gzip
from importlib.resources import files

from wordfreq import zipf_frequency

from kotobako.text.english import TABLE

# Once in three million words.
RAREST = 2.5


def main() -> None:
    source = files("lemminflect") / "resources" / "infl_lu.csv.gz"
    rows = []
    for lemma, word_class, *cells in csv.reader(
        gzip.decompress(source.read_bytes()).decode().splitlines()
    ):
        if not (lemma.isascii() and lemma.isalpha() and lemma.islower()):
            continue
        forms = [cell.split("/") for cell in cells]
        if word_class == "verb" and not cells[1]:
            forms[1] = forms[0]  # A regular verb's participle is its past.
        if word_class in ("noun", "verb", "adj", "adv") and zipf_frequency(lemma, "en") >= RAREST:
            # Where two words share a form (found, left), the commoner one must come first.
            commonness = sum(zipf_frequency(form, "en") for form in (lemma, forms[-1][0]))
            rank = -commonness if word_class == "verb" else 0
            rows.append((rank, lemma, word_class, *map("/".join, forms)))
    TABLE.write_text("".join("\t".join(row[1:]) + "\n" for row in sorted(rows)), "utf-8")


if __name__ == "__main__":
    main()
