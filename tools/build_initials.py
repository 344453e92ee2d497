"""Build data/initials.tsv: common Japanese words with the initials of their English translations.

    python -m tools.build_initials

The translations are JMdict's, and wordfreq chooses the words.
"""

import re
import sqlite3
from collections import defaultdict
from pathlib import Path

from wordfreq import top_n_list

from tools.abbreviations.packages import jmdict_database

TABLE = Path(__file__).parents[1] / "core" / "kotobako" / "data" / "initials.tsv"
COMMON_WORDS = 60_000
# A longer gloss explains the word, and does not translate it.
LONGEST_GLOSS = 2
# Acronyms write these with X, as in XML and FX.
X_WORDS = ("exten", "exch", "exper", "transform")
GLOSSES = """
    SELECT Kanji.text, SenseGloss.text FROM Kanji
    JOIN Sense ON Sense.idseq = Kanji.idseq
    JOIN SenseGloss ON SenseGloss.sid = Sense.ID
"""


def initials(gloss: str) -> set[str]:
    words = re.findall("[a-z]+", re.sub(r"\(.*?\)|^to |'s", "", gloss.lower()))
    if len(words) > LONGEST_GLOSS:
        return set()
    return {word[0] for word in words} | {"x" for word in words if word.startswith(X_WORDS)}


def main() -> None:
    database = sqlite3.connect(jmdict_database())
    common = set(top_n_list("ja", COMMON_WORDS))
    table: defaultdict[str, set[str]] = defaultdict(set)
    for word, gloss in database.execute(GLOSSES):
        if word in common:
            table[word] |= initials(gloss)
    rows = (f"{word}\t{''.join(sorted(table[word]))}\n" for word in sorted(table) if table[word])
    TABLE.write_text("".join(rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
