"""Where a place is in a Word file, which has paragraphs but no lines."""

from kotobako.analysis.file import Location
from kotobako.text.markup import word
from kotobako.text.markup.word import ParagraphPlace


def paragraph_place(location: Location) -> ParagraphPlace | None:
    """None in a text file, where the line says it."""
    if location.version.versions.markup is not word.MARKUP:
        return None
    return word.place_in(location.lines.text, location.line, location.span.start)
