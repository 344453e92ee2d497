"""Prose uses an abbreviation that the file defines only later."""

from collections.abc import Iterator

from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.terminology.analysis import Analysis
from kotobako.terminology.defined import DefinedTerm
from kotobako.terminology.definitions import Style
from kotobako.terminology.findings import Finding, Severity, defining_phrase
from kotobako.terminology.labels import is_distinctive
from kotobako.terminology.mentions import Fit
from kotobako.terminology.passages import Use
from kotobako.terminology.project import Project
from kotobako.text.paragraphs import Kind

NAME = "used-before-definition"


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    for label, definitions in analysis.by_label.items():
        for use in analysis.own_uses.get(label, ()):
            if use.span.start >= definitions[-1].statement.start:
                break
            in_scope = (each for each in definitions if analysis.applies(each, use.span.start))
            first = next(in_scope, None)
            if first and use.span.start < first.statement.start and _puzzles(use, first):
                yield _finding(analysis, use, first)
                # 長い形（ABC） promises less than 以下…という: one report makes the point.
                if first.style is Style.APPOSED:
                    break


def _puzzles(use: Use, definition: DefinedTerm) -> bool:
    """Whether a reader would stumble here. A heading may name what its section defines."""
    if use.kind in (Kind.HEADING, Kind.QUOTATION) or definition.kind is Kind.QUOTATION:
        return False
    if definition.style is Style.MEANING or use.is_defining:
        return False
    # Before its definition, a label such as 委員会 is just the ordinary word.
    if not is_distinctive(definition.label):
        return False
    if definition.style is Style.APPOSED:
        lexicon = shipped_lexicon()
        meanings = lexicon.long_forms(definition.label)
        is_everyday = any(lexicon.is_everyday(definition.label, each) for each in meanings)
        return use.fit is Fit.WHOLE and not is_everyday
    return True


def _finding(analysis: Analysis, use: Use, definition: DefinedTerm) -> Finding:
    related, long_form = analysis.locate(definition.span), definition.long_forms[0]
    return Finding(
        NAME,
        Severity.WARNING,
        analysis.locate(use.span),
        definition.abbreviation,
        {"long_form": long_form, "line": related.line},
        replacements=(long_form,),
        definition=defining_phrase(long_form, definition.abbreviation),
        related=related,
    )
