"""Where a workspace is, and which paths we may read."""

import os
from dataclasses import dataclass
from pathlib import Path

from kotobako.errors import InputError
from kotobako.workspace.state.exclusions import Exclusions

ROOT_MARKERS = ("kotobako.toml", ".git")


def find_root(start: Path) -> Path | None:
    """The nearest folder at or above `start` that has settings or is a repository."""
    start = absolute(start)
    for folder in (start, *start.parents):
        if any(os.path.lexists(folder / marker) for marker in ROOT_MARKERS):
            return folder
    return None


def absolute(path: Path) -> Path:
    """Without `..`, but with links kept, so that a path stays as the user knows it."""
    return Path(os.path.normpath(path.absolute()))


def is_glob(source: Path) -> bool:
    return any(mark in str(source) for mark in "*?[") and not os.path.lexists(source)


def fixed_part(source: Path) -> Path:
    """The file or folder that a source cannot leave."""
    return next(part for part in (source, *source.parents) if not is_glob(part))


@dataclass(frozen=True, slots=True)
class Territory:
    """The root, and the places outside it that the user has named in person."""

    root: Path | None
    granted: tuple[Path, ...] = ()
    exclude: tuple[str, ...] = ()

    def may_read(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        places = (*self.granted, self.root) if self.root else self.granted
        return any(real.is_relative_to(os.path.realpath(fixed_part(place))) for place in places)

    @property
    def exclusions(self) -> Exclusions:
        return Exclusions.of(self.root, self.exclude) if self.root else Exclusions()


def outside_root(path: Path) -> InputError:
    return InputError(
        "{path} leads outside the workspace, and was not read; "
        "to allow it, name it in your editor's settings or on the command line",
        path=path,
    )
