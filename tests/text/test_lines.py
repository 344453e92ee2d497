from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from kotobako.text.lines import Lines
from kotobako.text.spans import Span

texts = st.text("あ\r\n", max_size=8)


def spans(lines):
    return [lines.span(line) for line in range(len(lines))]


def test_only_lf_crlf_and_cr_end_a_line():
    text = "一\f二\u2028三\r\n四\r五\n"
    assert [span.of(text) for span in spans(Lines(text))] == ["一\f二\u2028三", "四", "五", ""]


@settings(max_examples=500)
@given(texts, texts, texts, texts, st.integers(1, 3))
def test_edited_lines_equal_fresh_ones(before, old, after, new, block):
    with patch("kotobako.text.lines._BLOCK_LENGTH", block):
        original = Lines(before + old + after)
        edited = original.edited(Span(len(before), len(before + old)), new)
    fresh, offsets = Lines(before + new + after), range(len(edited.text) + 1)
    assert edited.text == fresh.text
    assert edited.slice(len(before), len(before + new)) == new
    start, end = original.change_to(edited) or (0, 0)
    assert edited.text.startswith(original.text[:start])
    assert edited.text[start:].endswith(original.text[end:])
    assert (original.change_to(edited) is None) == (old == new)
    assert spans(edited) == spans(fresh)
    assert [*map(edited.position, offsets)] == [*map(fresh.position, offsets)]
