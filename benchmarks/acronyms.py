"""How often hover shows the right sense of an acronym that the document does not define.

python -m benchmarks.acronyms CASES.jsonl… [--show-misses]

A case has `acronym`, `text` and `expect`: strings of which a right hover shows one. An empty list
means that no dictionary knows the sense, so silence is right. benchmarks/acronym-tuning.jsonl
guided the ranking; it is model-labelled.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from benchmarks.hover import read_cases
from kotobako.workspace import Lines, Relation, Workspace


def shown_for(case):
    workspace, path = Workspace(), Path("case.txt")
    workspace.documents.open(path, Lines(case["text"]))
    place = re.compile(rf"(?<![A-Za-z]){re.escape(case['acronym'])}(?![A-Za-z])")
    note = workspace.explain(path, place.search(case["text"], case.get("offset", 0)).start())
    meanings = note.meanings if note else ()
    return [each.text for each in meanings if each.relation is Relation.LONG_FORM]


def outcome(case, shown):
    if not shown:
        return "nothing" if case["expect"] else "right"
    is_right = any(each.lower() in " ".join(shown).lower() for each in case["expect"])
    return "right" if is_right else "another sense"


def main():
    outcomes = ("right", "another sense", "nothing")
    print(f"| cases | number | {' | '.join(outcomes)} |\n|---|--:|--:|--:|--:|")
    for path in (Path(each) for each in sys.argv[1:] if each != "--show-misses"):
        counts = Counter()
        for case in read_cases(path):
            shown = shown_for(case)
            counts[found := outcome(case, shown)] += 1
            if found != "right" and "--show-misses" in sys.argv:
                print(case["acronym"], case["text"][:80], shown, file=sys.stderr)
        shares = " | ".join(f"{counts[each] / counts.total():.0%}" for each in outcomes)
        print(f"| {path.stem} | {counts.total()} | {shares} |")


if __name__ == "__main__":
    main()
