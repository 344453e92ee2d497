"""One word has several spellings in the workspace."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.glossaries import Glossary
from kotobako.terminology.passages import KeyAndForm, PassageFacts
from kotobako.terminology.project import Project
from kotobako.terminology.spelling import is_clear_variant, respell
from kotobako.text.spans import Span

NAME = "inconsistent-spelling"
# Short of twice the other's count, a spelling is not yet the project's habit.
_CLEAR_MAJORITY = 2


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    usage, (winners, losers) = project.usage, _verdicts(project)
    for start, facts in analysis.passages:
        if not (here := frozenset(facts.spellings.keys() & losers)):
            continue
        for key, form, written, span in facts.remembered(_occurrences, here):
            counts, (preferred, is_prescribed) = usage.spellings[key], winners[key]
            is_settled = is_prescribed or (
                counts[preferred] >= _CLEAR_MAJORITY * counts[form]
                and is_clear_variant(form, preferred)
            )
            replacement = respell(written, form, preferred)
            yield Finding(
                NAME,
                Severity.WARNING if is_settled else Severity.INFO,
                analysis.locate(span.shifted(start)),
                form,
                {
                    "count": counts[form],
                    "preferred": preferred,
                    "preferred_count": counts[preferred],
                    "by_glossary": is_prescribed,
                },
                replacements=(replacement,) if replacement else (),
            )


@lru_cache(maxsize=1)
def _verdicts(project: Project) -> tuple[dict[str, tuple[str, bool]], set[KeyAndForm]]:
    """Each contested word's winner, and the forms that lose: the same for every file."""
    spellings, glossary = project.usage.spellings, project.glossary
    winners = {key: _winner(spellings[key], glossary) for key in project.usage.contested}
    losers = {
        (key, form)
        for key, (preferred, is_prescribed) in winners.items()
        for form in spellings[key]
        if form != preferred and not (is_prescribed and glossary.prefers(form))
    }
    return winners, losers


def _occurrences(
    facts: PassageFacts, wanted: frozenset[KeyAndForm]
) -> list[tuple[str, str, str, Span]]:
    """The key, form, text and source of each."""
    return [
        (key, form, placed.prose.text[start:end], placed.to_source(Span(start, end)))
        for placed in facts.paragraphs
        for key, form, start, end in placed.own_spellings
        if (key, form) in wanted
    ]


def _winner(counts: Counter[str], glossary: Glossary) -> tuple[str, bool]:
    """The form to keep, and whether the glossary chose it. A tie goes to the fuller spelling."""
    allowed = [form for form in counts if not _is_forbidden(form, glossary)]
    prescribed = [form for form in allowed if glossary.prefers(form)]
    best = max(prescribed or allowed or counts, key=lambda form: (counts[form], len(form), form))
    return best, bool(prescribed)


@lru_cache(maxsize=1 << 12)
def _is_forbidden(form: str, glossary: Glossary) -> bool:
    return bool(glossary.violations(form))
