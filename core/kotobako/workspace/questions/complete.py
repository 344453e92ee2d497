"""Defined terms that continue what is being typed."""

from collections.abc import Iterator
from dataclasses import dataclass

from kotobako.analysis.defined import DefinedTerm
from kotobako.analysis.file import FileAnalysis, Location
from kotobako.analysis.project import Project
from kotobako.text.folding import fold
from kotobako.text.spans import Span

_LONGEST_PREFIX = 30


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    detail: str
    """The term's other form."""
    replaces: Location


def completions(analysis: FileAnalysis, offset: int, project: Project) -> list[Completion]:
    """Japanese has no spaces to say where a word began, so each term looks for its own start."""
    before = analysis.lines.slice(max(offset - _LONGEST_PREFIX, 0), offset)
    typed = {fold(before[start:]): len(before) - start for start in range(len(before))}
    found: dict[str, Completion] = {}
    for definition in _in_scope(analysis, offset, project):
        forms = [(definition.abbreviation, definition.long_forms[0])]
        if definition.names:
            forms.append((definition.long_forms[0], definition.abbreviation))
        for text, detail in forms:
            key = fold(text)
            prefixes = (key[:end] for end in range(min(len(key), _LONGEST_PREFIX), 0, -1))
            length = next((typed[prefix] for prefix in prefixes if prefix in typed), 0)
            replaces = analysis.locate(Span(offset - length, offset))
            found.setdefault(text, Completion(text, detail, replaces))
    begun = [each for each in found.values() if each.replaces.text]
    return sorted(begun, key=lambda each: each.replaces.span) or list(found.values())


def _in_scope(analysis: FileAnalysis, offset: int, project: Project) -> Iterator[DefinedTerm]:
    # The end of a scope is outside it, but is where one types, so look one character back.
    at = max(offset - 1, 0)
    yield from (each for each in analysis.definitions if analysis.applies(each, at))
    if book := project.books.get(analysis):
        origins = (book.meaning_at(label, analysis, at) for label in book.by_label)
        yield from (origin.definition for origin in origins if origin)
    for other in project.files.values():
        if other is not analysis:
            yield from other.exported
