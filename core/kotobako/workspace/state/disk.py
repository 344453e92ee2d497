"""Documents as they stand on disk, read again only when they change."""

from collections.abc import Callable, Iterable
from pathlib import Path

from kotobako.analysis.file import FileAnalysis
from kotobako.errors import InputError, not_text
from kotobako.text.files import read_text
from kotobako.text.lines import Lines
from kotobako.text.markup import markup_for
from kotobako.text.stamps import Stamp, stamp_of

# Refused before it is read: no document within the size limit takes this much in any encoding.
MAX_FILE_MEGABYTES = 64
# Formats that people write manuscripts in, and that we have no reader for.
_UNSUPPORTED = frozenset(
    {".doc", ".docm", ".docx", ".odt", ".fodt", ".rtf", ".pages", ".jtd", ".gdoc"}
    | {".org", ".textile", ".mediawiki", ".wiki", ".creole", ".texi", ".texinfo", ".pod"}
)


class Disk:
    def __init__(self, analyse: Callable[[Path, Lines], FileAnalysis]) -> None:
        self._analyse = analyse
        self._read: dict[Path, tuple[Stamp | None, FileAnalysis | InputError]] = {}

    def read(self, path: Path) -> FileAnalysis | InputError:
        """The same object for as long as the file stays the same."""
        stamp = stamp_of(path)
        if path not in self._read or self._read[path][0] != stamp:
            self._read[path] = stamp, self._read_afresh(path)
        return self._read[path][1]

    def keep_only(self, paths: Iterable[Path]) -> None:
        self._read = {path: self._read[path] for path in paths if path in self._read}

    def _read_afresh(self, path: Path) -> FileAnalysis | InputError:
        try:
            analysis = self._analyse(path, Lines(read_document(path)))
        except InputError as error:
            return error
        return analysis.refusal or analysis


def read_document(path: Path) -> str:
    if (stamp := stamp_of(path)) and stamp.size > MAX_FILE_MEGABYTES * 1_000_000:
        raise InputError("{path} is larger than {limit} MB", path=path, limit=MAX_FILE_MEGABYTES)
    try:
        return read_text(path)
    except InputError as error:
        if error == not_text(path) and not markup_for(path):
            raise unsupported(path) from error
        raise


def is_document(path: Path) -> bool:
    """Whether a file that is found in a folder is read. Others are only when they are named."""
    markup = markup_for(path)
    return markup is not None and markup.is_discovered


def is_manuscript(path: Path) -> bool:
    return is_document(path) or path.suffix.lower() in _UNSUPPORTED


def unsupported(path: Path) -> InputError:
    return InputError(
        "{path} was not checked: its format is not supported; convert it, or add it to `exclude`",
        path=path,
    )
