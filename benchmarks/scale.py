"""Each feature through each way in, at its usual size and at ten times that.

python -m benchmarks.scale DATA [WAY…]
"""

import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs
from benchmarks.ways import ELSEWHERE, ENDING, MEMORY, WAYS, Project


def one_document(data, root, scale):
    return _with_document(root, inputs.markdown(data, scale * 1_000_000))


def many_files(data, root, scale):
    inputs.write_workspace(root, inputs.markdown(data, scale * 1_000_000), scale * 500)
    return _with_document(root, inputs.markdown(data, 20_000))


def many_rules(data, root, scale):
    terms = dict.fromkeys(re.findall("[一-龥]{4,6}", "".join(inputs.corpus_lines(data)[:50_000])))
    rules = [
        f"  - expected: 語{number}\n    pattern: " + (term if number % 5 else f"/{term}(?!等)/")
        for number, term in enumerate(list(terms)[: scale * 1000])
    ]
    (root / "prh.yml").write_text("\n".join(["version: 1", "rules:", *rules]), "utf-8")
    return _with_document(root, inputs.markdown(data, 100_000))


def _with_document(root, text):
    (root / "kotobako.toml").touch()
    (root / "document.md").write_text(text + ENDING, "utf-8")
    (root / "other.md").write_text(ELSEWHERE, "utf-8")
    return Project(root, root / "document.md")


SHAPES = {
    "a 1 MB document": one_document,
    "500 files": many_files,
    "1,000 prh rules": many_rules,
}


def measure(shape, data, scale, ways):
    with TemporaryDirectory() as folder:
        os.environ["KOTOBAKO_NO_CACHE"] = "1"
        os.environ["KOTOBAKO_CACHE"] = str(Path(folder, ".cache"))
        project = shape(data, Path(folder), scale)
        return {(way, work): value for way in ways for work, value in WAYS[way](project)}


def cell(work, usual, large):
    scale, unit = (1, "MB") if work == MEMORY else (1000, "ms")
    values = (value * scale for value in (usual, large))
    return " → ".join(f"{value:,.{int(value < 10)}f}" for value in values) + f" {unit}"


def main():
    data, ways = Path(sys.argv[1]), sys.argv[2:] or WAYS
    columns = [
        [measure(shape, data, scale, ways) for scale in (1, 10)] for shape in SHAPES.values()
    ]
    print(f"| way | work | {' | '.join(SHAPES)} |\n|---|---|" + "--:|" * len(SHAPES))
    for way, work in columns[0][0]:
        cells = (cell(work, usual[way, work], large[way, work]) for usual, large in columns)
        print(f"| {way} | {work} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
