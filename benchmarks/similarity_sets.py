"""Sentence retrieval sets, their fixed halves, and nDCG."""

import json
import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

SETS = ("jsts", "jsick", "jsquad", "phrases", "phrases-swapped")
HALVES = ("tuning", "held-out")


@dataclass(frozen=True)
class Query:
    text: str
    grades: dict[int, int]
    """By line of the corpus."""

    def ndcg(self, lines: Iterable[int]) -> float:
        def dcg(grades: Iterable[int]) -> float:
            ranks = range(1, 11)
            return sum(g / math.log2(rank + 1) for rank, g in zip(ranks, grades, strict=False))

        best = dcg(sorted(self.grades.values(), reverse=True))
        return dcg(self.grades.get(line, 0) for line in lines) / best


def read_lines(path: Path) -> list[str]:
    return path.read_text("utf-8").removesuffix("\n").split("\n")


def read_queries(folder: Path, half: str | None = None) -> list[Query]:
    """A set's queries. Those that share a relevant sentence fall in the same half."""
    queries = [
        Query(row["query"], {int(line): grade for line, grade in row["relevant"].items()})
        for row in map(json.loads, read_lines(folder / "queries.jsonl"))
    ]
    groups: dict[int, set[int]] = {}
    for query in queries:
        group = set(query.grades).union(*(groups.get(line, ()) for line in query.grades))
        groups |= dict.fromkeys(group, group)
    return [
        query
        for query in queries
        if half in (None, HALVES[zlib.crc32(b"%d" % min(groups[min(query.grades)])) % 2])
    ]
