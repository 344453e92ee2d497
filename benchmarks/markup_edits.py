"""The CPU time from an edit in 1 MB to its findings, in each markup and beside Markdown.

python -m benchmarks.markup_edits DATA [MARKUP…]
"""

import argparse
import random
import time
from pathlib import Path
from statistics import median

from benchmarks.inputs import corpus_lines
from kotobako.workspace import MARKUPS, Lines, Span, Workspace
from tests.text.markup.reading import document

SIZE = 1_000_000
EDITS = 15
# What stands around the paragraphs of a real file.
FRAMES = {
    "html": "<!DOCTYPE html>\n<html>\n<body>\n<main>\n{}</main>\n</body>\n</html>\n",
    "xml": '<?xml version="1.0"?>\n<book>\n<chapter>\n{}</chapter>\n</book>\n',
    "latex": "\\documentclass{jsarticle}\n\\begin{document}\n{}\\end{document}\n",
}


def edit_time(source: str, suffix: str) -> float:
    workspace, path, lines = Workspace(), Path(f"a{suffix}"), Lines(source)
    workspace.documents.open(path, lines)
    workspace.check(path)
    times = []
    for start in sorted(random.Random(0).sample(range(len(source) // 2), EDITS), reverse=True):
        offset = source.index("。", start)
        started = time.process_time()
        lines = lines.edited(Span(offset, offset), "あ")
        workspace.documents.open(path, lines)
        workspace.check(path)
        times.append(time.process_time() - started)
    return median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("markups", nargs="*")
    arguments = parser.parse_args()
    paragraphs, size = [], 0
    sentences = iter(line.strip() for line in corpus_lines(arguments.data))
    while size < SIZE:
        paragraphs.append("".join(next(sentences) for _ in range(3)))
        size += len(paragraphs[-1].encode())
    times: dict[str, float] = {}
    for markup in sorted(MARKUPS, key=lambda each: each.name != "markdown"):
        if markup.name in ("markdown", *(arguments.markups or [markup.name])):
            source = FRAMES.get(markup.name, "{}").replace("{}", document(markup, paragraphs))
            seconds = times[markup.name] = edit_time(source, markup.suffixes[0])
            ratio = seconds / times["markdown"]
            print(f"{markup.name:10} {seconds * 1000:6.1f} ms {ratio:5.1f}×", flush=True)


if __name__ == "__main__":
    main()
