"""Where a sequence of units stands in a segment, with modifiers allowed between them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kotobako.similarity.ragged import Array
from kotobako.similarity.wordings.tags import Tag
from kotobako.similarity.wordings.units import SPELLING_BITS

MODIFIERS = int(Tag.ADJECTIVE | Tag.ADVERB | Tag.DETERMINER)
# As many as in "play a very important role".
_MOST_MODIFIERS = 3


class Slot(NamedTuple):
    """One place in a pattern: a unit in one of some roles, and perhaps of a given word."""

    word: int | None
    roles: int
    follows_directly: bool


class Concordance:
    """A segment's units in the order of its text. Each sentence ends with a break."""

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._keys, self._spellings = arrays["unit_keys"], arrays["unit_spellings"]
        self._units, self._bounds = arrays["units"], arrays["unit_bounds"]
        self._positions = arrays["unit_postings"]
        self._position_bounds = arrays["unit_posting_bounds"]
        self.spans = arrays["unit_spans"]
        """The start and end of the unit at each position, in its folded sentence."""

    def __len__(self) -> int:
        return len(self._units)

    def keys_at(self, positions: Array) -> Array:
        return self._keys.take(self._units.take(positions))

    def spellings_at(self, positions: Array) -> Array:
        return self._spellings.take(self._units.take(positions), axis=0)

    def sentences_at(self, positions: Array) -> Array:
        return self._bounds.searchsorted(positions, side="right") - 1

    def counts(self, words: Array) -> Array:
        starts, stops = self._ranges(words)
        counts: Array = stops - starts
        return counts

    def counts_at(self, positions: Array) -> Array:
        """How common the unit at each position is, in this spelling."""
        units = self._units.take(positions)
        counts: Array = self._position_bounds.take(units + 1) - self._position_bounds.take(units)
        return counts

    def samples(self, words: Array, size: int) -> tuple[Array, Array]:
        """Up to `size` evenly spread positions of each word, and which word each belongs to."""
        starts, stops = self._ranges(words)
        counts = stops - starts
        sizes = np.minimum(counts, size)
        owners = np.arange(len(words)).repeat(sizes)
        ranks = np.arange(len(owners)) - (sizes.cumsum() - sizes)[owners]
        return self._positions.take(
            starts[owners] + ranks * counts[owners] // sizes[owners]
        ), owners

    def matches(self, pattern: Sequence[Slot]) -> Array:
        """A row of positions for each way in which a pattern fits. One slot must give its word."""
        given = [at for at, slot in enumerate(pattern) if slot.word is not None]
        starts, stops = self._ranges(np.array([pattern[at].word for at in given]))
        rarest = (stops - starts).argmin()
        anchor = given[rarest]
        rows = self._positions[starts[rarest] : stops[rarest], None]
        for slot in pattern[anchor + 1 :]:
            fitting, positions = self._step(rows[:, -1], 1, slot, slot.follows_directly)
            rows = np.column_stack([rows[fitting], positions])
        for at in reversed(range(anchor)):
            directly = pattern[at + 1].follows_directly
            fitting, positions = self._step(rows[:, 0], -1, pattern[at], directly)
            rows = np.column_stack([positions, rows[fitting]])
        fits = self.keys_at(rows[:, anchor]) & pattern[anchor].roles > 0
        matching: Array = rows[fits]
        return matching

    def past_modifiers(self, positions: Array, direction: int) -> Array:
        """The nearest unit on one side of each position that is not a modifier."""
        positions = positions + direction
        for _ in range(_MOST_MODIFIERS):
            positions += direction * (self.keys_at(positions) & MODIFIERS > 0)
        return positions

    def _step(
        self, positions: Array, direction: int, slot: Slot, directly: bool
    ) -> tuple[Array, Array]:
        found = list(self._neighbours(positions, direction, slot, directly))
        return np.concatenate([rows for rows, _ in found]), np.concatenate([at for _, at in found])

    def _neighbours(
        self, positions: Array, direction: int, slot: Slot, directly: bool
    ) -> Iterator[tuple[Array, Array]]:
        rows = np.arange(len(positions))
        for _ in range(1 if directly else 1 + _MOST_MODIFIERS):
            positions = positions + direction
            # Only a pattern that goes on past a break can leave the segment.
            keys = self._keys.take(self._units.take(positions, mode="clip"))
            fits = (keys & slot.roles > 0) & (positions >= 0) & (positions < len(self))
            if slot.word is not None:
                fits &= keys >> SPELLING_BITS == slot.word
            yield rows[fits], positions[fits]
            onward = np.flatnonzero(keys & MODIFIERS)
            if not len(onward):
                return
            rows, positions = rows[onward], positions[onward]

    def _ranges(self, words: Array) -> tuple[Array, Array]:
        firsts = self._keys.searchsorted(words << SPELLING_BITS)
        stops = self._keys.searchsorted(words + 1 << SPELLING_BITS)
        return self._position_bounds[firsts], self._position_bounds[stops]
