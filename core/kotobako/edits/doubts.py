"""Matches of an abbreviation that may be no use of it, so that a rename must ask."""

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.paragraph import Prose
from kotobako.analysis.passage import Use
from kotobako.edits.obstacles import OTHER_LANGUAGE
from kotobako.errors import InputError
from kotobako.lazy import lazy_pattern
from kotobako.text.morphemes import Word
from kotobako.text.paragraphs import Kind
from kotobako.text.spans import Span

IN_QUOTATION = InputError("it stands in a quotation or a title")
IN_OTHER_NAME = InputError("it may be part of another name")

_QUOTED = lazy_pattern('「[^「」]*」|『[^『』]*』|“[^“”]*”|"[^"]*"')
_LATIN_WORDS = lazy_pattern(r"[a-z][,.]? +[A-Za-z]|[a-z], ")
_LATIN_BEFORE = lazy_pattern(r"[A-Za-z][ .+-]\Z")
_LATIN_AFTER = lazy_pattern(r"[ .+-][A-Za-z]|-\d")
# What follows a term without making a name of it: 地連会内, AI化, 東大生.
_SUFFIXES = frozenset("内外側用等的化間後長員生卒製版型式率数性系発宛主上中時案費")
# The last word of the name of a place, a body, a work or a law.
_NAME_ENDINGS = lazy_pattern(
    r"""(?x) (?: 駅|線|通り?|病院|大学|学院|高校|研究所|研究会|学会|協会|財団|機構|連盟
    |会社|銀行|新聞|出版会?|ホテル|ビル|ホール|会館|センター|公園|白書 ) \Z"""
)
# 地連会事務局 belongs to the 地連会, but AI推進室 is a name of its own.
_BODY_ENDINGS = lazy_pattern(r"(?:[室課部局賞]|委員会|会議|協議会|(?:基本|推進|規制)法)\Z")
# A label this short, or in Latin letters, is a piece of many other terms: 生成AI, 北東大.
_LONGEST_COMMON_LABEL = 2


def doubt_about(analysis: FileAnalysis, use: Use) -> InputError | None:
    if use.kind is Kind.QUOTATION:
        return IN_QUOTATION
    found = analysis.paragraph_at(use.span.start)
    if use.is_defining or not found:
        return None
    offset, _, placed = found
    first = placed.from_source(use.span.start - offset)
    last = placed.from_source(use.span.end - 1 - offset)
    if first is None or last is None:
        return None
    span, text = Span(first, last + 1), placed.prose.text
    # 「地連会」 alone is the term itself, set off.
    around = Span(span.start - 1, span.end + 1)
    quoted = (Span(*each.span()) for each in _QUOTED.finditer(text))
    if any(each.contains(span) and each != around for each in quoted):
        return IN_QUOTATION
    rest = text[: span.start] + " " + text[span.end :]
    if rest.isascii() and _LATIN_WORDS.search(rest):
        return OTHER_LANGUAGE
    return IN_OTHER_NAME if _is_in_other_name(placed.prose, span) else None


def _is_in_other_name(prose: Prose, span: Span) -> bool:
    text, label = prose.text, span.of(prose.text)
    if label.isascii() and (
        _LATIN_BEFORE.search(text, max(span.start - 2, 0), span.start)
        or _LATIN_AFTER.match(text, span.end)
    ):
        return True
    start = (prose.compound_at(span.start) or span).start
    end = (prose.compound_at(span.end - 1) or span).end
    before = [word for word, at in prose.morphemes if start <= at.start and at.end <= span.start]
    after = [word for word, at in prose.morphemes if span.end <= at.start and at.end <= end]
    if any(word.subpos == "固有名詞" and word.detail != "人名" for word in before + after):
        return True
    if after and len(after[0].surface) == 1 and after[0].surface not in _SUFFIXES | {"第"}:
        return True
    if _NAME_ENDINGS.search(text, span.end, end):
        return True
    is_common = label.isascii() or len(label) <= _LONGEST_COMMON_LABEL
    is_modified = bool(before) and not _only_qualifies(before[-1])
    return is_common and (is_modified or bool(_BODY_ENDINGS.search(text, span.end, end)))


def _only_qualifies(word: Word) -> bool:
    """各, 当該, 三 or 今年, which pick out a thing without naming another."""
    return (
        word.pos == "接頭辞"
        or word.subpos == "数詞"
        or "助数詞" in word.detail
        or "副詞" in word.detail
    )
