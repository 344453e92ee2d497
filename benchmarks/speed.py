"""kotobako beside its peers, in one run.

python -m benchmarks.speed DATA [PLOT.png]

It needs the `benchmarks` extra, and `npm install` in benchmarks/peers.
"""

import os
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import inputs, timing
from benchmarks.session import KOTOBAKO, Session

PEERS = Path(__file__).parent / "peers"
TEXTLINT_CONFIG = PEERS / "no-synonyms.json"
TEXTLINT = ["node", PEERS / "node_modules/textlint/bin/textlint.js", "--config", TEXTLINT_CONFIG]
EMPTY_SERVER = [sys.executable, PEERS / "empty_server.py"]


class Row(NamedTuple):
    work: str
    ours: float
    peer_name: str
    peer: float


def document(data, folder, name, size):
    path = folder / name / "document.md"
    path.parent.mkdir()
    path.write_text(inputs.markdown(data, size), "utf-8")
    return path


def command_rows(small, large):
    for size, path in (("100 KB", small), ("1 MB", large)):
        commands = [*KOTOBAKO, "check", "--no-cache", path], [*TEXTLINT, path]
        ours, peer = timing.process_seconds(*commands, runs=11, cwd=PEERS)
        yield Row(f"check, {size}", ours, "textlint", peer)
    ours, peer = timing.process_seconds(
        [*KOTOBAKO, "abbreviate", "北関東陶芸振興協議会"],
        [sys.executable, "-c", "import numpy, fugashi"],
        runs=21,
    )
    yield Row("abbreviate one term", ours, "importing numpy and fugashi", peer)


def editing_rows(path):
    text = path.read_text("utf-8")
    ours = timing.first_hover_seconds(path)
    peer = timing.first_hover_seconds(path, command=EMPTY_SERVER)
    yield Row("start to first hover", ours, "empty pygls server", peer)

    with Session(path.parent) as session:
        uri = session.open(path, text)
        session.fresh_diagnostics(uri)
        samples = timing.edit_seconds(session, uri, text, lambda *_: session.fresh_diagnostics(uri))
    command = ["node", "textlint-warm.js", TEXTLINT_CONFIG, path]
    peer = float(subprocess.check_output(command, cwd=PEERS))
    yield Row("edit to diagnostics", statistics.median(samples), "textlint, warm", peer)

    def edit_then_hover(**server):
        with Session(path.parent, **server) as session:
            uri = session.open(path, text)
            samples = timing.edit_seconds(session, uri, text, lambda *at: session.hover(uri, *at))
            return timing.p95(samples)

    ours, peer = edit_then_hover(), edit_then_hover(command=EMPTY_SERVER)
    yield Row("edit then hover, p95", ours, "empty pygls server", peer)


def indexing_row(path, corpus):
    text = path.read_text("utf-8")

    def hover(options):
        with Session(path.parent, options) as session:
            uri = session.open(path, text)
            session.fresh_diagnostics(uri)
            return timing.p95(timing.hover_seconds(session, uri, inputs.prose_positions(text, 300)))

    return Row("hover while indexing, p95", hover({"corpus": [str(corpus)]}), "idle", hover({}))


def memory(data, folder, corpus):
    root = folder / "workspace"
    inputs.write_workspace(root, inputs.markdown(data, 5_000_000), 500)
    path = root / "part0/0.md"
    with Session(root, {"corpus": [str(corpus)]}) as session:
        for sentence in inputs.corpus_lines(data)[::2000]:
            session.search(sentence[:40])
        uri = session.open(path, "北関東陶芸振興協議会")
        session.fresh_diagnostics(uri)
        session.hover(uri, 0, 0)
        return timing.megabytes(session.process.pid), timing.private_megabytes(session.process.pid)


def ratio(value):
    return f"{value:.1f}× its time" if value >= 1 else f"{1 / value:.1f}× faster"


def print_rows(rows):
    print("| work | kotobako | beside | its time | ratio |\n|---|--:|---|--:|---|")
    for work, ours, peer_name, peer in rows:
        times = f"{ours * 1000:,.1f} ms | {peer_name} | {peer * 1000:,.1f} ms"
        print(f"| {work} | {times} | {ratio(ours / peer)} |")


def plot(rows, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 3.6), layout="constrained")
    axes = figure.subplots()
    labels = [f"{row.work}\n(beside {row.peer_name})" for row in rows]
    axes.barh(labels, [row.ours / row.peer - 1 for row in rows], left=1)
    axes.set(xscale="log", xlabel="our time ÷ the peer's (further left is faster)")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.tick_params(axis="y", labelsize=8)
    axes.invert_yaxis()
    figure.savefig(path, dpi=100)


def main():
    data = Path(sys.argv[1])
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["KOTOBAKO_CACHE"] = str(folder / "cache")
        small = document(data, folder, "small", 100_000)
        large = document(data, folder, "large", 1_000_000)
        corpus = folder / "corpus.txt"
        corpus.write_text("".join(inputs.corpus_lines(data)), "utf-8")
        rows = [*command_rows(small, large), *editing_rows(small), indexing_row(small, corpus)]
        resident, private = memory(data, folder, corpus)
    print_rows(rows)
    print(f"| memory: 5 MB workspace, 424,000 sentences | {private:.0f} MB | | | |")
    print(f"| the same, with mapped files | {resident:.0f} MB | | | |")
    if sys.argv[2:]:
        plot(rows, sys.argv[2])


if __name__ == "__main__":
    main()
