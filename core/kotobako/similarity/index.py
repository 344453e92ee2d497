"""A corpus's index on disk: a folder of segments, each put in place whole.

There is no list of contents to keep in step. A segment records the stamp of every file that it
read, and counts only for the files that still have that stamp.
"""

import math
import os
import shutil
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from kotobako.cache import cache_entry, mark_used, writing
from kotobako.errors import InputError
from kotobako.similarity.archives import StoredArchive
from kotobako.similarity.batches import FindPairs, write_batch
from kotobako.similarity.reading import Share
from kotobako.similarity.segments import Holding, Segment, write_segment
from kotobako.similarity.workers import POLL_SECONDS, Workers, stop_if, usable_cores
from kotobako.text.containers import is_container
from kotobako.text.stamps import Stamp, stamp_of

_FORMAT = 4
"""Raise it with any change to what a segment holds, or to how text is read or split."""
# A worker takes a quarter of a second to start, in which this much is indexed without one.
_BYTES_PER_WORKER = 500_000
# Small enough for smooth progress and an even finish, and few enough to open all at once.
_BATCH_BYTES, _MAX_BATCHES = 700_000, 80
# Each segment adds a little to every search.
_MAX_SEGMENTS = 6

Progress = Callable[[int, int], None]


class Index:
    """One thread at a time may use it. Any number of processes may share its folder."""

    def __init__(self, sources: Sequence[Path], find_pairs: FindPairs) -> None:
        self.folder = cache_entry("index", (_FORMAT, sorted(set(map(str, sources)))))
        self._find_pairs = find_pairs
        self._segments: dict[Path, Segment] = {}
        self._failures: dict[tuple[str, Stamp], InputError] = {}

    def is_intact(self) -> bool:
        """Reading a mapped file that was cut short would kill the process. Any thread may ask."""
        return all(map(_is_intact, list(self._segments)))

    def update(
        self,
        stamps: Mapping[str, Stamp],
        progress: Progress | None,
        cancelled: threading.Event | None,
    ) -> tuple[list[Holding], list[InputError]]:
        """Bring the index up to these files, and return it with the reasons for any left out."""
        self._failures = {
            file: error for file, error in self._failures.items() if stamps.get(file[0]) == file[1]
        }
        mark_used(self.folder)
        holdings, missing = self._survey(stamps)
        if missing:
            with writing(self.folder), self._locked(cancelled):
                # Whoever held the lock may have done the work.
                holdings, missing = self._survey(stamps)
                self._remove_all_but(holdings)
                if missing:
                    missing |= {file: stamps[file] for file in _worth_folding_in(holdings)}
                    self._add_segment(missing, progress, cancelled)
                    holdings, _ = self._survey(stamps)
                    self._remove_all_but(holdings)
        return holdings, list(self._failures.values())

    def _survey(self, stamps: Mapping[str, Stamp]) -> tuple[list[Holding], dict[str, Stamp]]:
        """The segments of use, newest first, and the files that none of them holds."""
        known, self._segments = self._segments, {}
        for path in sorted(self.folder.glob("*.segment"), reverse=True):
            with suppress(OSError, ValueError):
                if _is_intact(path):
                    self._segments[path] = (
                        known[path] if path in known else Segment(StoredArchive(path))
                    )
        missing = dict(file for file in stamps.items() if file not in self._failures)
        holdings = []
        for segment in self._segments.values():
            files = {
                part.path for part in segment.parts if (part.path, part.stamp) in missing.items()
            }
            if files:
                holdings.append(Holding(segment, frozenset(files)))
                missing = {file: stamp for file, stamp in missing.items() if file not in files}
        return holdings, missing

    @contextmanager
    def _locked(self, cancelled: threading.Event | None) -> Iterator[None]:
        from filelock import FileLock, Timeout

        lock = FileLock(self.folder / "lock")
        while not lock.is_locked:
            stop_if(cancelled)
            with suppress(Timeout):
                lock.acquire(timeout=POLL_SECONDS)
        try:
            yield
        finally:
            shutil.rmtree(self.folder / "drafts", ignore_errors=True)
            lock.release()

    def _remove_all_but(self, holdings: Sequence[Holding]) -> None:
        used = [holding.segment for holding in holdings]
        for path in self.folder.glob("*.segment"):
            if self._segments.get(path) not in used:
                self._segments.pop(path, None)
                with suppress(OSError):  # Windows keeps a file that another process has open.
                    path.unlink()

    def _add_segment(
        self,
        files: Mapping[str, Stamp],
        progress: Progress | None,
        cancelled: threading.Event | None,
    ) -> None:
        drafts = self.folder / "drafts"
        shutil.rmtree(drafts, ignore_errors=True)  # Those of a killed process.
        drafts = drafts / os.urandom(8).hex()
        drafts.mkdir(parents=True)
        total, done = sum(stamp.size for stamp in files.values()), 0
        batches = list(_batches(files, max(_BATCH_BYTES, total // _MAX_BATCHES)))
        paths = [drafts / str(number) for number in range(len(batches))]
        tasks = [
            partial(write_batch, shares, self._find_pairs, path)
            for shares, path in zip(batches, paths, strict=True)
        ]
        if progress:
            progress(0, total)
        # A container is slow for its size, and its library is safer in another process.
        wanted = max(total // _BYTES_PER_WORKER, any(is_container(Path(file)) for file in files))
        skipped: dict[str, InputError] = {}
        with Workers(min(wanted, len(tasks), usable_cores()), cancelled) as workers:
            for shares, errors in zip(batches, workers.run(tasks), strict=True):
                skipped |= errors
                done += sum(share.stamp.size // share.count for share in shares)
                if progress and done < total:
                    progress(done, total)
            if paths := list(filter(Path.exists, paths)):
                draft = drafts / "segment"
                list(workers.run([partial(write_segment, paths, frozenset(skipped), draft)]))
                draft.replace(self.folder / _name_for(draft))
        self._failures |= {(file, files[file]): error for file, error in skipped.items()}
        if progress:
            progress(total, total)


def _name_for(path: Path) -> str:
    status = path.stat()
    return f"{status.st_mtime_ns}-{status.st_size}.segment"


def _is_intact(path: Path) -> bool:
    """A segment is named by its time and size, so any later write to it shows."""
    stamp = stamp_of(path)
    return stamp is not None and path.name == f"{stamp.modified}-{stamp.size}.segment"


def _worth_folding_in(holdings: Sequence[Holding]) -> Iterator[str]:
    """Files to read again so that their segment can go: it is one too many, or mostly outdated."""
    by_size = sorted(holdings, key=lambda holding: holding.sentences)
    surplus = max(len(holdings) + 1 - _MAX_SEGMENTS, 0)
    for rank, holding in enumerate(by_size):
        if rank < surplus or 4 * holding.sentences < len(holding.segment):
            yield from holding.files


def _batches(files: Mapping[str, Stamp], size: int) -> Iterator[list[Share]]:
    batch: list[Share] = []
    filled = 0
    for file, stamp in sorted(files.items()):
        count = max(math.ceil(stamp.size / size), 1)
        for index in range(count):
            batch.append(Share(Path(file), stamp, index, count))
            filled += stamp.size // count
            if count > 1 or filled >= size:
                yield batch
                batch, filled = [], 0
    if batch:
        yield batch
