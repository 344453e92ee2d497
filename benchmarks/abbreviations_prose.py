"""How often guesses show on real prose: python -m benchmarks.abbreviations_prose DATA"""

import sys
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from kotobako.abbreviations.fitting import plausible_pairs
from kotobako.abbreviations.guessing import load_guesser
from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.text.files import read_text
from kotobako.text.folding import fold
from kotobako.text.markup import markup_for
from kotobako.text.morphemes import tokenize
from kotobako.text.terms import compounds


def terms_by_file(folder: Path) -> Iterator[set[str]]:
    for path in sorted(folder.rglob("*")):
        if (markup := markup_for(path)) and path.name != "SOURCE.txt":
            texts = (fold(paragraph.prose) for paragraph in markup.read(read_text(path)))
            yield {span.of(text) for text in texts for span in compounds(text, tokenize(text))}


def main() -> None:
    guesser, lexicon = load_guesser(), shipped_lexicon()
    folders = sorted((Path(sys.argv[1]) / "documents").iterdir())
    workspaces = [list(terms_by_file(folder)) for folder in folders]
    total = abbreviated = expanded = 0
    for files in workspaces:
        terms = set().union(*files)
        unknown = [t for t in terms if not (lexicon.abbreviations(t) or lexicon.long_forms(t))]
        total += len(terms)
        abbreviated += sum(map(guesser.is_likely_abbreviated, unknown))
        expanded += sum(bool(guesser.expand(term, terms, top=1)) for term in unknown)

    files = [terms for files in workspaces for terms in files]
    pairs = [
        pair
        for terms in files
        for _, alike in groupby(sorted(terms), itemgetter(0))
        for pair in plausible_pairs(frozenset(alike))
        if not (pair[0].isascii() or lexicon.long_forms(pair[0]))
    ]
    strong = sorted({pair for pair in pairs if guesser.is_strong_pair(*pair)})
    print(f"""\
| on {len(files)} files, with {total:,} terms distinct in their workspaces | result |
|---|---|
| terms that hover would guess an abbreviation for | {abbreviated / total:.1%} |
| terms that hover would guess a long form for | {expanded / total:.1%} |
| unknown Japanese pairs in one file that reach the model | {len(pairs)} |
| strong pairs | {len(strong)} |
""")
    print("Strong pairs:", ", ".join("/".join(pair) for pair in strong))


if __name__ == "__main__":
    main()
