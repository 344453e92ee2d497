"""Which files a workspace or corpus consists of."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kotobako.errors import InputError, unreadable
from kotobako.workspace.state.exclusions import Exclusions
from kotobako.workspace.state.globs import expand, is_glob
from kotobako.workspace.state.repository import Repository, is_work_tree
from kotobako.workspace.state.territory import Territory, find_root

# Other people's files, even where no .gitignore says so.
_NEVER_PROSE = frozenset(["node_modules", "site-packages", "__pycache__"])

OnSkip = Callable[[InputError], None]


def find_files(
    territory: Territory,
    sources: Sequence[Path],
    accepts: Callable[[Path], object],
    on_skip: OnSkip = lambda error: None,
    *,
    enters_submodules: bool = True,
) -> list[Path]:
    """Every file of some files, folders and globs, once. A source itself is never ignored."""
    walk = _Walk(territory, accepts, on_skip, enters_submodules)
    for source in sources:
        for path in walk.named_by(source):
            walk.add(path)
    return list(walk.found.values())


def missing(source: Path) -> InputError | None:
    """Why a source names nothing to read."""
    if is_glob(source) or os.path.isfile(source) or os.path.isdir(source):  # noqa: PTH112, PTH113
        return None
    if os.path.exists(source):  # noqa: PTH110 (Path's methods raise for a name that is too long)
        return InputError("{path} is neither a file nor a folder", path=source)
    return InputError("{path} does not exist", path=source)


def may_be_prose(name: str) -> bool:
    """Hidden names are passed over, and so are the lock files of Word (~$)."""
    return not (name.startswith((".", "~$")) or name in _NEVER_PROSE)


@dataclass
class _Walk:
    territory: Territory
    accepts: Callable[[Path], object]
    on_skip: OnSkip
    enters_submodules: bool
    found: dict[str, Path] = field(default_factory=dict)
    """Keyed by real path, as `visited` is, so that links add nothing twice."""
    visited: set[str] = field(default_factory=set)

    def named_by(self, source: Path) -> Iterator[Path]:
        if error := missing(source):
            raise error
        if not is_glob(source):
            return iter([source])
        matches = expand(source, self.territory.may_read)
        return (path for path in matches if path.is_dir() or self.accepts(path))

    def add(self, path: Path) -> None:
        if refusal := self.territory.refusal(path):
            self.on_skip(refusal)
        elif path.is_dir():
            excluded = self.territory.exclusions
            # The folder's own repository, so that it lists alike from every workspace.
            repository = Repository.around(path, find_root(path) or path)
            if repository.ignores(path, True) or excluded.cover(path, True):
                excluded, repository = Exclusions(), Repository(path)
            self._enter(path, os.path.realpath(path), excluded, repository)
        elif path.is_file():
            self.found.setdefault(os.path.realpath(path), path)

    def _enter(
        self, folder: Path, real_folder: str, excluded: Exclusions, repository: Repository
    ) -> None:
        """`excluded` is the user's setting, which no .gitignore overrides."""
        if real_folder in self.visited:
            return
        if folder != repository.top and is_work_tree(folder):
            if repository.is_git and not self.enters_submodules:
                return
            repository = Repository(folder)
        self.visited.add(real_folder)
        try:
            # Links come last, so that a file is known by its own name where it has one.
            entries = sorted(os.scandir(folder), key=lambda e: (e.is_symlink(), e.name))
        except OSError as error:
            self.on_skip(unreadable(folder, error))
            return
        ignored = repository.rules_in(folder)
        for entry in entries:
            is_link = entry.is_symlink()
            # `exists` is False for a link that loops.
            if not may_be_prose(entry.name) or (is_link and not os.path.exists(entry)):  # noqa: PTH110
                continue
            path, is_folder = folder / entry.name, entry.is_dir()
            if not (is_folder or (entry.is_file() and self.accepts(path))):
                continue
            is_ignored = ignored.name(entry.path, is_folder) and not repository.is_tracked(path)
            if is_ignored or excluded.name(entry.path, is_folder):
                continue
            real = os.path.realpath(path) if is_link else os.path.join(real_folder, entry.name)  # noqa: PTH118
            if is_link and (refusal := self.territory.refusal(path)):
                self.on_skip(refusal)
            elif is_folder:
                self._enter(path, real, excluded, repository)
            else:
                self.found.setdefault(real, path)
