"""A workspace's summaries and counts in the user's cache, so that a new process need not read it.

Each file here is replaced whole, has a checksum and is plain data, so a second
process, a kill or damage can only cost time.
"""

import os
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from msgspec import MsgspecError, Raw, Struct, msgpack

import kotobako
from kotobako.analysis.counts import ProjectCounts
from kotobako.cache import cache_entry, mark_used, writing
from kotobako.errors import InputError
from kotobako.terminology.spelling.tally import SpellingCounts
from kotobako.text.stamps import stamp_of

T = TypeVar("T")
_CHECKSUM_BYTES = 4
# An older draft was left by a process that was killed.
_LONGEST_WRITE_SECONDS = 60


class Remembered(Struct, array_like=True):
    path: bytes
    key: bytes
    """Stands for the file's content."""
    summary: memoryview


class _Pack(Struct, array_like=True):
    files: list[Remembered]
    counts: Raw
    """Of exactly these files."""


class _LastCheck(Struct, array_like=True):
    question: bytes
    findings: list[bytes]


class Memory:
    def __init__(self, identity: object) -> None:
        # Two installations of one version would otherwise keep replacing each other's file.
        self._entry = cache_entry("workspace", (identity, kotobako.__file__))
        self.files: list[Remembered] = []
        self.counts = partial(decode_counts, encode_counts(ProjectCounts()))
        if pack := self._read("summaries", _Pack):
            self.files, self.counts = pack.files, partial(decode_counts, pack.counts)

    def findings(self, question: bytes) -> list[bytes]:
        """The packed findings of the last large check, if it asked just the same."""
        last = self._read("findings", _LastCheck)
        return last.findings if last and last.question == question else []

    def save_findings(self, question: bytes, findings: list[bytes]) -> None:
        self._write("findings", _LastCheck(question, findings))

    def save(
        self, files: Mapping[Path, tuple[bytes, bytes | memoryview]], counts: ProjectCounts
    ) -> None:
        """Each file comes with its key and its summary."""
        remembered = [
            Remembered(os.fsencode(path), key, memoryview(summary))
            for path, (key, summary) in files.items()
        ]
        self._write("summaries", _Pack(remembered, Raw(encode_counts(counts))))

    def _read(self, name: str, kind: type[T]) -> T | None:
        with suppress(OSError, MsgspecError):
            data = memoryview((self._entry / name).read_bytes())
            if data[:_CHECKSUM_BYTES] == _checksum(body := data[_CHECKSUM_BYTES:]):
                mark_used(self._entry)
                return msgpack.decode(body, type=kind)
        return None

    def _write(self, name: str, value: object) -> None:
        body, draft = msgpack.encode(value), self._entry / f"{os.urandom(8).hex()}.draft"
        with suppress(InputError), writing(self._entry):
            for old in self._entry.glob("*.draft"):
                with suppress(OSError):
                    if old.stat().st_mtime < time.time() - _LONGEST_WRITE_SECONDS:
                        old.unlink()
            draft.touch(mode=0o600)
            with draft.open("wb") as stream:
                stream.writelines([_checksum(body), body])
            draft.replace(self._entry / name)


def encode_counts(counts: ProjectCounts) -> bytes:
    return msgpack.encode((counts.spellings, counts.terms))


def decode_counts(data: bytes | Raw) -> ProjectCounts:
    spellings, terms = msgpack.decode(data, type=tuple[SpellingCounts, Raw])
    return ProjectCounts(spellings, partial(msgpack.decode, terms, type=dict[str, int]))


def _checksum(data: bytes | memoryview) -> bytes:
    """It starts from the stamp of our code, so what other code wrote fails it too."""
    return zlib.crc32(data, _code_stamp()).to_bytes(_CHECKSUM_BYTES)


@cache
def _code_stamp() -> int:
    """The version alone would miss an installation from git, or a change to a checkout."""
    stamps = [
        (name, stamp_of(f"{folder}/{name}"))
        for folder, _, names in os.walk(Path(kotobako.__file__).parent)
        if not folder.endswith("__pycache__")
        for name in names
    ]
    return zlib.crc32(repr(sorted(stamps, key=repr)).encode())
