"""Which files a workspace or corpus consists of, and which of them we may read."""

import glob
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kotobako.errors import InputError, unreadable
from kotobako.text.files import read_text

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

ROOT_MARKERS = ("kotobako.toml", ".git")
# Other people's files, even where no .gitignore says so. Hidden names are skipped too.
_NEVER_PROSE = frozenset(["node_modules", "site-packages", "__pycache__"])

_Ignores = tuple[tuple[str, "GitIgnoreSpec"], ...]
"""Patterns, each with the folder that it is relative to, strongest first."""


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

    def is_excluded(self, path: Path) -> bool:
        return bool(self.root and path.is_relative_to(self.root)) and _is_ignored(
            str(path), self._exclusions()
        )

    def files(
        self,
        sources: Sequence[Path],
        accepts: Callable[[Path], object],
        on_skip: Callable[[InputError], None] = lambda error: None,
    ) -> list[Path]:
        """Every file of some files, folders and globs, once. A source itself is never ignored."""
        found: dict[str, Path] = {}
        visited: set[str] = set()

        def walk(folder: str, real_folder: str, ignores: _Ignores) -> None:
            if real_folder in visited:
                return
            visited.add(real_folder)
            try:
                # Links come last, so that a file is known by its own name where it has one.
                entries = sorted(os.scandir(folder), key=lambda e: (e.is_symlink(), e.name))
            except OSError as error:
                on_skip(unreadable(folder, error))
                return
            if any(entry.name == ".gitignore" for entry in entries):
                ignores = _gitignore(Path(folder)) + ignores
            for entry in entries:
                if entry.name.startswith((".", "~$")) or entry.name in _NEVER_PROSE:
                    continue
                path, is_link = Path(entry.path), entry.is_symlink()
                if is_link and not os.path.exists(path):  # noqa: PTH110 (False for a loop)
                    continue
                is_folder = entry.is_dir()
                if not (is_folder or (entry.is_file() and accepts(path))):
                    continue
                if _is_ignored(entry.path + "/" * is_folder, exclusions + ignores):
                    continue
                real = os.path.realpath(path) if is_link else real_folder + os.sep + entry.name
                if is_link and not self.may_read(path):
                    on_skip(outside_root(path))
                elif is_folder:
                    walk(entry.path, real, ignores)
                else:
                    found.setdefault(real, path)

        for source in sources:
            for path in self._expand(source, accepts):
                if not self.may_read(path):
                    on_skip(outside_root(path))
                elif path.is_dir():
                    inherited = self._inherited_ignores(path)
                    exclusions = self._exclusions()
                    if _is_ignored(f"{path}/", exclusions + inherited):
                        exclusions = inherited = ()
                    walk(str(path), os.path.realpath(path), inherited)
                elif path.is_file():
                    found.setdefault(os.path.realpath(path), path)
        return list(found.values())

    def _expand(self, source: Path, accepts: Callable[[Path], object]) -> Iterator[Path]:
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

    def _exclusions(self) -> _Ignores:
        return ((str(self.root), _patterns(self.exclude)),) if self.root and self.exclude else ()

    def _inherited_ignores(self, folder: Path) -> _Ignores:
        # From the folder's own repository, so that it lists alike from every workspace.
        root = find_root(folder)
        above = [parent for parent in folder.parents if root and parent.is_relative_to(root)]
        return sum(map(_gitignore, above), ())


def outside_root(path: Path) -> InputError:
    return InputError(
        "{path} leads outside the workspace, and was not read; "
        "to allow it, name it in your editor's settings or on the command line",
        path=path,
    )


def _gitignore(folder: Path) -> _Ignores:
    path = folder / ".gitignore"
    try:
        # Git does not follow a linked .gitignore either.
        if path.is_file() and not path.is_symlink():
            return ((str(folder), _patterns(tuple(read_text(path).splitlines()))),)
    except InputError:
        pass
    return ()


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


def _is_ignored(path: str, ignores: _Ignores) -> bool:
    for folder, patterns in ignores:
        if path.startswith(folder + os.sep):
            verdict = patterns.check_file(path[len(folder) + 1 :]).include
            if verdict is not None:
                return verdict
    return False
