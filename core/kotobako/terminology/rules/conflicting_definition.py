"""One abbreviation has two meanings in overlapping scopes of a file."""

from collections.abc import Iterator

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.defined import DefinedTerm
from kotobako.terminology.definitions import Style
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.mentions import is_phrase
from kotobako.terminology.project import Project
from kotobako.text.paragraphs import Kind

NAME = "conflicting-definition"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    for definitions in analysis.by_label.values():
        if len(definitions) == 1:
            continue
        # The first meaning stands, and a repeated definition is kept once.
        distinct: dict[object, DefinedTerm] = {}
        for later in definitions:
            # 復旧の遅さ（RTO） paraphrases more than it defines.
            is_paraphrase = later.style is Style.APPOSED and is_phrase(later.long_forms[0])
            if is_paraphrase or later.kind is Kind.QUOTATION:
                continue
            rivals = (each for each in distinct.values() if _compete(analysis, each, later))
            if (earlier := next(rivals, None)) and not earlier.agrees_with(later):
                related = analysis.locate(earlier.span)
                yield Finding(
                    NAME,
                    Severity.WARNING,
                    analysis.locate(later.span),
                    later.abbreviation,
                    {
                        "long_form": later.long_forms[0],
                        "other": earlier.long_forms[0],
                        "line": related.line,
                    },
                    related=related,
                )
            distinct.setdefault((later.long_forms, analysis.reach(later)), later)


def _compete(analysis: Analysis, earlier: DefinedTerm, later: DefinedTerm) -> bool:
    ours, theirs = analysis.reach(earlier), analysis.reach(later)
    if not any(one.overlaps(other) for one in ours for other in theirs):
        return False
    # A description may explain a name, or narrow a term for one provision on purpose.
    if Style.MEANING in (earlier.style, later.style) and (
        earlier.style is not later.style or ours != theirs
    ):
        return False
    return bool(_languages(earlier) & _languages(later))


def _languages(definition: DefinedTerm) -> set[bool]:
    """An English long form and a Japanese one may well be the same thing."""
    return {long_form.isascii() for long_form in definition.long_forms}
