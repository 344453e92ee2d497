"""20,000 mixed edits and requests to one server: is each answered, and does memory stay flat?

python -m benchmarks.soak DATA [STEPS]
"""

import os
import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from lsprotocol.types import LSPErrorCodes

from benchmarks import inputs, timing
from benchmarks.session import Session, at

STEPS = int(sys.argv[2]) if sys.argv[2:] else 20_000
# Reopening keeps the text at its size, so that any growth is the server's own.
STEPS_PER_OPENING = 500
TYPED = [
    *"あ語ー（）「」。\n`*>#\0\ud83d🍵",
    "（以下「ちれん",
    "推進室（以下「推室」という。）",
    "サーバ",
    "\n\n",
    "```",
]


def random_request(chance, uri, line, column):
    here = at(uri, line, column)
    selection = {"start": here["position"], "end": {"line": line, "character": column + 8}}
    search = {"command": "kotobako.findSimilar", "arguments": [{"uri": uri, "range": selection}]}
    return chance.choice(
        [
            *[("textDocument/hover", here)] * 6,
            ("textDocument/definition", here),
            ("textDocument/completion", here),
            ("textDocument/references", here | {"context": {"includeDeclaration": True}}),
            ("textDocument/rename", here | {"newName": "新名"}),
            (
                "textDocument/codeAction",
                here | {"range": selection, "context": {"diagnostics": []}},
            ),
            ("textDocument/documentSymbol", here),
            ("workspace/symbol", {"query": "A"}),
            ("workspace/executeCommand", search),
        ]
    )


def main():
    data, chance, outcomes = Path(sys.argv[1]), random.Random(0), Counter()
    text = inputs.markdown(data, 30_000)
    positions = inputs.prose_positions(text, STEPS)
    print("| steps | memory, without mapped files |\n|--:|--:|")
    with TemporaryDirectory() as folder:
        root = Path(folder)
        os.environ["KOTOBAKO_CACHE"] = str(root / ".cache")
        inputs.write_workspace(root, inputs.markdown(data, 300_000), 30)
        with Session(root) as session:
            uri = (root / "open.md").as_uri()
            for step, (line, column) in enumerate(positions):
                if step % STEPS_PER_OPENING == 0:
                    session.close(uri)
                    session.open(root / "open.md", text)
                if chance.random() < 0.5:
                    session.edit(uri, line, column, chance.choice(TYPED), chance.randrange(4))
                    outcomes["edits"] += 1
                else:
                    error = session.answer(*random_request(chance, uri, line, column)).get("error")
                    is_refusal = error and error["code"] == LSPErrorCodes.RequestFailed
                    outcomes["refusals" if is_refusal else "faults" if error else "results"] += 1
                if (step + 1) % (STEPS // 10) == 0:
                    session.fresh_diagnostics(uri)
                    print(
                        f"| {step + 1} | {timing.private_megabytes(session.process.pid):.0f} MB |",
                        flush=True,
                    )
    print(
        "\n"
        + ", ".join(
            f"{outcomes[kind]} {kind}" for kind in ("edits", "results", "refusals", "faults")
        )
    )


if __name__ == "__main__":
    main()
