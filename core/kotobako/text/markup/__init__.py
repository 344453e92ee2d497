"""One reader per markup, each turning source text into paragraphs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from kotobako.text.markup import plain
from kotobako.text.paragraphs import Paragraph


@dataclass(frozen=True, slots=True)
class Markup:
    name: str
    read: Callable[[str], Iterator[Paragraph]]


PLAIN = Markup("plaintext", plain.read)
_BY_SUFFIX = {".txt": PLAIN, ".md": PLAIN}


def markup_for(path: PurePath, language_id: str = "") -> Markup | None:
    """The markup of a file, by its suffix in any case, or else by the editor's language."""
    return _BY_SUFFIX.get(path.suffix.lower())
