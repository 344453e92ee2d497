"""Whether kotobako and prh propose the same changes, given the same dictionary and paragraphs.

python -m benchmarks.prh_agreement DATA [--show]      (after `npm install` in benchmarks/peers)
"""

import argparse
import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kotobako.terminology.glossaries import load_glossaries
from kotobako.text.files import read_text
from kotobako.text.markup import markup_for
from kotobako.text.paragraphs import OPAQUE

DICTIONARIES = [
    "prh-rules/media/WEB+DB_PRESS.yml",
    "prh-rules/media/techbooster.yml",
    "smarthr-prh/prh-idiomatic-usage.yml",
    "arch-guidelines/prh-choon.yml",
]
OUTCOMES = [
    "same",
    "prh alone: already right",
    "prh alone: touches code",
    "kotobako alone: overlap",
    "unexplained",
]

Change = tuple[int, int, str]


def paragraphs_of(documents: Path) -> Iterator[str]:
    for path in sorted(documents.rglob("*.md")):
        markup = markup_for(path)
        assert markup
        yield from (paragraph.prose for paragraph in markup.read(read_text(path)))


class PrhResult(NamedTuple):
    matched: set[Change]
    reported: set[Change]
    """What is left after prh has chosen among overlapping matches."""


def run_prh(dictionary: Path, paragraphs: list[str]) -> list[PrhResult]:
    command = ["node", Path(__file__).parent / "peers" / "prh-matches.js", dictionary]
    output = subprocess.check_output(command, input=json.dumps(paragraphs).encode())
    return [
        PrhResult(set(map(tuple, result["matched"])), set(map(tuple, result["reported"])))
        for result in json.loads(output)
    ]


def applied(change: Change, text: str) -> str:
    start, end, replacement = change
    return text[:start] + replacement + text[end:]


def outcome(change: Change, text: str, ours: set[Change], theirs: PrhResult) -> str:
    start, end, replacement = change
    if change in ours:
        if change in theirs.reported:
            return "same"
        return "kotobako alone: overlap" if change in theirs.matched else "unexplained"
    if OPAQUE in text[start:end]:
        return "prh alone: touches code"
    if (
        replacement
        and replacement in text[max(end - len(replacement), 0) : start + len(replacement)]
    ):
        return "prh alone: already right"
    return "unexplained"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true", help="list each unexplained difference")
    arguments = parser.parse_args()
    documents = arguments.data / "documents"
    paragraphs = list(paragraphs_of(documents))
    print(f"{len(paragraphs):,} paragraphs\n")
    print(f"| dictionary | rules refused | {' | '.join(OUTCOMES)} |")
    print("|---" * (len(OUTCOMES) + 2) + "|")
    for name in DICTIONARIES:
        glossary = load_glossaries([documents / name], lambda _: True)
        counts: Counter[str] = Counter()
        for text, theirs in zip(paragraphs, run_prh(documents / name, paragraphs), strict=True):
            ours = {(*found.span, *found.replacements) for found in glossary.violations(text)}
            # Two spans may make one change: we leave out the code that a pattern only looked at.
            by_result = {applied(change, text): change for change in theirs.reported}
            ours = {by_result.get(applied(change, text), change) for change in ours}
            for change in ours | theirs.reported:
                counts[kind := outcome(change, text, ours, theirs)] += 1
                if arguments.show and kind == "unexplained":
                    print("kotobako" if change in ours else "prh", change, text, sep="\t")
        cells = [Path(name).name, len(glossary.problems), *(f"{counts[o]:,}" for o in OUTCOMES)]
        print(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
