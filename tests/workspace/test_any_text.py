from hypothesis import example, given
from hypothesis import strategies as st

from tests.workspace.invariants import FRAGMENTS, check_every_question


@example("．ﾊ" + "通称" * 29)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join))
def test_any_text_gets_sound_answers(text):
    check_every_question(text)
