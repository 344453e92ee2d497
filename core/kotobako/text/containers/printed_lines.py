"""The lines of a printed page, from where its glyphs stand, in any writing direction.

Directions are complex numbers of length 1. A point divided by its line's direction is as it would
be in horizontal text, so vertical and sideways text need no code of their own.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from kotobako.text.scripts import KANJI, is_wide

_RIGHT, _DOWN, _UP = 1 + 0j, -1j, 1j
# Distances are in ems. A gap wider than this separates two columns or cells; justified text has
# none so wide.
_WIDEST_GAP = 1.8
# A superscript stands this near to its line, and ruby further off.
_SAME_LINE = 0.5
_FURTHEST_RUBY = 1.05
# Ruby is half as large as its base, and a footnote or a script at least 0.7 times.
_LARGEST_RUBY = 0.68
_LONGEST_NOTE_MARK = 4
_SUPERSCRIPT = 0.12
_SMALLER = 0.9
_NOTE_MARK = re.compile(r"[\d*∗＊†‡※☆注()（）\[\],，–-]")
_KANJI = re.compile(f"[{KANJI}]")


class Glyph(NamedTuple):
    text: str
    centre: complex
    """In points, with y upwards."""
    size: float
    space: str = ""
    """What stands before it: a typed space, `GAP`, or nothing."""


GAP = "\t"
"""Room between two glyphs. Beside Japanese it comes from justification or ruby, and is no space."""


class PrintedLine(NamedTuple):
    text: str
    direction: complex
    start: float
    end: float
    level: float
    """The line's position across the writing direction. It grows from each line to the next."""
    size: float


def printed_lines(glyphs: Sequence[Glyph]) -> list[PrintedLine]:
    """A page's lines in reading order, without ruby, from its glyphs in the order of drawing."""
    lines: list[PrintedLine] = []
    for direction, group in groupby(zip(_directions(glyphs), glyphs, strict=True), lambda x: x[0]):
        upright = [glyph._replace(centre=glyph.centre / direction) for _, glyph in group]
        if direction == _DOWN:
            upright = list(_in_column_order(upright))
        lines += [_line(run, direction) for run in _runs(_without_ruby(upright))]
    # A number alone is that of a page or a line.
    return [line for line in lines if not line.text.isdecimal()]


def _directions(glyphs: Sequence[Glyph]) -> list[complex]:
    """Each glyph's writing direction, from Japanese alone: digits may run across a column."""
    steps = [_step(one, other) for one, other in pairwise(glyphs)]
    direction = next(filter(None, steps), _RIGHT)
    return [direction := step or direction for step in [*steps, None][: len(glyphs)]]


def _step(one: Glyph, other: Glyph) -> complex | None:
    if one.text.isalpha() and is_wide(one.text[0]) and is_wide(other.text[0]):
        for direction in (_RIGHT, _DOWN, _UP) if abs(one.size - other.size) < 0.1 else ():
            step = (other.centre - one.centre) / direction / one.size
            if 0.7 < step.real < 1.3 and abs(step.imag) < 0.2:
                return direction
    return None


def _runs(glyphs: Sequence[Glyph], *, of_one_size: bool = False) -> Iterator[list[Glyph]]:
    """Glyphs that follow each other along a line."""
    run: list[Glyph] = []
    largest = Glyph("", 0j, 0.0)
    for glyph in glyphs:
        if run:
            if len(run) == 1 or run[-1].size >= largest.size:
                largest = run[-1]
            em = max(glyph.size, largest.size)
            along = (glyph.centre.real - run[-1].centre.real) / em
            across = abs(glyph.centre.imag - largest.centre.imag) / em
            is_resized = of_one_size and abs(glyph.size - run[-1].size) > 0.1
            if is_resized or across > _SAME_LINE or not -1.5 < along < _WIDEST_GAP + 1:
                yield run
                run = []
        run.append(glyph)
    if run:
        yield run


def _without_ruby(glyphs: Sequence[Glyph]) -> list[Glyph]:
    cell = max(glyph.size for glyph in glyphs) * _FURTHEST_RUBY
    if min(glyph.size for glyph in glyphs) > _LARGEST_RUBY * cell:
        return list(glyphs)
    nearby: dict[tuple[int, int], list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        nearby[int(glyph.centre.real // cell), int(glyph.centre.imag // cell)].append(glyph)

    def has_base(ruby: Glyph) -> bool:
        x, y = int(ruby.centre.real // cell), int(ruby.centre.imag // cell)
        return any(
            ruby.size < _LARGEST_RUBY * base.size
            and abs((offset := (ruby.centre - base.centre) / base.size).real) < 1
            and _SAME_LINE < offset.imag < _FURTHEST_RUBY
            for key in [(x + dx, y + dy) for dx in (0, -1, 1) for dy in (0, -1)]
            for base in nearby.get(key, ())
        )

    def is_ruby(run: list[Glyph]) -> bool:
        text = "".join(glyph.text for glyph in run)
        # Beside vertical text, the number of a note stands where ruby does.
        is_reading = len(text) <= _LONGEST_NOTE_MARK if text.isascii() else not _KANJI.search(text)
        return is_reading and has_base(run[len(run) // 2])

    return [glyph for run in _runs(glyphs, of_one_size=True) if not is_ruby(run) for glyph in run]


def _without_margin_numbers(run: list[Glyph]) -> list[Glyph]:
    """A line without the small numbers beside it, which count footnotes or a draft's lines."""
    em = max(glyph.size for glyph in run)
    own = [
        i for i, each in enumerate(run) if each.size > _SMALLER * em or not each.text.isdecimal()
    ]
    end = own[-1] + 1
    is_script = end < len(run) and run[end].centre.real - run[end - 1].centre.real < 0.8 * em
    return run[own[0] : len(run) if is_script else end]


def _without_note_marks(run: list[Glyph]) -> list[Glyph]:
    """A raised number after Japanese refers to a note. After a letter it may be an exponent."""
    kept = run[:1]
    for glyph in run[1:]:
        offset = (glyph.centre - kept[-1].centre) / kept[-1].size
        is_raised = offset.imag > _SUPERSCRIPT and glyph.size < _SMALLER * kept[-1].size
        if not (is_raised and is_wide(kept[-1].text[-1]) and _NOTE_MARK.match(glyph.text)):
            kept.append(glyph)
    return kept


def _line(run: list[Glyph], direction: complex) -> PrintedLine:
    run = _without_note_marks(_without_margin_numbers(run))
    pieces = [run[0].text]
    for before, glyph in pairwise(run):
        wide = is_wide(before.text[-1]) + is_wide(glyph.text[0])
        has_space = (glyph.space and not wide) or (glyph.space == " " and wide < 2)
        pieces += [" " * bool(has_space), glyph.text]
    size = median(glyph.size for glyph in run)
    level = -median(glyph.centre.imag for glyph in run)
    start, end = run[0].centre.real - size / 2, run[-1].centre.real + size / 2
    return PrintedLine("".join(pieces), direction, start, end, level, size)


def _in_column_order(glyphs: Sequence[Glyph]) -> Iterator[Glyph]:
    """PDFium sorts vertical text that starts at one height from the left, like words on a line."""
    for tier in _tiers(glyphs):
        columns: list[list[Glyph]] = []
        for run in sorted(tier, key=lambda run: -run[0].centre.imag):
            first = columns[-1][0] if columns else None
            em = min(first.size, run[0].size) if first else 0
            if not first or first.centre.imag - run[0].centre.imag > _SAME_LINE * em:
                columns.append([])
            columns[-1] += run
        for column in columns:
            # Rounded, so that digits set side by side keep their order.
            yield from sorted(column, key=lambda glyph: round(glyph.centre.real, 1))


def _tiers(glyphs: Sequence[Glyph]) -> list[list[list[Glyph]]]:
    """The runs of each band of vertical lines. A page may have two or more, one under another."""
    tiers: list[list[list[Glyph]]] = []
    start = end = 0.0
    for run in _runs(glyphs):
        reach = 0.6 * run[0].size
        first, last = run[0].centre.real - reach, run[-1].centre.real + reach
        if tiers and first < end and start < last:
            tiers[-1].append(run)
            start, end = min(start, first), max(end, last)
        else:
            tiers.append([run])
            start, end = first, last
    return tiers
