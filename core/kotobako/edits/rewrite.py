"""An edit of many places, with what it leaves undone."""

from pathlib import Path
from typing import NamedTuple

from kotobako.edits.gate import Edit
from kotobako.errors import InputError


class Skipped(NamedTuple):
    path: Path
    line: int
    cause: InputError


class Rewrite(list[Edit]):
    """The edits that are safe to make."""

    def __init__(self) -> None:
        super().__init__()
        self.doubtful: list[tuple[Edit, InputError]] = []
        """Those that the writer must confirm, each with its doubt."""
        self.left: list[Skipped] = []
