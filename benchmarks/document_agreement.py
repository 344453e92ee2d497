"""Whether our prose of Word files, notebooks and locale files is what a reference tool reads.

python -m benchmarks.document_agreement FOLDER

The references are Pandoc for `.docx` and `.ipynb`, Python's json and PyYAML. Only Japanese
characters are compared, as overlapping triples within a run, since the tools mark up the rest
differently.
"""

import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from kotobako.text.containers import read_container
from kotobako.text.markup import markup_for
from kotobako.text.scripts import JAPANESE

_RUN = re.compile(f"[{JAPANESE}]+")


def strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings(each)


def pandoc_text(node: object) -> str:
    """The text of Pandoc's syntax tree, with a line break around all that is not inline."""
    if isinstance(node, list):
        return "".join(map(pandoc_text, node))
    match node:
        case {"t": "Str", "c": text} | {"t": "Code" | "Math", "c": [_, text]}:
            return text
        case {"t": "SoftBreak"}:
            return ""
        case {"t": "Div", "c": [[_, classes, _], _]} if {"code", "raw"} & {*classes}:
            return "\n"
        case {"t": "Strong" | "Emph" | "Link" | "Span" | "Underline", "c": content}:
            return pandoc_text(content)
        case dict():
            return f"\n{pandoc_text(list(node.values()))}\n"
    return ""


def reference(path: Path) -> str:
    if path.suffix in (".docx", ".ipynb"):
        return pandoc_text(json.loads(subprocess.check_output(["pandoc", "-t", "json", path])))
    load = json.loads if path.suffix == ".json" else yaml.safe_load
    return "\n".join(strings(load(path.read_text("utf-8"))))


def ours(path: Path) -> str:
    if path.suffix == ".docx":
        return "\n".join(each.text for each in read_container(path)[0].paragraphs)
    return "\n".join(each.text for each in markup_for(path).read(path.read_text("utf-8")))


def triples(text: str) -> Counter[str]:
    return Counter(run[i : i + 3] for run in _RUN.findall(text) for i in range(len(run) - 2))


def main(folder: Path) -> None:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".docx", ".ipynb", ".json", ".yml"):
            theirs, own = triples(reference(path)), triples(ours(path))
            counts = {"theirs": theirs.total(), "ours": own.total(), "both": (theirs & own).total()}
            totals[path.suffix].update(counts, files=bool(theirs))
    for suffix, total in totals.items():
        print(
            f"{suffix:7} {total['files']:3} files, {total['theirs']:7,} triples:",
            f"we read {total['both'] / total['theirs']:.1%} of the reference's,",
            f"and it reads {total['both'] / total['ours']:.1%} of ours",
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
