"""Text files as people save them."""

from pathlib import Path

from kotobako.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]


def read_text(path: Path) -> str:
    """A file's text without its BOM, and with its line ends as they are."""
    from charset_normalizer import from_bytes

    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError("cannot read {path}: {cause}", path=path, cause=error.strerror) from error
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if match is None:
        raise InputError("{path} is not text in UTF-8, UTF-16, Shift_JIS or EUC-JP", path=path)
    return str(match)
