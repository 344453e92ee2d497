"""Jupyter notebooks, whose Markdown cells are the prose (nbformat 3 and 4)."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from kotobako.text.markup import markdown
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.embedded import EmbeddedText
from kotobako.text.markup.json_strings import string_values
from kotobako.text.paragraphs import Paragraph
from kotobako.text.spans import Span

_MARKDOWN_EDITING = markdown.MARKUP.editing or Editing()


def read(source: str) -> Iterator[Paragraph]:
    for strings in _markdown_cells(source):
        cell = EmbeddedText(source)
        for string in strings:
            cell.add_escaped(string)
        yield from map(cell.in_source, markdown.MARKUP.read(cell.text))


def _markdown_cells(source: str) -> list[list[Span]]:
    """The strings of each one's `source`. Its `cell_type` may come before or after them."""
    strings: dict[object, list[Span]] = defaultdict(list)
    markdown_cells = set()
    for path, span in string_values(source):
        start = 2 if path[:1] == ["worksheets"] else 0
        match path[start : start + 5]:
            case ["cells", int(), "cell_type"] if span.of(source) == "markdown":
                markdown_cells.add(tuple(path[: start + 2]))
            case ["cells", int(), "source"] | ["cells", int(), "source", int()]:
                strings[tuple(path[: start + 2])].append(span)
    cells = sorted(spans for cell, spans in strings.items() if cell in markdown_cells)
    # Only a damaged file, with two lists of cells, has one cell on both sides of another.
    return [cell for cell, after in pairwise(cells) if cell[-1] < after[0]] + cells[-1:]


def _damaged_line(source: str) -> int | None:
    import json

    try:
        notebook = json.loads(source, strict=False)
    except json.JSONDecodeError as error:
        return error.lineno
    except (RecursionError, ValueError):
        return 1
    return None if isinstance(notebook, dict) and {"cells", "worksheets"} & {*notebook} else 1


MARKUP = Markup(
    "notebook",
    suffixes=(".ipynb",),
    language_ids=(),
    reader=read,
    damaged_line=_damaged_line,
    comment_openers=markdown.MARKUP.comment_openers,
    editing=replace(_MARKDOWN_EDITING, signs=_MARKDOWN_EDITING.signs + '"\\\t'),
)
