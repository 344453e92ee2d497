"""Paths with `*`, `?`, `[…]` and `**`. Composed and decomposed names match each other."""

import os
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path

from kotobako.workspace.state.exclusions import composed


def is_glob(source: Path) -> bool:
    return any(mark in str(source) for mark in "*?[") and not os.path.lexists(source)


def fixed_part(source: Path) -> Path:
    """The file or folder that a source cannot leave."""
    return next(part for part in (source, *source.parents) if not is_glob(part))


def as_stored(path: Path) -> Path:
    """A path that a person typed, spelt as the disk has it."""
    if str(path).isascii() or os.path.lexists(path) or path == path.parent:
        return path
    folder, name = as_stored(path.parent), composed(path.name)
    return folder / next((each for each in _names(folder) if composed(each) == name), path.name)


def expand(source: Path, may_enter: Callable[[Path], bool]) -> Iterator[Path]:
    """What a glob names. Unlike Python's `glob`, it enters each folder once, so links may loop."""
    entered: set[tuple[str, int]] = set()

    def below(path: Path, patterns: Sequence[str]) -> Iterator[Path]:
        if not patterns:
            yield path
        elif path.is_dir() and (state := (os.path.realpath(path), len(patterns))) not in entered:
            entered.add(state)
            is_deep = patterns[0] == "**"
            if is_deep:
                yield from below(path, patterns[1:])
            for name in _names(path) if may_enter(path) else ():
                if _fits(name, patterns[0]):
                    yield from below(path / name, patterns if is_deep else patterns[1:])

    base = fixed_part(source)
    return below(base, source.parts[len(base.parts) :])


def holds(source: Path, path: Path) -> bool:
    """Whether a file, folder or glob takes in a path, by either's own name or through links."""
    base = fixed_part(source)
    patterns = source.parts[len(base.parts) :]
    spellings = ((base, path), (Path(os.path.realpath(base)), Path(os.path.realpath(path))))
    return any(
        inner.is_relative_to(outer) and _lead_to(patterns, inner.parts[len(outer.parts) :])
        for outer, inner in spellings
    )


def _lead_to(patterns: Sequence[str], names: Sequence[str]) -> bool:
    if not (patterns and names):
        return not patterns
    if patterns[0] == "**":
        return any(_lead_to(patterns[1:], names[skipped:]) for skipped in range(len(names) + 1))
    return _fits(names[0], patterns[0]) and _lead_to(patterns[1:], names[1:])


def _fits(name: str, pattern: str) -> bool:
    is_hidden = name.startswith(".") and not pattern.startswith(".")
    return not is_hidden and fnmatch(composed(name), composed(pattern))


def _names(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return []
