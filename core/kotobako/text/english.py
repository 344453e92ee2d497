"""English words: their dictionary forms, classes and inflections."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).parent.parent / "data" / "english.tsv"
PARTICIPLE = 2
"""See `EnglishReading.form`."""

DETERMINERS = frozenset(
    """a an the this these those its his her their our your my some any no each every another
    such many much several""".split()  # noqa: SIM905
)
PREPOSITIONS = frozenset(
    """of in on at to for from by with as into than about upon onto over under between among
    against through during after before without within toward towards""".split()  # noqa: SIM905
)
BEFORE_VERBS = frozenset(
    """to i you he she it we they who which that not can could may might must shall should will
    would""".split()  # noqa: SIM905
)
"""Words that a verb often follows."""
FORMS_OF_BE = frozenset(["am", "is", "are", "was", "were", "be", "been", "being"])
OTHER_FUNCTION_WORDS = frozenset(
    """and or but if when while where because s t whom there
    him them us me""".split()  # noqa: SIM905
)


class EnglishReading(NamedTuple):
    """One thing that a spelling can be: "plays" is a verb's fourth form, and a noun's first."""

    lemma: str
    word_class: str
    """noun, verb, adj or adv."""
    form: int
    """0 for the lemma. Then a noun's plural; a verb's past, participle, -ing and -s; degrees."""


def readings(word: str) -> list[EnglishReading]:
    """Verbs first, from the commonest down. A word that the table lacks has none."""
    found = []
    for line in _lines_by_form().get(word := word.lower(), ()):
        lemma, word_class, *cells = line.split("\t")
        forms = enumerate([lemma, *cells])
        found += [
            EnglishReading(lemma, word_class, at) for at, cell in forms if word in cell.split("/")
        ]
    return found


def lemma_of(word: str) -> str | None:
    return next((reading.lemma for reading in readings(word)), None)


def inflected(reading: EnglishReading) -> str:
    """The spelling of a reading, or its lemma if it has no such form."""
    for line in _lines_by_form().get(reading.lemma, ()) if reading.form else ():
        lemma, word_class, *cells = line.split("\t")
        if (lemma, word_class) == reading[:2]:
            return cells[reading.form - 1].partition("/")[0] or lemma
    return reading.lemma


def indefinite_article(word: str) -> str:
    word = word.lower()
    if word.startswith(("hour", "honest", "hono", "heir")):
        return "an"
    says_you = word.startswith(("eu", "one", "once", "uniq", "unit", "univ", "unif", "union"))
    says_you |= word.startswith(("use", "usu", "usa", "uti"))
    return "an" if word[0] in "aeiou" and not says_you else "a"


@cache
def _lines_by_form() -> dict[str, list[str]]:
    lines = defaultdict(list)
    for line in TABLE.read_text("utf-8").splitlines():
        lemma, _, *forms = line.replace("/", "\t").split()
        for form in {lemma, *forms}:
            lines[form].append(line)
    return lines
