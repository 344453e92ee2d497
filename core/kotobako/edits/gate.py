"""Whether a place in a user's text may be changed."""

from typing import NamedTuple

from kotobako.analysis.file import Location

_SPECIAL_CHARACTERS = {
    "markdown": "`*<|",
    "rst": "`*|",
    "asciidoc": "`*|",
    "html": "<&",
    "xml": "<&",
    "latex": "\\{}$%&#_^",
    "gettext": '\\"%{}',
}


class Edit(NamedTuple):
    location: Location
    text: str


def can_become(location: Location, text: str) -> bool:
    """Whether replacing a place's text would neither remove markup nor bring any in."""
    analysis, written = location.version, location.text
    found = analysis.paragraph_at(location.span.start)
    special = _SPECIAL_CHARACTERS.get(analysis.versions.markup.name, "") + "\r\n"
    if not found or any(text.count(each) != written.count(each) for each in special):
        return False
    start, _, (paragraph, _) = found
    first = paragraph.offsets.from_source(location.span.start - start)
    return first is not None and paragraph.prose.startswith(written, first)
