import subprocess
import sys
from pathlib import PurePath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kotobako.errors import InputError
from kotobako.text.markup import MARKUPS, markup_for, markup_named
from kotobako.text.spans import Span
from tests.text.markup.invariants import check_spans, fragments
from tests.text.markup.reading import document

each_markup = pytest.mark.parametrize("markup", MARKUPS, ids=lambda markup: markup.name)


def test_the_suffix_decides_and_then_the_language():
    assert markup_for(PurePath("議事録.MD"), "plaintext") is markup_named("markdown")
    assert markup_for(PurePath("Untitled-1"), "restructuredtext") is markup_named("rst")
    assert markup_for(PurePath("main.py"), "python") is None


def test_a_term_maps_back_across_dropped_markup():
    source = "𠮷の**地域**連携\n会議&amp;"
    [paragraph] = markup_named("markdown").read(source)
    assert paragraph.offsets.to_source(Span(2, 9)).of(source) == "地域**連携\n会議&amp;"


def test_code_stays_in_the_text():
    [paragraph] = markup_named("markdown").read("名は`` a`b ``で http://example.com にある")
    assert paragraph.text == "名はa`bで http://example.com にある"


def test_declaring_the_markups_loads_no_parser():
    script = "import sys, kotobako.text.markup as m; list(m.PLAIN.read('会')); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"pyromark", "yaml", "zipfile", "xml"}.isdisjoint(modules)


@each_markup
@given(st.data())
def test_every_run_maps_back_to_its_source(markup, data):
    pieces = data.draw(st.lists(st.sampled_from(fragments(markup)), min_size=10, max_size=60))
    check_spans(markup, "".join(pieces))


@each_markup
@pytest.mark.parametrize("opener", ["（", "[", "{", "<b>", "> ", "- ", "\\emph{"])
def test_nesting_has_no_limit(markup, opener):
    source = document(markup, [opener * 3000 + "会"])
    assert list(markup.read(source))[-1].text.endswith("会")


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [
        ("notebook", '{"cells": [\n<<<<<<< HEAD\n]}', 2),
        ("notebook", "[]", 1),
        ("yaml", 'a: 甲\nb: "乙\nc: 丙\n', 2),
    ],
)
def test_a_damaged_file_is_refused(name, source, line):
    markup = markup_named(name)
    markup.check_saved(PurePath("a"), document(markup, ["会を置く。"]))
    with pytest.raises(InputError, match=f"line {line}"):
        markup.check_saved(PurePath("a"), source)
