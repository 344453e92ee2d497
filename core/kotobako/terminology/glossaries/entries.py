"""What a glossary says, whatever its format."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kotobako.errors import InputError, unreadable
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


@dataclass(slots=True)
class Entries:
    """What the readers have gathered so far. Keys are folded."""

    files: list[Path] = field(default_factory=list)
    problems: list[InputError] = field(default_factory=list)
    meanings: defaultdict[str, list[Gloss]] = field(default_factory=lambda: defaultdict(list))
    preferred: set[str] = field(default_factory=set)
    bans: defaultdict[str, list[Ban]] = field(default_factory=lambda: defaultdict(list))
    patterns: "list[PatternRule]" = field(default_factory=list)

    def absorb(self, other: "Entries") -> None:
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
        self.meanings[fold(term)].append(Gloss(text, relation, provenance.note))

    def abbreviate(self, long_form: str, abbreviation: str, provenance: Provenance) -> None:
        if long_form != abbreviation:
            self.explain(long_form, abbreviation, Relation.ABBREVIATION, provenance)
            self.explain(abbreviation, long_form, Relation.LONG_FORM, provenance)

    def translate(self, term: str, translation: str, provenance: Provenance) -> None:
        self.explain(term, translation, Relation.TRANSLATION, provenance)
        if term != translation:
            self.explain(translation, term, Relation.TRANSLATION, provenance)

    def prefer(self, terms: Sequence[str]) -> None:
        self.preferred.update(map(fold, terms))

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
        if compose_kana(term) not in replacements and (key := fold(term)):
            self.bans[key].append(Ban(tuple(replacements), provenance, is_certain))
            for replacement in replacements:
                self.explain(term, replacement, Relation.PREFERRED, provenance)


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
