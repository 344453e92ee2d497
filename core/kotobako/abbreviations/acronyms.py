"""Latin acronyms, each with its senses, and which of them a text supports."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from kotobako.abbreviations.sorted_tables import sorted_table
from kotobako.abbreviations.subjects import weights_in

ACRONYMS_FILE = "acronyms.tsv"


class Standing(IntEnum):
    """How likely a sense is to be meant, before the text is looked at."""

    OBSCURE = 0
    """A rival of a better known sense, or one spelt like a common English word."""
    LISTED = 1
    """From a word list that does not say how common it is."""
    SPECIALIST = 2
    """Usual within its subject."""
    KNOWN = 3
    """Met outside its subject too."""
    EVERYDAY = 4
    """So familiar that nobody spells it out."""


# A sense's score is its subject's fit (-1 to 1), plus these.
_PRIOR = {
    Standing.OBSCURE: -1.8,
    Standing.LISTED: -0.6,
    Standing.SPECIALIST: 0.0,
    Standing.KNOWN: 0.5,
    Standing.EVERYDAY: 1.0,
}
_CUE_WEIGHT, _MOST_FROM_CUES = 1.0, 2.0
_NAMED = 2.5
_LEAST_SCORE_BY_LENGTH, _LEAST_SCORE = {2: 0.1, 3: 0.0}, -0.9
"""The shorter an acronym is, the likelier it has a sense that the dictionary lacks."""
_RIVALRY = 0.15
"""One of several usual senses needs this much more."""
_CERTAIN_SCORE = 0.5
_MARGIN = 0.35
"""A sense that scores within this of the best one is shown beside it."""


class Sense(NamedTuple):
    names: tuple[str, ...]
    """The Japanese name, then the English one. Either may be missing."""
    subject: str
    standing: Standing
    cues: Mapping[str, float]
    """Lower-case words that are found near this sense, each with a weight up to 1."""


class Surroundings(NamedTuple):
    """What the text around an acronym says."""

    words: Mapping[str, float]
    """In lower case, each with a weight up to 1 for its nearness."""
    fits: Mapping[str, float]
    """By subject."""
    names: Callable[[str], bool]
    """Whether the document holds a name."""


@lru_cache(maxsize=1 << 12)
def senses_of(acronym: str) -> tuple[Sense, ...]:
    """Every sense, the best known first. A plural (APIs) has those of its singular."""
    row_of = sorted_table(ACRONYMS_FILE)
    row = row_of(acronym) or row_of(acronym.removesuffix("s"))
    return tuple(map(_parse, row.split("\t"))) if row else ()


def is_everyday_acronym(acronym: str) -> bool:
    """Whether readers know an acronym better than its long form: PDF, but not LGWAN."""
    return any(sense.standing is Standing.EVERYDAY for sense in senses_of(acronym))


def ranked_senses(acronym: str, around: Surroundings) -> list[Sense]:
    """Every sense, the best supported first."""
    return sorted(senses_of(acronym), key=lambda sense: -_score(sense, around))


def supported_senses(acronym: str, around: Surroundings) -> list[Sense]:
    """The sense that the text supports; several if it cannot tell them apart, and often none."""
    scored = [(_score(sense, around), sense) for sense in ranked_senses(acronym, around)]
    least = _LEAST_SCORE_BY_LENGTH.get(len(acronym), _LEAST_SCORE)
    least += _RIVALRY * (sum(sense.standing >= Standing.SPECIALIST for _, sense in scored) > 1)
    return [sense for score, sense in scored if score >= max(least, scored[0][0] - _MARGIN)]


def certain_sense(acronym: str, around: Surroundings) -> Sense | None:
    """The one supported sense, if it is usual and, for a short acronym, strongly supported."""
    match supported_senses(acronym, around):
        case [sense] if sense.standing >= Standing.SPECIALIST:
            is_short = len(acronym) in _LEAST_SCORE_BY_LENGTH
            return None if is_short and _score(sense, around) < _CERTAIN_SCORE else sense
    return None


def _score(sense: Sense, around: Surroundings) -> float:
    cues = sum(weight * around.words.get(word, 0) for word, weight in sense.cues.items())
    return (
        _PRIOR[sense.standing]
        + around.fits[sense.subject]
        + min(_CUE_WEIGHT * cues, _MOST_FROM_CUES)
        + _NAMED * any(map(around.names, sense.names))
    )


def _parse(cell: str) -> Sense:
    subject, standing, cues, *names = cell.split("|")
    return Sense(tuple(names), subject, Standing(int(standing)), weights_in(cues))
