"""Prose uses an abbreviation that the file defines only later."""

from collections.abc import Iterator
from itertools import islice

from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.mentions import Fit, is_phrase
from kotobako.analysis.passage import Use
from kotobako.analysis.project import Project
from kotobako.rules.findings import Finding, Say, Severity, defining_phrase
from kotobako.terminology.definitions import Style
from kotobako.terminology.labels import is_distinctive
from kotobako.text.paragraphs import Kind
from kotobako.text.spans import Span

NAME = "used-before-definition"
LEVEL = Severity.WARNING
DESCRIPTION = "An abbreviation is used before its definition."
# Two words, as in 推進会議.
_SHORTEST_COMPOUND = 4
# One fix mends them all, and 長い形（ABC） promises less than 以下…という.
_MAX_REPORTS = {Style.DECLARED: 3, Style.APPOSED: 1}
# After more uses than this, 長い形（ABC） is a reminder of a term that the writer takes as known.
_HABITUAL = 4


def message(finding: Finding, say: Say) -> str:
    return say(
        '"{term}" is used before line {line} defines it as "{long_form}".',
        term=finding.term,
        **finding.details,
    )


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    for label in analysis.by_label:
        early = (
            (use, definition)
            for stretch, definition in analysis.precedence(label).awaiting()
            if _is_needed_first(definition)
            for use in analysis.own_uses(label, stretch)
            if _puzzles(use, definition)
        )
        for count, (use, definition) in enumerate(early, 1):
            yield _finding(analysis, use, definition)
            if count >= _MAX_REPORTS[definition.style]:
                break


def _is_needed_first(definition: DefinedTerm) -> bool:
    if definition.style is Style.MEANING or definition.kind is Kind.QUOTATION:
        return False
    if definition.style is Style.DECLARED:
        return True
    # JSON or AWS spelt out in passing was readable before that too.
    familiar = shipped_lexicon().long_forms(definition.label)
    return is_distinctive(definition.label) and not any(map(definition.has_long_form, familiar))


def _puzzles(use: Use, definition: DefinedTerm) -> bool:
    """Whether a reader would stumble here. A heading may name what its section defines."""
    if use.is_defining or use.kind in (Kind.HEADING, Kind.QUOTATION):
        return False
    if definition.style is Style.APPOSED:
        return use.fit is Fit.WHOLE and use.kind is Kind.BODY
    # Before its definition, 法 or 基本方針 is just the ordinary word; a name's short form is not.
    label = definition.label
    shortens_name = len(label) >= _SHORTEST_COMPOUND and not is_phrase(definition.names[0])
    return is_distinctive(label) or (use.fit is Fit.WHOLE and shortens_name)


def _finding(analysis: FileAnalysis, use: Use, definition: DefinedTerm) -> Finding:
    related, long_form = analysis.locate(definition.span), definition.long_forms[0]
    earlier = analysis.own_uses(definition.label, Span(0, definition.statement.start))
    is_in_passing = definition.style is Style.APPOSED and any(islice(earlier, _HABITUAL, None))
    return Finding(
        NAME,
        Severity.INFO if is_in_passing else LEVEL,
        analysis.locate(use.span),
        definition.abbreviation,
        {"long_form": long_form, "line": related.line},
        replacements=(long_form,),
        definition=defining_phrase(long_form, definition.abbreviation),
        related=related,
    )
