"""What the glossaries and the dictionary say of a run of text, if it really is a term there."""

import re
from collections.abc import Iterator

from kotobako.abbreviations.acronyms import senses_of
from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.abbreviations.word_lists import zipf_frequency
from kotobako.analysis.mentions import Fit
from kotobako.analysis.paragraph import Prose
from kotobako.analysis.project import Project
from kotobako.terminology.glossaries import Relation
from kotobako.text.scripts import HIRAGANA, KANJI, KATAKANA
from kotobako.text.spans import Span
from kotobako.workspace.questions.cursor import Candidate, Cursor
from kotobako.workspace.questions.meanings import Meaning, dictionary_meanings, glossary_meanings

_TWO_KANA = re.compile(f"[{KATAKANA}]{{2}}")
_TWO_NOUN_LETTERS = re.compile(f"[{KANJI}{KATAKANA}]{{2}}")
_HIRAGANA = re.compile(f"[{HIRAGANA}]")
# A katakana neighbour is a word of its own if it is this long, or of this Zipf frequency.
_SHORTEST_RARE_WORD, _COMMON_WORD = 5, 3.5
_LONGEST_MISREAD = 10
_SHORTEST_IN_HIRAGANA = 4
"""Prose spells shorter runs of hiragana by chance."""


def listed_meanings(cursor: Cursor, candidate: Candidate, project: Project) -> list[Meaning]:
    """The dictionary adds only those relations that the glossaries do not give."""
    meanings = glossary_meanings(candidate.term, project)
    settled = {each.relation for each in meanings}
    listed = _in_dictionary(cursor, candidate)
    if candidate.term == cursor.word.surface and candidate != cursor.compound:
        # Nobody shortens the スレッド of メインスレッド.
        listed = [each for each in listed if each.relation is Relation.LONG_FORM]
    if listed and _reads_as_term(cursor, candidate):
        meanings += [each for each in listed if each.relation not in settled]
    if len(candidate.term) == 1 and meanings and cursor.fit(candidate) is not Fit.WHOLE:
        return []
    return meanings


def misread_abbreviation(cursor: Cursor) -> tuple[Candidate, list[Meaning]] | None:
    """A known abbreviation that the tokeniser did not take for a noun: サ高住, 暴排, ほくでん."""
    prose, lexicon = cursor.placed.prose, shipped_lexicon()
    for span in _runs_through(prose, cursor.offset):
        term = span.of(prose.text)
        is_known = senses_of(term) or (lexicon.long_forms(term) and not lexicon.is_ordinary(term))
        if is_known and span != prose.compound_at(span.start) and _stands_alone(prose, span):
            candidate = Candidate(term, span)
            if meanings := _in_dictionary(cursor, candidate):
                return candidate, meanings
    return None


def _in_dictionary(cursor: Cursor, candidate: Candidate) -> list[Meaning]:
    offset = cursor.locate(candidate).span.start
    return dictionary_meanings(candidate.term, [cursor.analysis], offset)


def _runs_through(prose: Prose, offset: int) -> Iterator[Span]:
    """The longest first."""
    for length in range(_LONGEST_MISREAD, 1, -1):
        for start in range(max(offset - length + 1, 0), min(offset, len(prose.text) - length) + 1):
            yield Span(start, start + length)


def _stands_alone(prose: Prose, span: Span) -> bool:
    """Whether a run is set off from its neighbours as a noun is, whatever the tokeniser says."""
    text, words = prose.text, prose.morphemes.words
    if not all(map(prose.is_boundary, span)):
        return False
    if span.of(text).isascii():
        return True
    if any(edge and _TWO_NOUN_LETTERS.match(text, edge - 1) for edge in span):
        return False
    first, last = prose.word_index(span.start) or 0, prose.word_index(span.end - 1) or 0
    if first == last and words[first].pos != "名詞" and words[first].is_known:
        return False  # A real adverb or verb: クラクラ.
    if not (hiragana := _HIRAGANA.findall(span.of(text))):
        return True
    outside = words[max(first - 1, 0) : first] + words[last + 1 : last + 2]
    length = span.end - span.start
    is_distinct = len(hiragana) < length or length >= _SHORTEST_IN_HIRAGANA
    return is_distinct and all(word.pos in ("助詞", "補助記号") for word in outside)


def _reads_as_term(cursor: Cursor, candidate: Candidate) -> bool:
    """False for a plain word, and for a run of words that spells an entry by chance."""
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
    """Whether a span is a scrap of a loanword that the tokeniser lacks: the トレ of トレイト."""
    prose = cursor.placed.prose
    for edge, outside in ((span.start, span.start - 1), (span.end, span.end)):
        if edge and _TWO_KANA.match(prose.text, edge - 1):
            scrap = prose.morphemes.words[prose.word_index(outside) or 0].surface
            is_common = len(scrap) > 1 and zipf_frequency(scrap) >= _COMMON_WORD
            if len(scrap) < _SHORTEST_RARE_WORD and not is_common:
                return True
    return False
