"""What a glossary says, whatever its format."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kotobako.errors import InputError, unreadable
from kotobako.lazy import lazy
from kotobako.terminology.glossaries.violations import Provenance
from kotobako.text.folding import fold

if TYPE_CHECKING:
    from kotobako.terminology.glossaries.patterns import PatternRule

MAX_GLOSSARY_MEGABYTES = 50
MAX_TERM_LENGTH = 200
# Each form of an entry is linked to each other one, so their number must stay small.
MAX_FORMS = 100

_DECOMPOSED_KANA = re.compile("[ぁ-ヾ][\u3099\u309a]")


class Relation(Enum):
    """What the text of a `Gloss` is to the term that was looked up."""

    ABBREVIATION = auto()
    LONG_FORM = auto()
    TRANSLATION = auto()
    PREFERRED = auto()
    """The form to write: another one, or the term itself where the glossary only explains it."""


class Gloss(NamedTuple):
    text: str
    relation: Relation
    note: str


class Ban(NamedTuple):
    replacements: tuple[str, ...]
    provenance: Provenance
    is_certain: bool = True


@dataclass
class DeferredRow:
    """A table's row that is interpreted only when one of its terms is met."""

    terms: Sequence[str]
    """Every key that the row can add to `Entries`."""
    add_to: "Callable[[Entries], None]"

    @lazy
    def entries(self) -> "Entries":
        own = Entries()
        self.add_to(own)
        return own


@dataclass(slots=True)
class Entries:
    """What the readers have gathered so far. Keys are folded."""

    files: list[Path] = field(default_factory=list)
    problems: list[InputError] = field(default_factory=list)
    meanings: defaultdict[str, list[Gloss]] = field(default_factory=lambda: defaultdict(list))
    preferred: set[str] = field(default_factory=set)
    bans: defaultdict[str, list[Ban]] = field(default_factory=lambda: defaultdict(list))
    patterns: "list[PatternRule]" = field(default_factory=list)
    deferred: dict[str, DeferredRow] = field(default_factory=dict)
    """The waiting rows by term. No other entry has these terms: adding one interprets the row."""

    def about(self, term: str) -> "Entries":
        """The entries in which to look up a folded term."""
        return self.deferred[term].entries if term in self.deferred else self

    def mentions(self, term: str) -> bool:
        return (
            term in self.deferred
            or term in self.meanings
            or term in self.bans
            or term in self.preferred
        )

    def defer(self, row: DeferredRow) -> None:
        if any(map(self.mentions, row.terms)):
            row.add_to(self)
        else:
            self.deferred.update(dict.fromkeys(row.terms, row))

    def absorb(self, other: "Entries") -> None:
        for term in list(filter(self.mentions, other.deferred)):
            other._interpret_row_of(term)
        for term in (*other.meanings, *other.bans, *other.preferred):
            self._interpret_row_of(term)
        self.deferred.update(other.deferred)
        self.files += other.files
        self.problems += other.problems
        self.preferred |= other.preferred
        self.patterns += other.patterns
        for term, glosses in other.meanings.items():
            self.meanings[term] += glosses
        for term, bans in other.bans.items():
            self.bans[term] += bans

    def admits(self, forms: Sequence[str], provenance: Provenance) -> bool:
        """Whether an entry is within the limits. If not, that is noted as a problem."""
        if len(forms) <= MAX_FORMS and all(len(form) <= MAX_TERM_LENGTH for form in forms):
            return True
        error = InputError(
            "{path}:{line}: an entry may have {forms} forms of {length} characters at most",
            path=provenance.path,
            line=provenance.line,
            forms=MAX_FORMS,
            length=MAX_TERM_LENGTH,
        )
        self.problems.append(error)
        return False

    def explain(self, term: str, text: str, relation: Relation, provenance: Provenance) -> None:
        self.meanings[self._key(term)].append(Gloss(text, relation, provenance.note))

    def explains(self, term: str) -> bool:
        return self._key(term) in self.meanings

    def abbreviate(self, long_form: str, abbreviation: str, provenance: Provenance) -> None:
        if long_form != abbreviation:
            self.explain(long_form, abbreviation, Relation.ABBREVIATION, provenance)
            self.explain(abbreviation, long_form, Relation.LONG_FORM, provenance)

    def translate(self, term: str, translation: str, provenance: Provenance) -> None:
        self.explain(term, translation, Relation.TRANSLATION, provenance)
        if term != translation:
            self.explain(translation, term, Relation.TRANSLATION, provenance)

    def prefer(self, terms: Sequence[str]) -> None:
        self.preferred.update(map(self._key, terms))

    def forbid(
        self,
        term: str,
        replacements: Sequence[str],
        provenance: Provenance,
        *,
        is_certain: bool = True,
    ) -> None:
        replacements = [compose_kana(replacement) for replacement in replacements]
        self.prefer(replacements)
        if compose_kana(term) not in replacements and (key := self._key(term)):
            self.bans[key].append(Ban(tuple(replacements), provenance, is_certain))
            for replacement in replacements:
                self.explain(term, replacement, Relation.PREFERRED, provenance)

    def _key(self, term: str) -> str:
        """Also interprets the term's deferred row, so that its entries stay in the file's order."""
        self._interpret_row_of(key := fold(term))
        return key

    def _interpret_row_of(self, term: str) -> None:
        if row := self.deferred.get(term):
            for each in row.terms:
                self.deferred.pop(each, None)
            self.absorb(row.entries)


def compose_kana(text: str) -> str:
    """A glossary saved with decomposed kana must not spread them. NFC would also change kanji."""
    return _DECOMPOSED_KANA.sub(lambda kana: unicodedata.normalize("NFC", kana[0]), text)


def check_size(path: Path) -> None:
    """Refuse what would take for ever to read: a huge file, a device or a pipe."""
    try:
        is_file, size = path.is_file(), path.stat().st_size
    except OSError as error:
        raise unreadable(path, error) from error
    if not is_file or size > MAX_GLOSSARY_MEGABYTES * 2**20:
        raise InputError(
            "{path} is not a file of {limit} MB or less", path=path, limit=MAX_GLOSSARY_MEGABYTES
        )
