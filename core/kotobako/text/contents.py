"""Tables of contents that put a book's files in order: mdBook's and Re:VIEW's."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from kotobako.errors import InputError
from kotobako.text.files import read_text
from kotobako.text.markup.annotations import Inclusion
from kotobako.text.stamps import Stamp, stamp_of

SUMMARY = "SUMMARY.md"
CATALOG = "catalog.yml"

_LINK = re.compile(r"<!--(?s:.*?)(?:-->|\Z)|\]\(\s*(?:<([^<>#\r\n]{1,300})|([^\s()#]{1,300}))")
# Re:VIEW prints these sections in this order, wherever the catalog lists them.
_SECTIONS = ("PREDEF", "CHAPS", "APPENDIX", "POSTDEF")
_LARGEST_CATALOG = 100_000


def summary_chapters(source: str) -> Iterator[Inclusion]:
    for link in _LINK.finditer(source):
        if name := link[1] or link[2]:
            yield Inclusion(link.start(), unquote(name))


def catalog_chapters(path: Path) -> tuple[str, ...]:
    """The files that a catalog names. One that is missing or half typed names none."""
    stamp = stamp_of(path)
    is_readable = stamp and 0 < stamp.size <= _LARGEST_CATALOG and not path.is_symlink()
    return _read_catalog(path, stamp) if is_readable else ()


@lru_cache(maxsize=64)
def _read_catalog(path: Path, _stamp: Stamp) -> tuple[str, ...]:
    import yaml

    names: dict[str, list[str]] = {section: [] for section in _SECTIONS}
    section: list[str] = []
    try:
        # Parts nest their chapters, so every scalar under a section is taken, in order.
        for event in yaml.parse(read_text(path), yaml.SafeLoader):
            if isinstance(event, yaml.ScalarEvent):
                section = names.get(event.value, section)
                if event.value.endswith(".re"):
                    section.append(event.value)
    except (InputError, yaml.YAMLError):
        return ()
    return tuple(name for section in names.values() for name in section)
