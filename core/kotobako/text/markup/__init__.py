"""One reader per markup, each turning source text into paragraphs.

A reader is a module with `read(source)`. One that can start afresh in the middle of a document
also has `cut`; see `Markup.cut`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from kotobako.errors import InputError
from kotobako.text.markup.cuts import Cut
from kotobako.text.paragraphs import Paragraph


@dataclass(frozen=True, slots=True)
class Markup:
    name: str
    suffixes: tuple[str, ...]
    language_ids: tuple[str, ...]

    def read(self, source: str) -> Iterator[Paragraph]:
        """Paragraphs in source order. Their spans do not overlap."""
        # An editor may send the BOM. As a line break, it hides nothing that opens a line.
        if source.startswith("\ufeff"):
            source = "\n" + source[1:]
        paragraphs: Iterable[Paragraph] = self._reader.read(source)
        return iter(paragraphs)

    @property
    def cut(self) -> Cut | None:
        """`cut(source, at_least)`, if the markup can be read piecemeal.

        It finds the first offset from `at_least` on where the text before and the text after read
        alone as they read together, or else the end.
        """
        return getattr(self._reader, "cut", None)

    @property
    def _reader(self) -> ModuleType:
        return import_module(f"{__name__}.{self.name}")


PLAIN = Markup("plain", (".txt", ".text"), ("plaintext", "text"))
MARKUPS = (
    PLAIN,
    Markup(
        "markdown",
        (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd"),
        ("markdown", "mdx", "markdown.mdx", "quarto", "rmd", "pandoc"),
    ),
    Markup("html", (".html", ".htm", ".xhtml"), ("html", "xhtml")),
    Markup("xml", (".xml", ".dita"), ("xml", "docbk")),
    Markup("latex", (".tex", ".ltx", ".latex"), ("latex", "tex", "plaintex")),
    Markup("rst", (".rst", ".rest"), ("restructuredtext", "rst")),
    Markup("asciidoc", (".adoc", ".asciidoc"), ("asciidoc", "asciidoctor")),
    Markup("gettext", (".po",), ("po", "gettext")),
)
_BY_NAME = {markup.name: markup for markup in MARKUPS}
_BY_SUFFIX = {suffix: markup for markup in MARKUPS for suffix in markup.suffixes}
_BY_LANGUAGE = {language: markup for markup in MARKUPS for language in markup.language_ids}


def markup_for(path: PurePath, language_id: str = "") -> Markup | None:
    """The markup of a file, by its suffix in any case, or else by the editor's language."""
    return _BY_SUFFIX.get(path.suffix.lower()) or _BY_LANGUAGE.get(language_id.lower())


def markup_named(name: str) -> Markup:
    if name not in _BY_NAME:
        raise InputError("{value} is not one of {choices}", value=name, choices=", ".join(_BY_NAME))
    return _BY_NAME[name]
