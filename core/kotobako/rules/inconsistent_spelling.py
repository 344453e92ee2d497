"""One word has several spellings in the workspace."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.passage import KeyAndForm, PassageFacts
from kotobako.analysis.project import Project
from kotobako.rules.findings import Finding, Say, Severity
from kotobako.terminology.glossaries import Glossary
from kotobako.terminology.spelling import is_clear_variant, respell
from kotobako.text.spans import Span

NAME = "inconsistent-spelling"
LEVEL = Severity.WARNING
DESCRIPTION = "One word has several spellings."
# Short of twice the other's count, a spelling is not yet the project's habit.
_CLEAR_MAJORITY = 2


class _Verdict(NamedTuple):
    """What is said of a form that loses to another."""

    preferred: str
    severity: Severity
    details: Mapping[str, str | int]


def message(finding: Finding, say: Say) -> str:
    text = say(
        'Inconsistent spelling: "{term}" ({count}) and "{preferred}" ({preferred_count}).',
        term=finding.term,
        **finding.details,
    )
    if finding.details["by_glossary"]:
        text += say(' The glossary has "{preferred}".', **finding.details)
    return text


def check(analysis: FileAnalysis, project: Project) -> Iterator[Finding]:
    verdicts, losers = project.cache.of(_verdicts, 1)(project)
    for start, facts in analysis.passages if losers else ():
        for spelling, written, span in facts.remembered(_losing_occurrences, losers):
            form, (preferred, severity, details) = spelling[1], verdicts[spelling]
            replacement = respell(written, form, preferred)
            location = analysis.locate(span.shifted(start))
            yield Finding(
                NAME, severity, location, form, details, (replacement,) if replacement else ()
            )


def has_form(analysis: FileAnalysis, form: str) -> bool:
    """Whether a file spells some word so, in any inflection."""
    passages = (facts for _, facts in analysis.passages if form[0] in facts.text)
    return any(each == form for facts in passages for _, each in facts.spellings)


def _verdicts(project: Project) -> tuple[dict[KeyAndForm, _Verdict], frozenset[KeyAndForm]]:
    """The verdict on each losing form of the project, and the set of those forms."""
    judged = project.cache.of(_judged)
    verdicts = {
        (key, form): verdict
        for key in project.counts.contested
        for form, verdict in judged(tuple(project.counts.spellings[key].items()), project.glossary)
    }
    return verdicts, project.cache.of(_interned, 4)(frozenset(verdicts))


def _interned(losers: frozenset[KeyAndForm]) -> frozenset[KeyAndForm]:
    """The same object for the same forms, which every passage then recognises at a glance."""
    return losers


def _judged(forms: tuple[tuple[str, int], ...], glossary: Glossary) -> list[tuple[str, _Verdict]]:
    """The forms of one word that lose."""
    counts = dict(forms)
    preferred, is_prescribed = _winner(counts, glossary)

    def verdict(form: str) -> _Verdict:
        is_settled = is_prescribed or (
            counts[preferred] >= _CLEAR_MAJORITY * counts[form]
            and is_clear_variant(form, preferred)
        )
        details: dict[str, str | int] = {
            "count": counts[form],
            "preferred": preferred,
            "preferred_count": counts[preferred],
            "by_glossary": is_prescribed,
        }
        return _Verdict(preferred, LEVEL if is_settled else Severity.INFO, details)

    return [
        (form, verdict(form))
        for form in counts
        if form != preferred and not (is_prescribed and glossary.prefers(form))
    ]


def _losing_occurrences(
    facts: PassageFacts, losers: frozenset[KeyAndForm]
) -> list[tuple[KeyAndForm, str, Span]]:
    # Cached again under this passage's own losers, so a new one elsewhere does not retokenise it.
    here = losers.intersection(facts.spellings)
    return facts.remembered(_occurrences, here) if here else []


def _occurrences(
    facts: PassageFacts, wanted: frozenset[KeyAndForm]
) -> list[tuple[KeyAndForm, str, Span]]:
    """Each with its text and its source."""
    # Inflection changes two characters at most. A paragraph without the rest is not tokenised.
    stems = [form[:-2] or form[0] for _, form in wanted]
    return [
        ((key, form), placed.prose.text[start:end], placed.to_source(Span(start, end)))
        for placed in facts.paragraphs
        if any(map(placed.prose.text.__contains__, stems))
        for key, form, start, end in placed.own_spellings
        if (key, form) in wanted
    ]


def _winner(counts: Mapping[str, int], glossary: Glossary) -> tuple[str, bool]:
    """The form to keep, and whether the glossary chose it. A tie goes to the fuller spelling."""
    allowed = [form for form in counts if not glossary.violations(form)]
    prescribed = [form for form in allowed if glossary.prefers(form)]
    best = max(prescribed or allowed or counts, key=lambda form: (counts[form], len(form), form))
    return best, bool(prescribed)


def is_decided(finding: Finding) -> bool:
    """Whether the `prefer` setting chose the replacement, so that `--fix` may apply it."""
    return finding.rule == NAME and bool(finding.details.get("is_decided"))


def choices(finding: Finding) -> tuple[str, ...]:
    """The spellings between which a team has yet to decide."""
    if finding.rule != NAME or is_decided(finding) or finding.details["by_glossary"]:
        return ()
    return str(finding.details["preferred"]), finding.term
