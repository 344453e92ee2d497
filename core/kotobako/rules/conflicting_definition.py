"""One abbreviation has two meanings in overlapping scopes of a file, or in two chapters."""

from collections.abc import Iterable, Iterator

from kotobako.analysis.defined import DefinedTerm, essence, is_english
from kotobako.analysis.file import FileAnalysis, Origin
from kotobako.analysis.mentions import is_phrase
from kotobako.analysis.precedence import Reach
from kotobako.analysis.project import Project
from kotobako.rules.findings import Finding, Say, Severity
from kotobako.rules.places import place_of
from kotobako.terminology.definitions import Style
from kotobako.text.paragraphs import Kind

NAME = "conflicting-definition"
LEVEL = Severity.WARNING
DESCRIPTION = "One abbreviation has two meanings."


def message(finding: Finding, say: Say) -> str:
    if "file" in finding.details:
        return say(
            '"{term}" is defined here as "{long_form}", but in {file}, line {line}, as "{other}".',
            term=finding.term,
            **finding.details,
        )
    return say(
        '"{term}" is defined here as "{long_form}", but on line {line} as "{other}".',
        term=finding.term,
        **finding.details,
    )


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    book = project.books.get(analysis)
    for label, definitions in analysis.by_label.items():
        rivals: dict[DefinedTerm, Origin] = {}
        if book:
            rivals.update(_conflicts_in_book(analysis, book.by_label.get(label, [])))
        if len(definitions) > 1:
            conflicts = _conflicts(analysis, list(filter(_is_binding, definitions)))
            rivals.update((later, Origin(analysis, earlier)) for earlier, later in conflicts)
        for later, earlier in _once_a_meaning(rivals):
            location, related = analysis.locate(later.span), earlier.location
            details = {
                "long_form": later.long_forms[0],
                "other": earlier.definition.long_forms[0],
                **place_of(related, seen_from=location),
            }
            # A chapter that spells an acronym out for itself misleads nobody.
            is_local = earlier.analysis is not analysis and later.style is not Style.DECLARED
            level = Severity.INFO if is_local else LEVEL
            yield Finding(NAME, level, location, later.abbreviation, details, related=related)


def _once_a_meaning(rivals: dict[DefinedTerm, Origin]) -> Iterable[tuple[DefinedTerm, Origin]]:
    firsts: dict[object, tuple[DefinedTerm, Origin]] = {}
    for later, earlier in sorted(rivals.items(), key=lambda rival: rival[0].span):
        firsts.setdefault((essence(later.long_forms[0]), earlier), (later, earlier))
    return firsts.values()


def _conflicts_in_book(
    chapter: FileAnalysis, origins: list[Origin]
) -> Iterator[tuple[DefinedTerm, Origin]]:
    """Only a coined label is held to one name: each chapter may borrow 本手法 or 委員会 anew."""
    firsts: dict[object, Origin] = {}
    for origin in origins:
        home, later = origin
        if not (later.names and later.is_coined and _is_binding(later)):
            continue
        rivals = (each for each in firsts.values() if _compete(each.definition, later, True))
        first = next(rivals, None) if home is chapter else None
        if first and first.analysis is not chapter and not first.definition.agrees_with(later):
            yield later, first
        firsts.setdefault(_languages(later), origin)


def _is_binding(definition: DefinedTerm) -> bool:
    """Whether it can conflict. A phrase before （RTO） is more often a paraphrase than a name."""
    is_paraphrase = definition.style in (Style.APPOSED, Style.LISTED) and is_phrase(
        definition.long_forms[0]
    )
    return not is_paraphrase and definition.kind is not Kind.QUOTATION


def _conflicts(
    analysis: FileAnalysis, definitions: list[DefinedTerm]
) -> Iterator[tuple[DefinedTerm, DefinedTerm]]:
    """Pairs of an earlier definition and a later one that contradicts it.

    The first meaning stands, so a scope keeps only its first definition of each style and language.
    """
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
    """Whether each long form is English. Only forms in one language can be compared."""
    return frozenset(map(is_english, definition.long_forms))
