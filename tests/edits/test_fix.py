import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.writing import loaded

PRH = """version: 1
rules:
  - {expected: 受付箱, pattern: 窓口箱}
  - {expected: 窓口箱, pattern: 目安箱}
  - {expected: サーバー, pattern: サーバ}
  - {expected: 甲案, pattern: 乙案}
  - {expected: 乙案, pattern: 甲案}
  - {expected: "Q&A", pattern: 質疑応答}
"""


def fixed(root, content, name="a.md"):
    loaded(root, {name: content, "prh.yml": PRH}).fix(root / name)
    return (root / name).read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp"])
def test_no_other_byte_changes(tmp_path, encoding):
    text = "窓口箱に入れる。\r\n\r\n`窓口箱`  \r\n\n> 窓口箱"
    assert fixed(tmp_path, text.encode(encoding)) == text.replace("窓口箱", "受付箱", 1).encode(
        encoding
    )


def test_one_rule_may_feed_another(tmp_path):
    assert fixed(tmp_path, "目安箱を置く。").decode() == "受付箱を置く。"


def test_rules_that_undo_each_other_and_majority_spellings_are_not_applied(tmp_path):
    text = "甲案を採る。ユーザーとユーザーとユーザーとユーザ。"
    assert fixed(tmp_path, text).decode() == text


def test_a_replacement_that_would_break_the_markup_is_not_applied(tmp_path):
    assert fixed(tmp_path, "<p>質疑応答</p>", "a.xml").decode() == "<p>質疑応答</p>"
    assert fixed(tmp_path, "質疑応答", "a.txt").decode() == "Q&A"


@given(
    st.lists(
        st.sampled_from(["窓口", "目安", "箱", "サーバ", "ー", "甲案", "**", "`", "\n", "。"]),
        max_size=10,
    )
)
def test_fixing_twice_equals_fixing_once(tmp_path_factory, pieces):
    root = tmp_path_factory.mktemp("fix")
    once = fixed(root, "".join(pieces))
    assert fixed(root, once) == once
