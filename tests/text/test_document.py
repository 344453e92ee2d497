import pytest
from hypothesis import given
from hypothesis import strategies as st

from kotobako.errors import InputError
from kotobako.text.document import LONGEST_DOCUMENT, Document
from kotobako.text.lines import Lines
from kotobako.text.markup import MARKUPS, PLAIN, Markup, markup_named
from tests.text.markup.invariants import absolute_paragraphs, check_edits, fragments
from tests.text.markup.reading import document

MARKDOWN = markup_named("markdown")
each_markup = pytest.mark.parametrize("markup", MARKUPS, ids=lambda markup: markup.name)


def read(source, markup):
    return Document.empty(markup).edited(Lines(source))


def long_source(markup):
    return document(markup, [f"第{number}条　地連会は毎月開く。" for number in range(2000)])


@each_markup
@given(st.data())
def test_any_series_of_edits_equals_reading_the_final_text(markup, data):
    pieces = st.sampled_from(fragments(markup) + ["\n", "\n\n"] * 8)
    sources = ["".join(data.draw(st.lists(pieces, min_size=30, max_size=80)))]
    for _ in range(5):
        start = data.draw(st.integers(0, len(sources[-1])))
        end = start + data.draw(st.integers(0, 12))
        typed = "".join(data.draw(st.lists(pieces, max_size=3)))
        sources.append(sources[-1][:start] + typed + sources[-1][end:])
    check_edits(markup, sources)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "```\n"),
        ("", "<!--\n"),
        ("", "- 項目\n\n  "),
        ("---\n題: 甲\n\n{}", "---\n題: 甲\n\n{}---\n"),
        ("[札]と[甲][札][^注]\n\n{}", "[札]と[甲][札][^注]\n\n{}[札]: a.md\n\n[^注]: 乙"),
        ("甲[^1]: 乙\n\n{}", "甲[^1]: 乙\n\n{}[^1]: 丙"),
        ("{}", "{}**書きかけ"),
    ],
)
def test_markdown_edits_that_reach_far(before, after):
    body = "地連会は毎月開く。\n\n" * 5
    sources = [text.format(body) if "{}" in text else text + body for text in (before, after)]
    check_edits(MARKDOWN, sources * 2)


@each_markup
def test_an_edit_shares_every_other_passage(markup):
    old = read(long_source(markup), markup)
    new = old.edited(Lines(old.source.text.replace("第1000条", "第1000条の二")))
    assert len(old.passages) > 10
    assert len(set(new.passages) - set(old.passages)) == 1
    assert absolute_paragraphs(new) == list(markup.read(new.source.text))


@pytest.mark.parametrize("name", [markup.name for markup in MARKUPS if markup.cut])
def test_an_edit_reads_only_its_surroundings(name, monkeypatch):
    markup = markup_named(name)
    old = read(long_source(markup), markup)
    seen = []
    monkeypatch.setattr(Markup, "read", lambda _, text: seen.append(text) or ())
    old.edited(Lines(old.source.text.replace("第1000条", "第1000条の二")))
    assert 0 < len("".join(seen)) < old.source.length / 10


def test_a_list_without_blank_lines_has_passages_too():
    assert len(read("- 地連会は毎月開く。\n" * 2000, MARKDOWN).passages) > 10


def test_a_document_past_the_limit_is_refused():
    with pytest.raises(InputError, match="the limit is 12,000,000"):
        read("a" * (LONGEST_DOCUMENT + 1), PLAIN)
