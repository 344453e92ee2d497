"""Which files a workspace or corpus consists of."""

import glob
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kotobako.errors import InputError, unreadable
from kotobako.workspace.state.exclusions import Exclusions
from kotobako.workspace.state.territory import (
    Territory,
    find_root,
    fixed_part,
    is_glob,
    outside_root,
)

# Other people's files, even where no .gitignore says so. Hidden names are skipped too.
_NEVER_PROSE = frozenset(["node_modules", "site-packages", "__pycache__"])


def find_files(
    territory: Territory,
    sources: Sequence[Path],
    accepts: Callable[[Path], object],
    on_skip: Callable[[InputError], None] = lambda error: None,
) -> list[Path]:
    """Every file of some files, folders and globs, once. A source itself is never ignored."""
    walk = _Walk(territory, accepts, on_skip)
    for source in sources:
        for path in _expanded(source, accepts):
            walk.add(path)
    return list(walk.found.values())


@dataclass
class _Walk:
    territory: Territory
    accepts: Callable[[Path], object]
    on_skip: Callable[[InputError], None]
    found: dict[str, Path] = field(default_factory=dict)
    """By real path, like `visited`."""
    visited: set[str] = field(default_factory=set)

    def add(self, path: Path) -> None:
        if not self.territory.may_read(path):
            self.on_skip(outside_root(path))
        elif path.is_dir():
            excluded, ignored = self.territory.exclusions, _ignored_above(path)
            if (excluded + ignored).cover(f"{path}/"):
                excluded = ignored = Exclusions()
            self._enter(path, os.path.realpath(path), excluded, ignored)
        elif path.is_file():
            self.found.setdefault(os.path.realpath(path), path)

    def _enter(
        self, folder: Path, real_folder: str, excluded: Exclusions, ignored: Exclusions
    ) -> None:
        """`excluded` is the user's setting, which no .gitignore overrides."""
        if real_folder in self.visited:
            return
        self.visited.add(real_folder)
        try:
            # Links come last, so that a file is known by its own name where it has one.
            entries = sorted(os.scandir(folder), key=lambda e: (e.is_symlink(), e.name))
        except OSError as error:
            self.on_skip(unreadable(folder, error))
            return
        ignored = Exclusions.of_gitignore(folder) + ignored
        left_out = excluded + ignored
        for entry in filter(_may_be_prose, entries):
            path, is_folder, is_link = folder / entry.name, entry.is_dir(), entry.is_symlink()
            if not (is_folder or (entry.is_file() and self.accepts(path))):
                continue
            if left_out.cover(entry.path + "/" * is_folder):
                continue
            real = os.path.realpath(path) if is_link else real_folder + os.sep + entry.name
            if is_link and not self.territory.may_read(path):
                self.on_skip(outside_root(path))
            elif is_folder:
                self._enter(path, real, excluded, ignored)
            else:
                self.found.setdefault(real, path)


def _may_be_prose(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith((".", "~$")) or entry.name in _NEVER_PROSE:
        return False
    return not entry.is_symlink() or os.path.exists(entry)  # noqa: PTH110 (False for a loop)


def _expanded(source: Path, accepts: Callable[[Path], object]) -> Iterator[Path]:
    if not is_glob(source):
        if not source.exists():
            raise InputError("{path} does not exist", path=source)
        if not (source.is_file() or source.is_dir()):
            raise InputError("{path} is neither a file nor a folder", path=source)
        yield source
        return
    base = fixed_part(source)
    for name in sorted(glob.glob(str(source.relative_to(base)), root_dir=base, recursive=True)):  # noqa: PTH207
        if (base / name).is_dir() or accepts(base / name):
            yield base / name


def _ignored_above(folder: Path) -> Exclusions:
    # From the folder's own repository, so that it lists alike from every workspace.
    root = find_root(folder)
    above = [parent for parent in folder.parents if root and parent.is_relative_to(root)]
    return sum(map(Exclusions.of_gitignore, above), Exclusions())
