"""Whether a place in a user's text may be changed."""

from typing import NamedTuple

from kotobako.analysis.file import Location


class Edit(NamedTuple):
    location: Location
    text: str


def can_become(location: Location, text: str) -> bool:
    """Whether replacing a place's text would neither remove markup nor bring any in."""
    analysis, written = location.version, location.text
    found = analysis.paragraph_at(location.span.start)
    if not (found and (editing := analysis.versions.markup.editing)):
        return False
    if any(text.count(each) != written.count(each) for each in editing.signs + "\r\n"):
        return False
    start, _, (paragraph, _) = found
    first = paragraph.offsets.from_source(location.span.start - start)
    return first is not None and paragraph.prose.startswith(written, first)
