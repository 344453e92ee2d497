"""Telling whether a file has changed, without reading it."""

import os
from pathlib import Path
from typing import NamedTuple


class Stamp(NamedTuple):
    """Changes whenever a file does, even if a tool sets its modification time back."""

    size: int
    modified: int
    changed: int


def stamp_of(path: Path | str) -> Stamp | None:
    try:
        status = os.stat(path)  # noqa: PTH116 - taken at every search, and Path.stat is slower
    except OSError:
        return None
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns)
