"""Inline markup that one pattern can describe, taken out of paragraphs already found."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.paragraphs import Paragraph


def without_inline_markup(paragraphs: list[Paragraph], markup: re.Pattern[str]) -> list[Paragraph]:
    """Of each match only its last named group stays, if it has one.

    A group whose name starts with `code` is opaque, and one with `literal` is prose as it stands.
    Any other is prose that may hold more markup.
    """
    builder = ParagraphBuilder()
    for paragraph in paragraphs:
        text, runs = paragraph.text, paragraph.offsets.runs
        if not markup.search(text):
            builder.paragraphs.append(paragraph)
            continue
        for start, end, opaque in _kept(text, 0, len(text), markup):
            while start < end:
                run = runs[bisect_right(runs, start, key=lambda run: run.start) - 1]
                piece = text[start : min(end, run.end)]
                if run.is_verbatim:
                    builder.add(piece, run.source_start + start - run.start, opaque)
                else:
                    builder.substitute(piece, run.source_start, run.source_end, opaque)
                start += len(piece)
        builder.finish(paragraph.kind)
    return builder.paragraphs


def _kept(
    text: str, start: int, end: int, markup: re.Pattern[str]
) -> Iterator[tuple[int, int, bool]]:
    for match in markup.finditer(text, start, end):
        yield start, match.start(), False
        start = match.end()
        if group := match.lastgroup:
            if group.startswith(("code", "literal")):
                yield *match.span(group), group.startswith("code")
            else:
                yield from _kept(text, *match.span(group), markup)
    yield start, end, False
