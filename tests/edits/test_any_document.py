"""Generated documents of every markup: a fix reaches the prose, and nothing else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kotobako.text.markup import MARKUPS
from tests.edits import judges
from tests.edits.fixing import fixed, unfixed
from tests.edits.test_gate import CASES, IN_ANY_MARKUP
from tests.text.markup.invariants import fragments
from tests.text.markup.reading import document

EDITABLE = [markup for markup in MARKUPS if markup.editing]
JUDGES = {".md": judges.markdown, ".rst": judges.rst}
# Rules that add, remove and change punctuation and spaces, as real dictionaries do.
ROUGH_RULES = r"""version: 1
rules:
  - {expected: サーバー, pattern: /サーバ(?!ー)/}
  - {expected: （株）, pattern: 株式会社}
  - {expected: "(注)", pattern: （注）}
  - {expected: "1. ", pattern: １．}
  - {expected: "- ", pattern: ・}
  - {expected: "", pattern: など}
  - {expected: "$1", pattern: "/ (です)/"}
"""
WORDS = ["サーバ", "株式会社", "（注）", "１．", "・", "など", " です", "を見る。", "、"]
SHAPES = {
    ".md": (
        ["{}", "**{}**", "*{}*", "`{}`", "[{}]", "[{}][]", "[{}](#{})", "[{}]({}.md)", "~~{}~~"],
        ["{}", "# {}", "- {}", "> {}", "| {} |\n|---|\n| {} |", "[{}]: a.md", "```\n{}\n```"],
    ),
    ".rst": (
        ["{}", " **{}** ", " *{}* ", " ``{}`` ", " `{}`_ ", " `{} <a.html>`_ ", " |{}| "],
        [
            "{}",
            "サーバ\n======",
            "サーバ\n==========",
            "- {}",
            ".. _サーバ: a.html",
            "例::\n\n  {}",
        ],
    ),
}


@pytest.mark.parametrize("markup", EDITABLE, ids=lambda markup: markup.name)
@settings(max_examples=15)
@given(st.data())
def test_what_would_harm_alone_is_left_in_any_company(tmp_path_factory, markup, data):
    suffix = markup.suffixes[0]
    shared = [each for each in IN_ANY_MARKUP if '"' not in each]
    paragraphs = [*data.draw(st.lists(st.sampled_from(shared), max_size=3)), "サーバーを止める。"]
    # Front matter is what it is only at the top.
    movable = [each for each in CASES.get(suffix[1:], []) if not each.startswith("---")]
    own = data.draw(st.permutations(movable))[:3]
    expected = "\n\n".join([document(markup, paragraphs), *own])
    name, root = f"a{suffix}", tmp_path_factory.mktemp("fix")
    result = fixed(root, {name: unfixed(expected)})[name]
    # One piece may link to another's heading, so that fewer fixes are made, but never more.
    assert unfixed(result) == unfixed(expected) and "サーバーを止める。" in result
    for word in ("サーバ", "github"):
        made, allowed = (_fixed_places(text, word) for text in (result, expected))
        assert made <= allowed


def _fixed_places(text, word):
    marked = text.replace("サーバー", "サーバ\0").replace("GitHub", "github\0")
    return {number for number, after in enumerate(marked.split(word)) if after.startswith("\0")}


@pytest.mark.parametrize("suffix", JUDGES)
@given(st.data())
def test_another_parser_sees_the_same_markup(tmp_path_factory, suffix, data):
    inlines, blocks = map(st.sampled_from, SHAPES[suffix])
    words = st.lists(st.sampled_from(WORDS), min_size=1, max_size=2).map("".join)
    inline = st.builds(lambda shape, text: shape.replace("{}", text), inlines, words)
    line = st.lists(inline, min_size=1, max_size=4).map(lambda pieces: "".join(pieces).strip())
    block = st.builds(lambda shape, text: shape.replace("{}", text), blocks, line)
    before = {f"a{suffix}": "\n\n".join(data.draw(st.lists(block, min_size=2, max_size=5))) + "\n"}
    after = fixed(tmp_path_factory.mktemp("fix"), before, ROUGH_RULES)
    old, new = ({name: JUDGES[suffix](each[name]) for name in each} for each in (before, after))
    assert judges.harms(old, new) == {}


@pytest.mark.parametrize(
    "markup", [each for each in EDITABLE if not each.damaged_line], ids=lambda markup: markup.name
)
@settings(max_examples=15)
@given(st.data())
def test_broken_markup_is_fixed_once_or_left(tmp_path_factory, markup, data):
    pieces = [each for each in fragments(markup) if each.isprintable() or each == "\n"]
    text = "".join(data.draw(st.lists(st.sampled_from(pieces + WORDS * 3), max_size=30)))
    root, name = tmp_path_factory.mktemp("fix"), f"a{markup.suffixes[0]}"
    once = fixed(root, {name: text}, ROUGH_RULES)
    assert fixed(root, once, ROUGH_RULES) == once
