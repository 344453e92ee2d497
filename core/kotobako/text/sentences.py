"""Sentence boundaries in Japanese and English."""

import re
from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.spans import Span

_OPENERS = "「『（(｢【"
_CLOSERS = "」』）)｣】"
_BRACKET = re.compile(f"[{_OPENERS}{_CLOSERS}]")
_STOP = lazy_pattern(
    r"""(?x)
    [。｡！？!?．.]
    (?: (?<=[。｡])
      | (?<=[！？]) (?![とっ])
      | (?<=．) (?<![0-9０-９A-ZＡ-Ｚ]．)
      | (?<=[!?.]) (?<=[^\x00-\u2e7f].) (?![!-~とっ])        # ASCII stop after Japanese
      | (?<=[ぁ-ん][!?.]) (?=[A-Z])
      | (?<=[!?.]) (?<!\b[A-Z]\.) (?<!\b(?:Mr|Ms|Dr|St|Mt|No|vs|cf|al)\.)
        (?<!\b(?:Mrs|Fig|e\.g|i\.e)\.) (?<!^\d\.) ["'”’]? (?=\s+["'“‘(]?[A-Z\u3041-\u9fff])
    )
    [。！？!?]*
    """,
)
# Longer brackets hold a quoted speech or were left open, so the sentences in them are split.
_LONGEST_ASIDE = 400


def sentences(text: str) -> list[Span]:
    """The sentences of one paragraph, trimmed. A stop inside brackets ends nothing."""
    stops = [stop.end() for stop in _STOP.finditer(text) if stop.end() < len(text)]
    if stops:
        enclosed = {offset for aside in _asides(text) for offset in range(*aside)}
        stops = [stop for stop in stops if stop not in enclosed]
    spans = []
    for start, end in zip([0, *stops], [*stops, len(text)], strict=True):
        if sentence := text[start:end].strip():
            start = text.index(sentence, start)
            spans.append(Span(start, start + len(sentence)))
    return spans


def _asides(text: str) -> Iterator[Span]:
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in _OPENERS:
            opened.append(bracket.end())
        elif opened and bracket.end() - (start := opened.pop()) <= _LONGEST_ASIDE:
            yield Span(start, bracket.end())
