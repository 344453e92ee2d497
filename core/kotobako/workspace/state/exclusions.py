"""Patterns in the syntax of .gitignore, each relative to its own folder."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kotobako.errors import InputError
from kotobako.text.files import read_text

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@dataclass(frozen=True, slots=True)
class Exclusions:
    layers: tuple[tuple[str, "GitIgnoreSpec"], ...] = ()
    """Strongest first."""

    @classmethod
    def of(cls, folder: Path, lines: tuple[str, ...]) -> "Exclusions":
        return cls(((str(folder), _patterns(lines)),) if lines else ())

    @classmethod
    def of_gitignore(cls, folder: Path) -> "Exclusions":
        path = folder / ".gitignore"
        try:
            # Git does not follow a linked .gitignore either.
            if path.is_file() and not path.is_symlink():
                return cls.of(folder, tuple(read_text(path).splitlines()))
        except (InputError, OSError):
            pass
        return cls()

    def __add__(self, weaker: "Exclusions") -> "Exclusions":
        return Exclusions(self.layers + weaker.layers)

    def cover(self, path: str) -> bool:
        """A folder's path ends in a slash."""
        for folder, patterns in self.layers:
            if path.startswith(folder + os.sep):
                verdict = patterns.check_file(path[len(folder) + 1 :]).include
                if verdict is not None:
                    return verdict
        return False


@lru_cache(maxsize=256)
def _patterns(lines: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    def is_valid(line: str) -> bool:
        try:
            GitIgnoreSpec.from_lines([line])
        except ValueError:
            return False
        return True

    # Git lets a malformed pattern match nothing.
    return GitIgnoreSpec.from_lines(filter(is_valid, lines))
