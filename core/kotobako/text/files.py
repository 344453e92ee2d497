"""Text files as people save them."""

import codecs
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from kotobako.errors import InputError, not_text, unreadable, unwritable
from kotobako.text.spans import Span

# Strictest first: short UTF-8 and most EUC-JP also decode as cp932, but hardly the reverse.
_ENCODINGS = ["utf_8", "utf_16", "euc_jp", "cp932"]
_ENCODING_BY_BOM = {
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
}


@dataclass(frozen=True, slots=True)
class TextFile:
    path: Path
    data: bytes
    encoding: str
    text: str
    """Without its BOM, and with its line ends as they are."""

    @classmethod
    def read(cls, path: Path) -> "TextFile":
        from charset_normalizer import from_bytes

        try:
            data = path.read_bytes()
        except OSError as error:
            raise unreadable(path, error) from error
        matches = from_bytes(
            data,
            steps=1,
            chunk_size=64,
            cp_isolation=_ENCODINGS,
            threshold=1.0,
            preemptive_behaviour=False,
        )
        match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
        if match is None:
            raise not_text(path)
        return cls(path, data, match.encoding, str(match))

    def edited(self, edits: Iterable[tuple[Span, str]]) -> "TextFile":
        """Apply ordered edits by splicing bytes: encoding cp932 afresh would change 髙."""
        bom = next(filter(self.data.startswith, _ENCODING_BY_BOM), b"")
        encoding = _ENCODING_BY_BOM.get(bom, self.encoding)
        pieces, texts = [bom], []
        offset, position = 0, len(bom)
        try:
            for span, replacement in edits:
                kept = self.text[offset : span.start]
                kept_end = position + len(kept.encode(encoding))
                pieces += [self.data[position:kept_end], replacement.encode(encoding)]
                texts += [kept, replacement]
                offset, position = span.end, kept_end + len(span.of(self.text).encode(encoding))
            data = b"".join([*pieces, self.data[position:]])
            text = "".join([*texts, self.text[offset:]])
            if data[len(bom) :].decode(encoding) == text:
                return TextFile(self.path, data, self.encoding, text)
        except UnicodeError:
            pass
        raise InputError(
            "{path} was left as it is: {encoding} cannot hold the new text",
            path=self.path,
            encoding=encoding,
        )


def read_text(path: Path) -> str:
    return TextFile.read(path).text


def replace_bytes(path: Path, old: bytes, new: bytes) -> None:
    """Write a whole file or nothing, and only if it still holds `old` (none, if it is new)."""
    import shutil

    target = path.resolve()
    draft = target.with_name(f".{os.urandom(8).hex()}.kotobako-draft")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                target.open("r+b").close()  # Renaming alone would overwrite a read-only file.
                shutil.copymode(target, draft)
            stream.write(new)
            stream.flush()
            os.fsync(stream.fileno())
        if (target.read_bytes() if target.exists() else b"") != old:
            raise InputError("{path} was left as it is: another program changed it", path=path)
        draft.replace(target)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        draft.unlink(missing_ok=True)
