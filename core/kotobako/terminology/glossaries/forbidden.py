"""Finds the forbidden terms of tables and termbases, as whole words."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import pairwise

from kotobako.lazy import lazy, lazy_pattern
from kotobako.terminology.glossaries.entries import Ban, compose_kana
from kotobako.terminology.glossaries.violations import Violation
from kotobako.text.folding import fold_with_offsets
from kotobako.text.keywords import Keywords
from kotobako.text.morphemes import Word, tokenize
from kotobako.text.scripts import HIRAGANA, KANJI, KATAKANA
from kotobako.text.spans import Span

_INSIDE_LATIN = re.compile("[A-Za-z0-9_À-ɏ]{2}")
_INSIDE_KATAKANA = re.compile(f"[{KATAKANA}]{{2}}")
_MAYBE_INSIDE = lazy_pattern(f"[{KANJI}{HIRAGANA}]{{2}}")
# Shorter katakana beside a term is more often a bad split of one word than a word of its own.
_MIN_KATAKANA_NEIGHBOUR = 3


class ForbiddenTerms:
    def __init__(self, bans: Mapping[str, Sequence[Ban]], preferred: Set[str]) -> None:
        self._bans = bans
        self._keywords = Keywords([*bans, *preferred])

    def violations(self, prose: str) -> Iterator[Violation]:
        folded = fold_with_offsets(prose)
        words = _WordEdges(folded.text)
        covered = 0
        # Longest first, so that a right form (サーバー) hides the wrong one inside it (サーバ).
        for start, term in self._keywords.find(folded.text):
            end = start + len(term)
            if end <= covered:
                continue
            if term not in self._bans:
                covered = end
            elif words.has_edge(start) and words.has_edge(end):
                span = folded.to_original(Span(start, end))
                bans = self._bans[term]
                replacements = dict.fromkeys(text for ban in bans for text in ban.replacements)
                # A glossary may forbid a mere width: ＰＣ for PC.
                if compose_kana(span.of(prose)) not in replacements:
                    yield Violation(span, tuple(replacements), *bans[0].provenance)


class _WordEdges:
    """Where the words of a text meet. It is tokenised only if the scripts leave doubt."""

    def __init__(self, text: str) -> None:
        self._text = text

    def has_edge(self, offset: int) -> bool:
        around = self._text[max(offset - 1, 0) : offset + 1]
        if _INSIDE_LATIN.match(around):
            return False
        if _INSIDE_KATAKANA.match(around):
            return offset in self._neighbours and all(
                word.is_known and len(word.surface) >= _MIN_KATAKANA_NEIGHBOUR
                for word in self._neighbours[offset]
            )
        return not _MAYBE_INSIDE.match(around) or offset in self._neighbours

    @lazy
    def _neighbours(self) -> dict[int, tuple[Word, Word]]:
        morphemes = tokenize(self._text)
        return dict(zip(morphemes.ends, pairwise(morphemes.words), strict=False))
