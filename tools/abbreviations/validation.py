"""Stops a build whose entries are malformed."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from kotobako.abbreviations.lexicon import Entry
from kotobako.abbreviations.subjects import FIELDS
from kotobako.text.folding import fold
from tools.abbreviations.acronym_sources import Reading

# An undecoded escape, entity or character, or a separator of our own formats.
_DEBRIS = re.compile(r"\\|&#?\w+;|%[0-9A-F]{2}|\ufffd|\|")


def check_entries(entries: Iterable[Entry]) -> None:
    texts = {text for e in entries for text in (e.term, *e.abbreviations, *e.long_forms)}
    _refuse("malformed text", filter(_is_malformed, texts))


def check_acronyms(readings: list[Reading]) -> None:
    texts = [text for each in readings for text in (each.acronym, *each.names, *each.cues)]
    _refuse("malformed text", filter(_is_malformed, texts))
    _refuse("no name", (each.acronym for each in readings if not each.names))
    _refuse("unknown subject", {each.subject for each in readings} - {*chain(*FIELDS)})
    counts = Counter((each.acronym, each.names) for each in readings)
    _refuse("listed twice", (acronym for (acronym, _), count in counts.items() if count > 1))


def _is_malformed(text: str) -> bool:
    is_clean = text.isprintable() and text == fold(text).strip() and not _DEBRIS.search(text)
    return not (text and is_clean)


def _refuse(fault: str, examples: Iterable[str]) -> None:
    if found := sorted(examples):
        raise ValueError(f"{fault}: {found}")
