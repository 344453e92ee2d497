"""Patterns in the syntax of .gitignore, each relative to its own folder."""

import io
import os
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kotobako.errors import InputError
from kotobako.text.files import read_text

if TYPE_CHECKING:
    from dulwich.ignore import Pattern


@dataclass(frozen=True, slots=True)
class Exclusions:
    layers: tuple[tuple[str, tuple["Pattern", ...]], ...] = ()
    """Folders, each with its trailing separator and its patterns. The strongest come first."""

    @classmethod
    def of(cls, folder: Path, text: str, ignores_case: bool = False) -> "Exclusions":
        # A drive's root ends in a separator already.
        prefix = str(folder).rstrip(os.sep) + os.sep
        return cls(((prefix, _patterns(text, ignores_case)),) if text else ())

    @classmethod
    def read(cls, file: Path, folder: Path, ignores_case: bool) -> "Exclusions":
        with suppress(InputError, OSError):
            if file.is_file():
                return cls.of(folder, read_text(file), ignores_case)
        return cls()

    def __add__(self, weaker: "Exclusions") -> "Exclusions":
        return Exclusions(self.layers + weaker.layers)

    def name(self, path: str, is_folder: bool) -> bool:
        """Whether the patterns exclude this very entry, whatever they say of its folders."""
        for prefix, patterns in self.layers:
            if os.path.normcase(path).startswith(os.path.normcase(prefix)):
                relative = git_name(path[len(prefix) :])
                for pattern in patterns:
                    if relative and pattern.matches(relative, is_folder):
                        return pattern.is_exclude
        return False

    def cover(self, path: Path, is_folder: bool = False) -> bool:
        """As in git, nothing within an excluded folder can be taken back in."""
        return bool(self.layers) and (
            self.name(str(path), is_folder)
            or any(self.name(str(folder), True) for folder in path.parents)
        )


def composed(name: str) -> str:
    """macOS stores ガ as カ and a voicing mark, while people type it as one character."""
    return unicodedata.normalize("NFC", name)


def git_name(relative: str) -> bytes:
    return os.fsencode(composed(relative.replace(os.sep, "/")))


@lru_cache(maxsize=256)
def _patterns(text: str, ignores_case: bool) -> tuple["Pattern", ...]:
    """The last line first, since it wins."""
    from dulwich.ignore import Pattern, read_ignore_patterns
    from dulwich.wildmatch import MalformedPattern

    patterns = []
    for line in read_ignore_patterns(io.BytesIO(os.fsencode(composed(text)))):
        # Git lets a malformed pattern match nothing.
        with suppress(MalformedPattern):
            patterns.append(Pattern(line, ignores_case))
    return tuple(reversed(patterns))
