"""The project's abbreviations as a table to print."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kotobako.analysis.defined import essence, is_english
from kotobako.analysis.file import Location
from kotobako.terminology.collation import sort_key
from kotobako.text.folding import fold
from kotobako.workspace.questions.navigate import Term


@dataclass(frozen=True, slots=True)
class TermRow:
    """An abbreviation, with all that its definitions say."""

    abbreviation: str
    japanese: tuple[str, ...]
    english: tuple[str, ...]
    locations: tuple[Location, ...]
    uses: int


def term_table(terms: Iterable[Term]) -> list[TermRow]:
    """A row for each coined label, and for each meaning of a borrowed word such as 委員会."""
    groups: dict[tuple[str, str], list[Term]] = {}
    for term in terms:
        definition = term.definition
        meaning = "" if definition.is_coined else fold(term.long_form)
        groups.setdefault((definition.label, meaning), []).append(term)

    def order(group: list[Term]) -> str:
        return sort_key(group[0].definition.label, *group[0].definition.names[:1])

    return [_row(group) for group in sorted(groups.values(), key=order)]


def _row(group: list[Term]) -> TermRow:
    forms = list(_distinct(form for term in group for form in term.definition.long_forms))
    return TermRow(
        group[0].abbreviation,
        japanese=tuple(form for form in forms if not is_english(form)),
        english=tuple(filter(is_english, forms)),
        locations=tuple(term.location for term in group),
        uses=len(frozenset[object]().union(*(term.mentions for term in group))),
    )


def _distinct(long_forms: Iterable[str]) -> Iterator[str]:
    """The first spelling of each: Time to Live, and not also Time To Live."""
    seen = set()
    for long_form in long_forms:
        if (key := essence(long_form)) not in seen:
            seen.add(key)
            yield long_form
