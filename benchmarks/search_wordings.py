"""How often `wordings` is right: python -m benchmarks.search_wordings DATA"""

import argparse
import json
import lzma
import os
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.similarity_sets import HALVES, read_lines
from kotobako.text.english import readings
from kotobako.workspace.questions.search import new_searcher

MORE_QUERIES = Path(__file__).with_name("wordings.jsonl")
CORPORA = {"ja": "kyoto-sentences.txt.xz", "en": "kyoto-sentences-en.txt.xz"}


@dataclass(frozen=True)
class Phrase:
    query: str
    language: str
    kind: str
    wordings: list[str]

    @property
    def half(self) -> str:
        """Queries about one noun (責任を取る, 責任を背負う) fall in the same half."""
        topic = self.query[:2] if self.language == "ja" else self.query.split()[-1]
        return HALVES[zlib.crc32(topic.encode()) % 2]

    def accepts(self, answer: str) -> bool:
        if self.language == "ja":
            return any(wording in answer for wording in self.wordings)
        lemmas = {each.lemma for word in answer.split() for each in readings(word)}
        lemmas.update(answer.split())
        return any(lemmas.issuperset(wording.split()) for wording in self.wordings)


def read_phrases(data: Path) -> Iterator[Phrase]:
    for path in (data / "wordings" / "queries.jsonl", MORE_QUERIES):
        yield from (Phrase(**json.loads(line)) for line in read_lines(path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=HALVES, default="held-out")
    arguments = parser.parse_args()
    phrases = [each for each in read_phrases(arguments.data) if each.half == arguments.half]
    print("| language | queries | right first | right in the first three |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as os.environ["KOTOBAKO_CACHE"]:
        for language, name in CORPORA.items():
            path = Path(os.environ["KOTOBAKO_CACHE"], f"{language}.txt")
            path.write_bytes(lzma.decompress((arguments.data / "corpus" / name).read_bytes()))
            corpus = new_searcher([path], lambda path=path: [path], None)
            marks = [
                [each.accepts(answer.text) for answer in corpus.find_wordings(each.query).wordings]
                for each in phrases
                if each.language == language
            ]
            first, three = (sum(any(row[:top]) for row in marks) / len(marks) for top in (1, 3))
            print(f"| {language} | {len(marks)} | {first:.0%} | {three:.0%} |", flush=True)


if __name__ == "__main__":
    main()
