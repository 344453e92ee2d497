"""What a file tells the rest of its project, as bytes that another process can take up.

A file that is restored from its summary answers as the original does. It decodes each part when it
is first asked for, and reads its text only for a question that reaches into its paragraphs.
"""

import sys
from array import array
from collections.abc import Callable, Set
from itertools import chain
from pathlib import Path

from msgspec import Raw, Struct, msgpack

from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.passage import KeyAndForm, PassageFacts
from kotobako.analysis.versions import VersionCache
from kotobako.lazy import lazy
from kotobako.terminology.definitions.sightings import Sightings
from kotobako.terminology.scopes import Division
from kotobako.text.document import Document, Passage
from kotobako.text.lines import Lines
from kotobako.text.markup import Markup
from kotobako.text.markup.annotations import Inclusion


class _PassageSummary(Struct, array_like=True):
    start: int
    text: str
    divisions: dict[int, Division]
    terms: Raw
    spellings: bytes
    """Numbers in the file's table of spellings, since most of them repeat."""


class _FileSummary(Struct, array_like=True):
    definitions: list[DefinedTerm]
    file_wide: list[int]
    exported: list[int]
    inclusions: list[Inclusion]
    acronyms: Sightings
    passages: Raw
    spellings: Raw


_FILE, _PASSAGES = msgpack.Decoder(_FileSummary), msgpack.Decoder(list[_PassageSummary])
_TERMS, _SPELLINGS = msgpack.Decoder(list[str]), msgpack.Decoder(list[KeyAndForm])


def summarise(analysis: FileAnalysis) -> bytes:
    """The analysis must come from a new `VersionCache`: after edits, passages start elsewhere."""
    occurrences = chain.from_iterable(facts.spellings for _, facts in analysis.passages)
    spellings = {each: number for number, each in enumerate(dict.fromkeys(occurrences))}
    passages = [
        _PassageSummary(
            start,
            facts.text,
            # They only serve to give definitions their reach.
            facts.divisions if analysis.definitions else {},
            _raw(facts.terms),
            array("I", map(spellings.__getitem__, facts.spellings)).tobytes(),
        )
        for start, facts in analysis.passages
    ]
    numbers = {each: number for number, each in enumerate(analysis.definitions)}
    summary = _FileSummary(
        analysis.definitions,
        [numbers[each] for each in analysis.file_wide],
        [numbers[each] for each in analysis.exported],
        analysis.inclusions,
        analysis.acronyms,
        _raw(passages),
        _raw(list(spellings)),
    )
    return msgpack.encode(summary)


class RestoredFile(FileAnalysis):
    refusal = None

    def __init__(
        self, path: Path, markup: Markup, summary: bytes | memoryview, read: Callable[[], str]
    ) -> None:
        self.path, self._markup, self.read = path, markup, read
        self._summary = own = _FILE.decode(summary)
        self.definitions, self.inclusions = own.definitions, own.inclusions
        self.file_wide = [own.definitions[number] for number in own.file_wide]
        self.exported = [own.definitions[number] for number in own.exported]
        self.acronyms = own.acronyms

    @lazy
    def lines(self) -> Lines:
        return Lines(self.read())

    @lazy
    def versions(self) -> VersionCache:
        return VersionCache(self._markup)

    @lazy
    def document(self) -> Document:
        return Document.empty(self._markup).edited(self.lines)

    @lazy
    def passages(self) -> list[tuple[int, PassageFacts]]:
        return [
            (each.start, _RestoredPassage(self, index, each))
            for index, each in enumerate(_PASSAGES.decode(self._summary.passages))
        ]

    def has_spelling(self, spelling: KeyAndForm) -> bool:
        """Searching the encoded table is far quicker than decoding it."""
        return msgpack.encode(spelling) in self._encoded_spellings

    @lazy
    def _encoded_spellings(self) -> bytes:
        return bytes(self._summary.spellings)

    def spellings_among(self, wanted: frozenset[KeyAndForm]) -> Set[KeyAndForm]:
        return wanted.intersection(_SPELLINGS.decode(self._summary.spellings))

    @lazy
    def spelling_table(self) -> list[KeyAndForm]:
        return _SPELLINGS.decode(self._summary.spellings)


class _RestoredPassage(PassageFacts):
    def __init__(self, file: RestoredFile, index: int, summary: _PassageSummary) -> None:
        self._file, self._index, self._summary = file, index, summary
        self._paragraphs, self._remembered = None, {}
        self.text, self.divisions = summary.text, summary.divisions

    @lazy
    def passage(self) -> Passage:
        return self._file.document.passages[self._index]

    @lazy
    def terms(self) -> tuple[str, ...]:
        return tuple(map(sys.intern, _TERMS.decode(self._summary.terms)))

    @lazy
    def spellings(self) -> tuple[KeyAndForm, ...]:
        numbers = array("I", self._summary.spellings)
        return tuple(map(self._file.spelling_table.__getitem__, numbers))


def _raw(value: object) -> Raw:
    return Raw(msgpack.encode(value))
