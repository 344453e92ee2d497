"""The spellings of one paragraph, of every kind."""

import re
from collections.abc import Iterator, Sequence, Set

from kotobako.terminology.spelling import (
    habits,
    latin,
    loanwords,
    native,
    numerals,
    slips,
    synonyms,
)
from kotobako.terminology.spelling.exempt import exempt_spans, hidden, without_words
from kotobako.terminology.spelling.occurrences import Key, KeyAndForm, RunReader, Spelling
from kotobako.text.folding import Folded
from kotobako.text.morphemes import Morphemes
from kotobako.text.spans import Span
from kotobako.text.terms import compounds

_OTHER_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚｦ-ﾟ]")


class SpellingReader:
    """`terms` are the paragraph's compounds, and `quoted` is somebody else's text.

    All spans are in the folded text.
    """

    def __init__(
        self,
        written: str,
        folded: Folded,
        morphemes: Morphemes,
        terms: Sequence[str],
        quoted: Sequence[Span] = (),
    ) -> None:
        self._written, self._folded, self._terms = written, folded, terms
        self._text, self._all_morphemes = folded.text, morphemes
        self._morphemes = morphemes
        if exempt := [*quoted, *exempt_spans(folded.text, morphemes)]:
            self._text = hidden(folded.text, exempt)
            self._morphemes = without_words(morphemes, exempt)
        self._unfolded = hidden(written, [*map(folded.to_original, quoted)]) if quoted else written

    def count(self) -> list[KeyAndForm]:
        """What `find` gives, without the places. Every paragraph is counted, so it is faster."""
        found = [*native.count(self._morphemes), *habits.MARKS.count(self._unfolded)]
        if _OTHER_WIDTH.search(self._written):
            found += [(each.key, each.form) for each in self._find_in_runs()]
        else:
            for runs in self._run_readers():
                found += runs.count(self._text)
        found += (each[:2] for each in self._find_synonyms())
        return found

    def find(self, wanted: Set[KeyAndForm]) -> list[Spelling]:
        """The places of some spellings."""
        families = {key[0] for key, _ in wanted}
        found: list[Spelling] = []
        if native.FAMILY in families:
            found += native.find(self._text, self._morphemes, wanted)
        if synonyms.FAMILY in families:
            found += self._find_synonyms()
        if habits.FAMILY in families:
            found += self._find_habits()
        if families - {native.FAMILY, habits.FAMILY}:
            found += self._find_in_runs()
        return [each for each in found if each[:2] in wanted]

    def _find_in_runs(self) -> Iterator[Spelling]:
        for runs in self._run_readers():
            yield from map(self._in_its_width, runs.find(self._text))

    def _find_habits(self) -> Iterator[Spelling]:
        for key, form, start, end in habits.MARKS.find(self._unfolded):
            if (first := self._folded.from_original(start)) is not None:
                yield Spelling(key, form, first, first + end - start)

    def _run_readers(self) -> list[RunReader]:
        readers = [loanwords.RUNS, latin.RUNS, numerals.RUNS]
        if slips.MAY_HAVE_LOOKALIKE.search(self._text):
            readers.append(loanwords.MISTYPED_RUNS)
        return readers

    def _find_synonyms(self) -> list[Spelling]:
        if not synonyms.has_any(self._terms):
            return []
        found = synonyms.find(self._terms, compounds(self._folded.text, self._all_morphemes))
        return [each for each in found if self._text.startswith(each.form, each.start)]

    def _in_its_width(self, spelling: Spelling) -> Spelling:
        """ＡＰＩ and ﾃﾞｰﾀ are spellings of their own. A compound's width is that of its words."""
        written = self._folded.to_original(Span(spelling.start, spelling.end)).of(self._written)
        if not _OTHER_WIDTH.search(written):
            return spelling
        family, _, use = Key.read(spelling.key)
        is_word = family not in (synonyms.FAMILY, slips.FAMILY) and not use
        return spelling._replace(form=written) if is_word else spelling
