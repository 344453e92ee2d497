"""TMX translation memories: every segment, in every language, at its place in the XML."""

from xml.parsers import expat

from kotobako.text.lines import line_starts
from kotobako.text.paragraphs import Kind, Paragraph
from kotobako.text.spans import OffsetMap, Run
from kotobako.text.translations import TranslationUnit

# The other inline elements hold the original file's formatting codes.
_PROSE_ELEMENTS = frozenset(["seg", "hi"])


def entries(source: str) -> list[TranslationUnit]:
    """Raises ExpatError for a file that is not XML."""
    parser = expat.ParserCreate()
    elements: list[str] = []
    pieces: list[str] = []
    runs: list[Run] = []
    sides: list[list[Paragraph]] = []
    found: list[TranslationUnit] = []
    starts = line_starts(source)

    def add_text(text: str) -> None:
        if elements[-1] in _PROSE_ELEMENTS:
            start = starts[parser.CurrentLineNumber - 1] + parser.CurrentColumnNumber
            # Expat reports each entity by itself.
            is_entity = len(text) == 1 and source[start] == "&"
            end = max(source.find(";", start), start) + 1 if is_entity else start + len(text)
            length = runs[-1].end if runs else 0
            runs.append(Run(length, length + len(text), start, end))
            pieces.append(text.replace("\n", " "))

    def close_element(name: str) -> None:
        elements.pop()
        if name == "seg" and runs:
            text = "".join(pieces)
            sides.append([Paragraph(text, text, Kind.BODY, OffsetMap(tuple(runs)))])
            pieces.clear()
            runs.clear()
        elif name == "tu":
            found.append(TranslationUnit(sides.copy(), is_fuzzy=False))
            sides.clear()

    parser.StartElementHandler = lambda name, _: elements.append(name)
    parser.EndElementHandler = close_element
    parser.CharacterDataHandler = add_text
    parser.Parse(source, True)
    return found
