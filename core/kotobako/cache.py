"""The user's cache folder, with an entry for each workspace, index and converted vectors file."""

import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kotobako import __version__
from kotobako.errors import InputError

UNUSED_DAYS = 60


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    chosen = os.environ.get("KOTOBAKO_CACHE")
    return Path(chosen).absolute() if chosen else user_cache_path("kotobako", appauthor=False)


def cache_entry(kind: str, identity: object) -> Path:
    """The folder, perhaps not yet made, that belongs to whatever has this `repr`.

    Each release has entries of its own, since any change of ours may change what they should hold.
    """
    key = hashlib.sha256(ascii((__version__, identity)).encode()).hexdigest()
    return cache_folder() / f"{kind}-{key[:32]}"


def mark_used(entry: Path) -> None:
    with suppress(OSError):
        os.utime(entry)


@contextmanager
def writing(entry: Path) -> Iterator[None]:
    """Make an entry for its owner alone, clear out unused ones, and explain a failed write."""
    try:
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        entry.mkdir(mode=0o700, exist_ok=True)
        mark_used(entry)
        _remove_unused(entry.parent)
        yield
    except OSError as error:
        raise InputError(
            "cannot write to the cache {path}: {cause}; KOTOBAKO_CACHE can name another folder",
            path=entry.parent,
            cause=error.strerror or error,
        ) from error


def _remove_unused(folder: Path) -> None:
    import shutil

    oldest = time.time() - UNUSED_DAYS * 24 * 3600
    # The folder may be the user's choice, so nothing but our own names is touched.
    for entry in folder.glob("*-" + "[0-9a-f]" * 32):
        with suppress(OSError):
            if (
                entry.name.startswith(("index-", "vectors-", "workspace-"))
                and entry.stat().st_mtime < oldest
            ):
                shutil.rmtree(entry)
