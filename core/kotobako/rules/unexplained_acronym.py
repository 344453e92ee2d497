"""An acronym that is not everyday is never spelt out, anywhere in the workspace."""

import re
from collections.abc import Iterable, Iterator

from kotobako.abbreviations.acronyms import is_everyday_acronym, senses_of
from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.mentions import Fit, matcher_of
from kotobako.analysis.passage import Use
from kotobako.analysis.project import Project
from kotobako.analysis.senses import sure_sense
from kotobako.rules.findings import Finding, Say, Severity, defining_phrase
from kotobako.terminology.definitions.sightings import stands_alone
from kotobako.text.paragraphs import Kind

NAME = "unexplained-acronym"
LEVEL = Severity.HINT
DESCRIPTION = "An acronym is never spelt out."

# Capitals that can be pronounced may be a keyword or a name: DELETE, WHERE, LINE.
_ONSET = "(?:S?[CPT][HLR]?|[BFG][LR]|DR|GH|KN|S[HKLMNQW]|THR|TW|W[HR]|[A-Z])"
_CODA = "(?:[LNR]?(?:[CSTPG]H|TCH|CK|GHT|[CFPSX]T|MP|S[KP]|LL|SS|FF|[A-Z])S?)"
_SYLLABLES = re.compile(f"(?:{_ONSET}?[AEIOUY]+{_CODA}?)+")
# XXX and XYZ stand in for any text, and VII is a number.
_NO_WORD = re.compile(r"(.)\1+|ABCD?|XYZ|[IVX]+|[YMDHS]{4,}")
_SHORTEST_UNLISTED = 3


def message(finding: Finding, say: Say) -> str:
    if "long_form" in finding.details:
        return say(
            '"{term}" is never spelt out. It may stand for "{long_form}".',
            term=finding.term,
            **finding.details,
        )
    return say('"{term}" is never spelt out.', term=finding.term)


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    acronyms = [
        acronym
        for acronym in sorted(analysis.acronyms.used)
        if _may_puzzle(acronym)
        and project.first_users.get(acronym) is analysis
        and not _is_spelt_out(acronym, analysis, project)
    ]
    matcher = matcher_of(frozenset((acronym, "") for acronym in acronyms))
    for acronym in acronyms:
        if not (use := _first_use(analysis, analysis.uses(acronym, matcher))):
            continue
        location = analysis.locate(use.span)
        if sense := sure_sense(acronym, analysis, use.span.start, project.cache):
            long_form = sense.names[0]
            has_room = use.kind is not Kind.HEADING and use.fit > Fit.TAIL
            fix = defining_phrase(long_form, acronym) if has_room else None
            yield Finding(NAME, LEVEL, location, acronym, {"long_form": long_form}, definition=fix)
        elif _is_initials(acronym):
            yield Finding(NAME, LEVEL, location, acronym)


def _may_puzzle(acronym: str) -> bool:
    return not is_everyday_acronym(acronym) and bool(senses_of(acronym) or _is_initials(acronym))


def _is_initials(word: str) -> bool:
    """Whether capitals can only be an acronym, even if the dictionary does not know it."""
    is_shaped = word.isupper() and len(word) >= _SHORTEST_UNLISTED
    return is_shaped and not (_SYLLABLES.fullmatch(word) or _NO_WORD.fullmatch(word))


def _is_spelt_out(acronym: str, analysis: FileAnalysis, project: Project) -> bool:
    """Whether a glossary has it, or its long form stands somewhere without being linked to it."""
    names = [name for sense in senses_of(acronym) for name in sense.names]
    if project.glossary.meanings(acronym) or any(map(analysis.contains, names)):
        return True
    return any(name in project.counts.terms for name in names)


def _first_use(analysis: FileAnalysis, uses: Iterable[Use]) -> Use | None:
    """The first in a Japanese sentence of the writer's own, or else the first in a heading."""
    heading = None
    for use in uses:
        if use.kind is Kind.QUOTATION or not (found := analysis.paragraph_at(use.span.start)):
            continue
        start, _, placed = found
        if stands_alone(placed.prose.text, placed.from_source(use.span.start - start) or 0):
            if use.kind is not Kind.HEADING:
                return use
            heading = heading or use
    return heading
