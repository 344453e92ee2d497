"""What the term under the cursor means."""

import re
from dataclasses import dataclass, replace

from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.abbreviations.word_lists import zipf_frequency
from kotobako.analysis.file import Location
from kotobako.analysis.mentions import Fit
from kotobako.analysis.project import Origin, Project
from kotobako.terminology.glossaries import Relation
from kotobako.text.folding import fold
from kotobako.text.scripts import KATAKANA
from kotobako.text.spans import Span
from kotobako.workspace.questions.cursor import Candidate, Cursor
from kotobako.workspace.questions.guesses import Guesses
from kotobako.workspace.questions.meanings import (
    Meaning,
    Source,
    defined_meanings,
    dictionary_meanings,
    distinct,
    glossary_meanings,
    support,
)
from kotobako.workspace.questions.offers import offered, offered_long_forms

_MAX_MEANINGS = 8
_TWO_KANA = re.compile(f"[{KATAKANA}]{{2}}")
# A katakana neighbour is a word of its own if it is this long, or of this Zipf frequency.
_SHORTEST_RARE_WORD, _COMMON_WORD = 5, 3.5


@dataclass(frozen=True, slots=True)
class Note:
    term: str
    location: Location
    meanings: tuple[Meaning, ...]
    uses: int | None = None
    """How often a defined term is used in this form."""


def explain(cursor: Cursor, guesses: Guesses, policy: str) -> Note | None:
    """The longest known term under the cursor, or else guesses for its compound."""
    project, compound, title = guesses.project, cursor.compound, cursor.title
    for candidate in cursor.candidates():
        if origin := cursor.own_origin(candidate):
            return _defined(cursor, candidate, [origin], Source.DOCUMENT, project)
        if origins := cursor.foreign_origins(candidate, project):
            return _defined(cursor, candidate, origins, Source.WORKSPACE, project)
        if meanings := _listed(cursor, candidate, project):
            # A dictionary's 地連 must not hide that the workspace explains 地連会.
            if compound and compound != candidate and compound.span.contains(candidate.span):
                whole = offered_long_forms(compound.term, guesses) if policy != "never" else []
                if whole:
                    return _note(cursor, compound, whole)
            return _note(cursor, candidate, meanings)
    for name in filter(None, (title, compound) if policy != "never" else ()):
        if guessed := offered(name.term, guesses, always=policy == "always"):
            return _note(cursor, name, guessed)
    return None


def _defined(
    cursor: Cursor, candidate: Candidate, origins: list[Origin], source: Source, project: Project
) -> Note:
    term = candidate.term
    senses: list[Origin] = []
    for origin in origins:
        if not any(_is_same_sense(origin, each) for each in senses):
            senses.append(origin)
    if len(senses) > 1:
        senses.sort(key=lambda each: -support(each.definition.long_forms[0], [cursor.analysis]))

    def count(form: str, origin: Origin) -> int | None:
        if form == origin.definition.label:
            return project.count_of_label(origin)
        return project.count_of_name(origin, form) if form in origin.definition.names else None

    meanings = [
        replace(meaning, uses=count(fold(meaning.text), origin))
        for origin in senses[:_MAX_MEANINGS]
        for meaning in defined_meanings(term, origin, source)
    ]
    return replace(_note(cursor, candidate, meanings), uses=count(term, senses[0]))


def _is_same_sense(one: Origin, other: Origin) -> bool:
    ours, theirs = one.definition, other.definition
    return ours.label == theirs.label and set(ours.long_forms) <= set(theirs.long_forms)


def _listed(cursor: Cursor, candidate: Candidate, project: Project) -> list[Meaning]:
    meanings = glossary_meanings(candidate.term, project)
    settled = {each.relation for each in meanings}
    listed = dictionary_meanings(candidate.term, [cursor.analysis])
    if candidate.term == cursor.word.surface and candidate != cursor.compound:
        # Nobody shortens the スレッド of メインスレッド.
        listed = [each for each in listed if each.relation is Relation.LONG_FORM]
    if listed and _reads_as_term(cursor, candidate):
        meanings += [each for each in listed if each.relation not in settled]
    if len(candidate.term) == 1 and meanings and cursor.fit(candidate) is not Fit.WHOLE:
        return []
    return meanings


def _reads_as_term(cursor: Cursor, candidate: Candidate) -> bool:
    """A dictionary has an entry for many a chance run of words, and for many an ordinary word."""
    prose, span = cursor.placed.prose, candidate.span
    first, last = prose.compound_at(span.start), prose.compound_at(span.end - 1)
    if cursor.compound is None or first is None or last is None:
        return False
    if shipped_lexicon().is_ordinary(candidate.term):
        return False
    is_whole = (first.start, last.end) == span
    is_one_word = candidate.term == cursor.word.surface and len(candidate.term) > 1
    is_part = is_one_word or len(candidate.term) > 2
    return is_whole or (is_part and not _splits_loanword(cursor, span))


def _splits_loanword(cursor: Cursor, span: Span) -> bool:
    """The tokeniser breaks up a word that it lacks, leaving a scrap: トレ, イト."""
    prose = cursor.placed.prose
    for edge, outside in ((span.start, span.start - 1), (span.end, span.end)):
        if edge and _TWO_KANA.match(prose.text, edge - 1):
            scrap = prose.morphemes.words[prose.word_index(outside) or 0].surface
            is_common = len(scrap) > 1 and zipf_frequency(scrap) >= _COMMON_WORD
            if len(scrap) < _SHORTEST_RARE_WORD and not is_common:
                return True
    return False


def _note(cursor: Cursor, candidate: Candidate, meanings: list[Meaning]) -> Note:
    ordered = sorted(distinct(meanings), key=lambda each: each.relation is not Relation.LONG_FORM)
    return Note(candidate.term, cursor.locate(candidate), tuple(ordered[:_MAX_MEANINGS]))
