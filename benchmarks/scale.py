"""Each feature at its usual size and at ten times that, through each way in.

python -m benchmarks.scale DATA
"""

import asyncio
import os
import re
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs, timing
from benchmarks.session import KOTOBAKO, Session
from kotobako.workspace import Workspace

SEED = 1


def command(*arguments, **options):
    return timing.process_seconds([*KOTOBAKO, *arguments], runs=1, **options)


def document_rows(data, root, scale):
    path, text = root / "document.md", inputs.markdown(data, scale * 1_000_000, SEED)
    path.write_text(text, "utf-8")
    yield "1 MB document: `check`", command("check", path), "s"
    yield "1 MB document: `terms`", command("terms", path), "s"
    yield "1 MB document: Python `check_text`", timing.seconds(Workspace().check_text, text), "s"
    yield "1 MB document: MCP `check`", asyncio.run(mcp_check_seconds(root, text)), "s"
    with Session(None) as session:
        uri = session.open(path, text)
        session.fresh_diagnostics(uri)
        for name, then in (
            ("diagnostics", lambda *_: session.fresh_diagnostics(uri)),
            ("hover", lambda *at: session.hover(uri, *at)),
        ):
            samples = timing.edit_seconds(session, uri, text, then, count=30, pause=0.2)
            yield f"1 MB document: edit to {name}", 1000 * statistics.median(samples), "ms"
        yield "1 MB document: server memory", timing.megabytes(session.process.pid), "MB"


async def mcp_check_seconds(root, text):
    from mcp import Client, StdioServerParameters

    empty = root / "empty"
    empty.mkdir()
    server = StdioServerParameters(command=KOTOBAKO[0], args=[*KOTOBAKO[1:], "mcp"], cwd=empty)
    async with Client(server) as client:
        started = asyncio.get_running_loop().time()
        result = await client.call_tool("check", {"text": text})
        if result.is_error:
            raise RuntimeError(result.content)
        return asyncio.get_running_loop().time() - started


def workspace_rows(data, root, scale):
    inputs.write_workspace(root, inputs.markdown(data, scale * 1_000_000, SEED), scale * 500)
    yield "500 files: `check`", command("check", root), "s"
    path, text = root / "open.md", inputs.markdown(data, 20_000, SEED)
    with Session(root) as session:
        uri = session.open(path, text)
        # The workspace's symbols appear once it has been read.
        while len(session.request("workspace/symbol", {"query": ""})) < 20 * scale:
            session.hover(uri, 0, 0)
        samples = timing.edit_seconds(session, uri, text, lambda *_: session.fresh_diagnostics(uri))
        yield "500 files: edit to diagnostics", 1000 * statistics.median(samples), "ms"
        samples = timing.hover_seconds(session, uri, inputs.prose_positions(text, 200))
        yield "500 files: hover, p95", 1000 * timing.p95(samples), "ms"
        yield "500 files: server memory", timing.megabytes(session.process.pid), "MB"


def glossary_rows(data, root, scale):
    path, glossary = root / "document.md", root / "prh.yml"
    path.write_text(inputs.markdown(data, 100_000, SEED), "utf-8")
    terms = dict.fromkeys(re.findall("[一-龥]{4,6}", "".join(inputs.corpus_lines(data)[:50_000])))
    rules = [
        f"  - expected: 語{number}\n    pattern: " + (term if number % 5 else f"/{term}(?!等)/")
        for number, term in enumerate(list(terms)[: scale * 1000])
    ]
    glossary.write_text("\n".join(["version: 1", "rules:", *rules]), "utf-8")
    yield "1,000 prh rules: `check` of 100 KB", command("check", path, "--glossary", glossary), "s"


def measure(rows, data, scale):
    with TemporaryDirectory() as folder:
        os.environ["KOTOBAKO_CACHE"] = str(Path(folder, ".cache"))
        return list(rows(data, Path(folder), scale))


def main():
    data = Path(sys.argv[1])
    print("| work | usual | ten times | growth |\n|---|--:|--:|--:|")
    for rows in (document_rows, workspace_rows, glossary_rows):
        sizes = zip(measure(rows, data, 1), measure(rows, data, 10), strict=True)
        for (name, usual, unit), (_, large, _) in sizes:
            print(
                f"| {name} | {usual:.3g} {unit} | {large:.3g} {unit} | {large / usual:.1f}× |",
                flush=True,
            )


if __name__ == "__main__":
    main()
