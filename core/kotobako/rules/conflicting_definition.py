"""One abbreviation has two meanings in overlapping scopes of a file."""

from collections.abc import Iterable, Iterator

from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.mentions import is_phrase
from kotobako.analysis.precedence import Reach
from kotobako.analysis.project import Project
from kotobako.rules.findings import Finding, Say, Severity
from kotobako.terminology.definitions import Style
from kotobako.text.paragraphs import Kind

NAME = "conflicting-definition"
LEVEL = Severity.WARNING
DESCRIPTION = "One abbreviation has two meanings."


def message(finding: Finding, say: Say) -> str:
    return say(
        '"{term}" is defined here as "{long_form}", but on line {line} as "{other}".',
        term=finding.term,
        **finding.details,
    )


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    for definitions in analysis.by_label.values():
        if len(definitions) > 1:
            for earlier, later in _conflicts(analysis, list(filter(_is_binding, definitions))):
                related = analysis.locate(earlier.span)
                details: dict[str, str | int] = {
                    "long_form": later.long_forms[0],
                    "other": earlier.long_forms[0],
                    "line": related.line,
                }
                location = analysis.locate(later.span)
                yield Finding(NAME, LEVEL, location, later.abbreviation, details, related=related)


def _is_binding(definition: DefinedTerm) -> bool:
    """復旧の遅さ（RTO） paraphrases more than it defines."""
    is_paraphrase = definition.style is Style.APPOSED and is_phrase(definition.long_forms[0])
    return not is_paraphrase and definition.kind is not Kind.QUOTATION


def _conflicts(
    analysis: FileAnalysis, definitions: list[DefinedTerm]
) -> Iterator[tuple[DefinedTerm, DefinedTerm]]:
    """The first meaning stands, so each scope remembers only its first definition of each sort."""
    neighbours = _overlapping(map(analysis.reach, definitions))
    firsts: dict[Reach, dict[object, DefinedTerm]] = {reach: {} for reach in neighbours}
    for later in definitions:
        reach = analysis.reach(later)
        rivals = [
            each
            for other in neighbours[reach]
            for each in firsts[other].values()
            if _compete(each, later, in_one_scope=other == reach)
        ]
        if rivals and not (earlier := min(rivals, key=lambda each: each.span)).agrees_with(later):
            yield earlier, later
        firsts[reach].setdefault((later.style, _languages(later)), later)


def _overlapping(reaches: Iterable[Reach]) -> dict[Reach, set[Reach]]:
    neighbours: dict[Reach, set[Reach]] = {reach: set() for reach in reaches}
    unfinished: list[tuple[int, Reach]] = []
    stretches = sorted((stretch, reach) for reach in neighbours for stretch in reach)
    for (start, end), reach in stretches:
        unfinished = [(until, other) for until, other in unfinished if until > start]
        unfinished.append((end, reach))
        for _, other in unfinished:
            neighbours[reach].add(other)
            neighbours[other].add(reach)
    return neighbours


def _compete(earlier: DefinedTerm, later: DefinedTerm, in_one_scope: bool) -> bool:
    # A description may explain a name, or narrow a term for one provision on purpose.
    describes = Style.MEANING in (earlier.style, later.style)
    if describes and not (in_one_scope and earlier.style is later.style):
        return False
    return bool(_languages(earlier) & _languages(later))


def _languages(definition: DefinedTerm) -> frozenset[bool]:
    """An English long form and a Japanese one may well be the same thing."""
    return frozenset(long_form.isascii() for long_form in definition.long_forms)
