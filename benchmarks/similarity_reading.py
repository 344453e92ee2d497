"""The top five of thirty queries, to be read: python -m benchmarks.similarity_reading DATA"""

import lzma
import os
import sys
import tempfile
from pathlib import Path

from kotobako.workspace import Method
from kotobako.workspace.questions.search import new_searcher

QUERIES = {
    "kyoto-sentences.txt": """
        重要な役割を担う|人気を集める|責任を取って辞める|名前の由来|跡を継ぐ|火事で焼けた
        意見が分かれている|高く評価される|財政が苦しくなる|広く普及した|戦いに負ける|許可をもらう
        とは限らない|病気で亡くなる|観光客でにぎわう|詳しいことは分かっていない
        若い頃から学問に優れていた|この寺は何度も再建されている|工事は予定より遅れて完成した
        両者の関係は次第に悪くなった
    """,
    "kyoto-sentences-en.txt": """
        partnership support|play an important role|gain popularity|financial difficulties
        destroyed by fire|little is known about his life|take responsibility|widely accepted theory
        the construction was delayed|attract many visitors
    """,
}


def main(data: Path, scratch: Path) -> None:
    print("| query | method | result |\n|---|---|---|")
    for name, queries in QUERIES.items():
        path = scratch / name
        path.write_bytes(lzma.decompress((data / "corpus" / f"{name}.xz").read_bytes()))
        corpus = new_searcher([path], [path].copy, None)
        for query in map(str.strip, queries.strip().replace("\n", "|").split("|")):
            for method in ("default", "paper"):
                for result in corpus.find_similar(query, top=5, method=Method(method)):
                    print(f"| {query} | {method} | {result.text} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KOTOBAKO_CACHE"] = f"{folder}/cache"
        main(Path(sys.argv[1]), Path(folder))
