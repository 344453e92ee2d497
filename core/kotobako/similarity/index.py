"""A corpus's index on disk: a folder of segments, each put in place whole.

There is no list of contents to keep in step. A segment records the stamp of every file that it
read, and counts only for the files that still have that stamp.
"""

import hashlib
import math
import shutil
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from kotobako.cache import cache_entry, mark_used, writing
from kotobako.errors import InputError
from kotobako.similarity.archives import open_archive
from kotobako.similarity.batches import FindPairs, draft_of, write_batch
from kotobako.similarity.reading import Share
from kotobako.similarity.segments import Holding, Segment, write_segment
from kotobako.similarity.workers import POLL_SECONDS, Workers, stop_if, usable_cores
from kotobako.text.containers import is_container
from kotobako.text.stamps import Stamp, stamp_of

_FORMAT = 4
"""Raise it when a segment changes within a release. Each release has its own indexes anyway."""
# Starting a worker takes as long as indexing this much, so a smaller job gets none.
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
        """Whether no segment was damaged: reading a truncated map would kill the process.

        Any thread may ask.
        """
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
        """The segments that are current, newest first, and the files that none of them holds."""
        known, self._segments = self._segments, {}
        for path in sorted(self.folder.glob("*.segment"), reverse=True):
            with suppress(OSError, ValueError):
                if _is_intact(path):
                    self._segments[path] = (
                        known[path] if path in known else Segment(open_archive(path))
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
        """Finished batches outlast a cancel or a kill, and the next update goes on from them."""
        total = sum(stamp.size for stamp in files.values())
        folder = self.folder / "batches"
        batches = {
            folder / hashlib.sha256(ascii(shares).encode()).hexdigest()[:32]: shares
            for shares in _batches(files, max(_BATCH_BYTES, total // _MAX_BATCHES))
        }
        folder.mkdir(exist_ok=True)
        for path in folder.iterdir():
            if not (path in batches and _is_whole(path)):
                with suppress(OSError):
                    path.unlink()
        try:
            skipped = self._write_segment(batches, progress or (lambda *_: None), cancelled)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)  # They may be what fills the disk.
            raise
        shutil.rmtree(folder, ignore_errors=True)
        self._failures |= {(file, files[file]): error for file, error in skipped.items()}
        if progress:
            progress(total, total)

    def _write_segment(
        self,
        batches: Mapping[Path, list[Share]],
        progress: Progress,
        cancelled: threading.Event | None,
    ) -> dict[str, InputError]:
        """Returns why files were skipped."""
        left = {path: shares for path, shares in batches.items() if not path.exists()}
        total, size_left = (sum(map(_size, each.values())) for each in (batches, left))
        progress(done := total - size_left, total)
        # A container is slow for its size, and its library is safer in another process.
        has_container = any(is_container(share.path) for each in left.values() for share in each)
        wanted = max(size_left // _BYTES_PER_WORKER, has_container)
        tasks = [
            partial(write_batch, shares, self._find_pairs, path) for path, shares in left.items()
        ]
        skipped: dict[str, InputError] = {}
        with Workers(min(wanted, len(tasks), usable_cores()), cancelled) as workers:
            for shares, errors in zip(left.values(), workers.run(tasks), strict=True):
                skipped |= errors
                if (done := done + _size(shares)) < total:
                    progress(done, total)
            # A batch that skipped a file stays a draft, so that the reason is found again.
            written = [path if path.exists() else draft_of(path) for path in batches]
            if written := list(filter(Path.exists, written)):
                draft = written[0].with_name("segment")
                list(workers.run([partial(write_segment, written, frozenset(skipped), draft)]))
                draft.replace(self.folder / _name_for(draft))
        return skipped


def _size(shares: list[Share]) -> int:
    return sum(len(range(share.index, share.stamp.size, share.count)) for share in shares)


def _is_whole(batch: Path) -> bool:
    try:
        return bool(open_archive(batch))
    except (OSError, ValueError):
        return False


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
