"""How many of the abbreviations that statutes define are found, and with the exact long form.

python -m benchmarks.definitions DATA [--misses]
"""

import argparse
import json
from pathlib import Path

from kotobako.terminology.definitions import find_definitions
from kotobako.text.files import read_text
from kotobako.text.folding import fold


def long_forms(text: str, abbreviation: str) -> list[str]:
    return [
        definition.long_form_text(text)
        for definition in find_definitions(text)
        if definition.abbreviation.of(text) == abbreviation
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each wrong long form")
    arguments = parser.parse_args()
    lines = read_text(arguments.data / "documents" / "law-definitions" / "cases.jsonl").splitlines()
    found = exact = 0
    for case in map(json.loads, lines):
        answers = long_forms(fold(case["text"]), fold(case["abbreviation"]))
        found += bool(answers)
        if fold(case["long_form"]) in answers:
            exact += 1
        elif arguments.misses:
            print(case["abbreviation"], case["long_form"], *answers, sep="\n\t")
    print("| pairs | abbreviation found | long form exact |\n|---|---|---|")
    print(f"| {len(lines)} | {found / len(lines):.1%} | {exact / len(lines):.1%} |")


if __name__ == "__main__":
    main()
