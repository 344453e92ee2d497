"""Inputs of a given size, made of the real documents and corpus."""

import itertools
import lzma
import os
import random
import re
from pathlib import Path

# The seed of the inputs that are reported. Profile with another.
SEED = int(os.environ.get("SEED", "1"))


def markdown(data: Path, size: int, seed: int = SEED) -> str:
    """Whole sections of the real Markdown files, shuffled, until they make `size` bytes."""
    files = sorted((data / "documents").rglob("*.md"))
    random.Random(seed).shuffle(files)
    sections = (re.split(r"(?m)^(?=## )", path.read_text("utf-8")) for path in files)
    taken, total = [], 0
    endless = itertools.cycle(itertools.chain.from_iterable(sections))
    while total < size:
        taken.append(next(endless))
        total += len(taken[-1].encode())
    return "\n".join(taken)


def corpus_lines(data: Path) -> list[str]:
    with lzma.open(data / "corpus/kyoto-sentences.txt.xz", "rt", encoding="utf-8") as stream:
        return stream.readlines()


def write_workspace(root: Path, text: str, files: int) -> None:
    """A text cut at blank lines into so many files, a hundred to a folder."""
    blocks = text.split("\n\n")
    for number in range(files):
        path = root / f"part{number // 100}" / f"{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        share = blocks[number * len(blocks) // files : (number + 1) * len(blocks) // files]
        path.write_text("\n\n".join(share), "utf-8")
    (root / "kotobako.toml").touch()


def prose_positions(text: str, count: int) -> list[tuple[int, int]]:
    """Lines and columns of kanji and katakana, where a writer would hover and type."""
    lines = text.split("\n")
    places = [
        (number, match.start())
        for number in random.Random(0).sample(range(len(lines)), min(len(lines), 20 * count))
        for match in re.finditer("[一-龥ァ-ヶ]+", lines[number])
    ]
    return random.Random(0).choices(places, k=count)


def dense_prose(data: Path, size: int, seed: int = SEED) -> str:
    """A run of the corpus's articles, four sentences to a paragraph, that makes `size` bytes."""
    lines = [line.strip() for line in corpus_lines(data)]
    start = random.Random(seed).randrange(len(lines) // 2)
    paragraphs, total = [], 0
    while total < size:
        paragraphs.append("".join(lines[start : (start := start + 4)]))
        total += len(paragraphs[-1].encode())
    return "\n\n".join(paragraphs)
