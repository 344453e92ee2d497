"""Files that hold prose but are not written by hand: Word, PDF and TMX."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path, PurePath

from kotobako.errors import InputError
from kotobako.text.paragraphs import Paragraph

_READERS = {".docx": "word", ".pdf": "pdf", ".tmx": "tmx"}


@dataclass(frozen=True, slots=True)
class Sheet:
    """A source text, by whose lines a reader finds the way back, and its paragraphs."""

    source: str
    paragraphs: list[Paragraph]
    page: int | None = None


def is_container(path: PurePath) -> bool:
    return path.suffix.lower() in _READERS


def read_container(path: Path) -> list[Sheet]:
    try:
        reader = import_module(f"{__name__}.{_READERS[path.suffix.lower()]}")
    except ImportError as error:
        raise InputError(
            "to read {path}, run: pip install pypdfium2 python-docx", path=path
        ) from error
    read: Callable[[Path], Iterator[Sheet]] = reader.read
    try:
        return list(read(path))
    except InputError:
        raise
    except Exception as error:  # These libraries meet a damaged file with any kind of error.
        raise InputError("cannot read {path}: {cause}", path=path, cause=str(error)) from error
