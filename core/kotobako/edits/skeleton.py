"""Reading a text again after edits, to see that only its prose has changed."""

from collections.abc import Iterable

from kotobako.lazy import lazy_pattern
from kotobako.text.markup import Markup
from kotobako.text.paragraphs import OPAQUE
from kotobako.text.spans import Span

_PROSE = lazy_pattern(f"[^{OPAQUE}]+")


def skeleton(markup: Markup, source: str) -> list[object]:
    """All of a source but its prose: what lies between the stretches, and how each is read."""
    bones: list[object] = []
    stretches = []
    for paragraph in markup.read(source):
        bones.append((paragraph.kind, [(each.reason, 0 in each.growth) for each in paragraph.held]))
        for start, end, source_start, source_end in paragraph.offsets.runs:
            if paragraph.text[start:end] == source[source_start:source_end]:
                found = _PROSE.finditer(paragraph.prose, start, end)
                stretches += [Span(*each.span()).shifted(source_start - start) for each in found]
    position = 0
    for start, end in sorted(stretches):
        if position < start:
            bones.append(source[position:start])
        position = end
    return [*bones, source[position:]]


def applied(source: str, edits: Iterable[tuple[Span, str]]) -> str:
    """The edits are in order, and do not overlap."""
    pieces, position = [], 0
    for span, text in edits:
        pieces += [source[position : span.start], text]
        position = span.end
    return "".join([*pieces, source[position:]])
