"""One word has several spellings in the workspace."""

from collections import Counter
from collections.abc import Iterator

from kotobako.terminology.analysis import Analysis
from kotobako.terminology.findings import Finding, Severity
from kotobako.terminology.glossaries import Glossary
from kotobako.terminology.project import Project
from kotobako.terminology.spelling import is_clear_variant, respell
from kotobako.text.spans import Span

NAME = "inconsistent-spelling"
# Short of twice the other's count, a spelling is not yet the project's habit.
_CLEAR_MAJORITY = 2


def check(analysis: Analysis, project: Project) -> Iterator[Finding]:
    usage = project.usage
    winners: dict[str, tuple[str, bool]] = {}
    for start, facts in analysis.passages:
        for key in usage.contested.intersection(facts.spellings):
            counts = usage.spellings[key]
            if key not in winners:
                winners[key] = _winner(counts, project.glossary)
            preferred, is_prescribed = winners[key]
            for placed, spelling in facts.spellings[key]:
                form = spelling.form
                if form == preferred or (is_prescribed and project.glossary.prefers(form)):
                    continue
                is_settled = is_prescribed or (
                    counts[preferred] >= _CLEAR_MAJORITY * counts[form]
                    and is_clear_variant(form, preferred)
                )
                span = Span(spelling.start, spelling.end)
                replacement = respell(span.of(placed.prose.text), form, preferred)
                yield Finding(
                    NAME,
                    Severity.WARNING if is_settled else Severity.INFO,
                    analysis.locate(placed.to_source(span).shifted(start)),
                    form,
                    {
                        "count": counts[form],
                        "preferred": preferred,
                        "preferred_count": counts[preferred],
                        "by_glossary": is_prescribed,
                    },
                    replacements=(replacement,) if replacement else (),
                )


def _winner(counts: Counter[str], glossary: Glossary) -> tuple[str, bool]:
    """The form to keep, and whether the glossary chose it. A tie goes to the fuller spelling."""
    allowed = [form for form in counts if not glossary.violations(form)]
    prescribed = [form for form in allowed if glossary.prefers(form)]
    best = max(prescribed or allowed or counts, key=lambda form: (counts[form], len(form), form))
    return best, bool(prescribed)
