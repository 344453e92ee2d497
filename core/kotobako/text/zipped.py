"""Word and Excel files, which are zip archives of XML."""

import zipfile
from pathlib import Path

from kotobako.errors import InputError

MAX_UNPACKED_MEGABYTES = 500
MAX_XML_MEGABYTES = 100
"""The text and its formatting, without pictures."""
# Office wraps a file with a password, as it did every file before 2007, in this container.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def open_office_file(path: Path) -> zipfile.ZipFile:
    """The archive, unless it would unpack past the limit. `zipfile` holds a part to its size."""
    with path.open("rb") as stream:
        if stream.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE:
            raise InputError(
                "{path} has a password or an old format; save a copy without either", path=path
            )
    archive = zipfile.ZipFile(path)
    parts = archive.infolist()
    markup = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    everything = sum(part.file_size for part in parts)
    for size, limit in [(markup, MAX_XML_MEGABYTES), (everything, MAX_UNPACKED_MEGABYTES)]:
        if size > limit << 20:
            archive.close()
            raise InputError("{path} unpacks to more than {limit} MB", path=path, limit=limit)
    return archive
