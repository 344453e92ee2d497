"""What one version of a project leaves for the next. It ends with its workspace."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

from kotobako.analysis.counts import Moves, ProjectCounts
from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.passage import PassageFacts

P = ParamSpec("P")
T = TypeVar("T")


class ProjectCache:
    def __init__(self) -> None:
        self._counted: tuple[frozenset[FileAnalysis], Callable[[], ProjectCounts]]
        self.start_from((), ProjectCounts)
        self._functions: dict[object, Any] = {}

    def start_from(
        self, files: Iterable[FileAnalysis], counts: Callable[[], ProjectCounts]
    ) -> None:
        """Take the counts of some files as known. They are fetched when they are first needed."""
        self._counted = frozenset(files), counts

    def add_counted(self, files: Iterable[FileAnalysis], moves: Moves) -> None:
        """Take in new files that another process has counted."""
        last_files, last_counts = self._counted
        counts = last_counts().moved(moves)
        self.start_from(last_files.union(files), lambda: counts)

    def counts(self, files: frozenset[FileAnalysis]) -> ProjectCounts:
        """At the cost of the passages that differ from those last counted."""
        last_files, last_counts = self._counted
        gone = last_files - files
        if len(gone) > max(len(last_files) // 2, 1):
            last_files, last_counts, gone = frozenset(), ProjectCounts, frozenset()
        old, new = _passages_of(gone), _passages_of(files - last_files)
        counts = (
            last_counts().moved(Moves.of(old - new, new - old)) if old != new else last_counts()
        )
        self.start_from(files, lambda: counts)
        return counts

    def of(self, function: Callable[P, T], size: int = 1 << 12) -> Callable[P, T]:
        """A function with a cache that is this workspace's alone."""
        if function not in self._functions:
            self._functions[function] = lru_cache(size)(function)
        cached: Callable[P, T] = self._functions[function]
        return cached


def _passages_of(files: Iterable[FileAnalysis]) -> set[PassageFacts]:
    return {facts for analysis in files for _, facts in analysis.passages}
