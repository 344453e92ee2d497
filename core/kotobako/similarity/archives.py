"""Named arrays and a JSON description in one memory-mapped file. Nothing in it is executed."""

import json
import math
import mmap
import os
import threading
import weakref
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from kotobako.similarity.ragged import Array

_MAGIC = b"kotobako"
_ALIGNMENT = 64


class Archive:
    """Arrays in memory. `StoredArchive` is the same on disk."""

    def __init__(self, description: dict[str, Any], arrays: Mapping[str, Array]) -> None:
        self.description = description
        self.arrays = arrays

    def read(self, name: str, start: int, stop: int) -> bytes:
        """The bytes of some rows of an array."""
        return self.arrays[name][start:stop].tobytes()


class StoredArchive(Archive):
    """Raises ValueError for a file that is not a whole archive."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        view = mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ)
        if view[-len(_MAGIC) :] != _MAGIC:
            raise ValueError(f"{path} is not an archive")
        end = len(view) - len(_MAGIC) - 8
        footer = json.loads(view[int.from_bytes(view[end : end + 8], "little") : end])
        self._offsets = {name: offset for name, (offset, _, _) in footer["arrays"].items()}
        arrays = {
            name: np.frombuffer(view, dtype, math.prod(shape), offset).reshape(shape)
            for name, (offset, dtype, shape) in footer["arrays"].items()
        }
        super().__init__(footer["description"], arrays)

    def read(self, name: str, start: int, stop: int) -> bytes:
        # Not through the map: scattered reads would soon make the whole text resident.
        row = self.arrays[name].strides[0]
        with self._lock:
            self._file.seek(self._offsets[name] + start * row)
            return self._file.read((stop - start) * row)


def write_archive(
    stream: BinaryIO, description: dict[str, Any], arrays: Iterable[tuple[str, Array]]
) -> None:
    """Write arrays as they are made, so that only one need be in memory."""
    layout = {}
    for name, array in arrays:
        stream.write(bytes(-stream.tell() % _ALIGNMENT))
        layout[name] = (stream.tell(), array.dtype.str, array.shape)
        stream.write(array.ravel().data)
    footer = json.dumps({"description": description, "arrays": layout}).encode()
    stream.write(footer + stream.tell().to_bytes(8, "little") + _MAGIC)


def save_archive(
    path: Path, description: dict[str, Any], arrays: Iterable[tuple[str, Array]]
) -> None:
    """Write an archive that a power cut cannot leave half filled once this returns."""
    with path.open("wb") as stream:
        write_archive(stream, description, arrays)
        stream.flush()
        os.fsync(stream.fileno())
