from hypothesis import given
from hypothesis import strategies as st
from lsprotocol.types import Position, Range

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.versions import VersionCache
from kotobako.text.lines import Lines
from kotobako.text.markup import PLAIN
from kotobako.text.spans import Span
from kotobako_server.lsp.positions import Positions
from tests.server.lsp.editor import CODECS, Editor

texts = st.lists(st.sampled_from([*"aあ𠮷\n\f\u2028\x85", "\r\n", "\ud83d"]), max_size=8).map(
    "".join
)


@given(st.sampled_from(list(CODECS)), texts, texts, texts)
def test_every_span_maps_back_to_its_text(encoding, before, inside, after):
    positions, lines = Positions(encoding), Lines(before + inside + after)
    span = Span(len(before), len(before + inside))
    converted = positions.range(FileAnalysis(None, lines, VersionCache(PLAIN)).locate(span))
    assert converted.end == Editor(None, None, encoding).position(before + inside)
    assert positions.span(lines, converted) == span


def test_a_selection_that_ends_inside_a_character_includes_it():
    selection = Range(Position(0, 0), Position(0, 4))
    assert Positions("utf-8").selection(Lines("苦情が来る"), selection) == Span(0, 2)
