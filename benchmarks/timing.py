"""The measurements that the speed tables are made of. Times are in seconds."""

import statistics
import subprocess
import time
from pathlib import Path

import psutil

from benchmarks.inputs import prose_positions
from benchmarks.session import Session


def seconds(work, *arguments, **options):
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def p95(samples):
    return statistics.quantiles(samples, n=20)[-1]


def process_seconds(*commands, runs=7, before=None, **options):
    """The median of each, after one run that fills the caches.

    They take turns, so that a machine whose speed drifts treats them alike. `before` is
    called ahead of each round.
    """

    def run(command):
        # Status 1 only means findings.
        if subprocess.run(command, stdout=subprocess.DEVNULL, **options).returncode > 1:
            raise RuntimeError(f"{command} failed")

    def one_round():
        if before:
            before()
        return [seconds(run, command) for command in commands]

    _, *rounds = (one_round() for _ in range(runs + 1))
    return [statistics.median(samples) for samples in zip(*rounds, strict=True)]


def first_hover_seconds(path: Path, **server):
    text = path.read_text("utf-8")
    samples = []
    for position in prose_positions(text, 9):
        started = time.perf_counter()
        with Session(path.parent, **server) as session:
            session.hover(session.open(path, text), *position)
            samples.append(time.perf_counter() - started)
    return statistics.median(samples)


def edit_seconds(session, uri, text, then, count=200, pause=0.03):
    """Type a character somewhere and do `then`, at the pace of a very fast typist."""

    def edit(line, column):
        session.edit(uri, line, column, "新")
        then(line, column)

    samples = []
    for position in prose_positions(text, count):
        time.sleep(pause)
        samples.append(seconds(edit, *position))
    return samples


def hover_seconds(session, uri, positions):
    samples = []
    for position in positions:
        time.sleep(0.005)
        samples.append(seconds(session.hover, uri, *position))
    return samples


def megabytes(process_id):
    return psutil.Process(process_id).memory_info().rss / 1e6


def private_megabytes(process_id):
    """Without mapped files, which the system can drop and other processes share. Linux only."""
    memory = psutil.Process(process_id).memory_info()
    return (memory.rss - memory.shared) / 1e6
