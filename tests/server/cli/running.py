"""The command line, run as a user runs it."""

import json
import subprocess
import sys
from typing import NamedTuple

KOTOBAKO = [sys.executable, "-m", "kotobako_server"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(folder, *arguments, stdin=""):
    done = subprocess.run(
        [*KOTOBAKO, *map(str, arguments)],
        cwd=folder,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    return Outcome(done.returncode, done.stdout, done.stderr)
