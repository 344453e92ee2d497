import pytest

from kotobako.rules import RULES
from kotobako.rules.silencing import Silences
from kotobako.text.lines import Lines
from kotobako.text.spans import Span
from tests.edits.fixing import assert_fixes
from tests.writing import DEFINITION, assert_flags


@pytest.mark.parametrize(
    "text",
    [
        "<!-- kotobako-disable-next-line -->\n\n地連会を開く。\n⟦地連会⟧を閉じる。",
        "地連会を開く。<!-- kotobako-disable-line used-before-definition -->\n⟦地連会⟧を閉じる。",
        "<!-- kotobako-disable -->\n\n地連会を開く。\n\n<!-- kotobako-enable -->\n\n⟦地連会⟧を閉じる。",
        "<!-- kotobako-disable glossary, unused-definition -->\n\n⟦地連会⟧を開く。",
        "`<!-- kotobako-disable -->` と書く。⟦地連会⟧を開く。",
    ],
)
def test_a_comment_silences_a_rule(text):
    assert_flags("used-before-definition", f"{text}\n\n{DEFINITION}")


@pytest.mark.parametrize(("name", "opener"), [("a.tex", "%"), ("a.adoc", "//"), ("a.rst", "..")])
def test_each_markup_has_its_own_comment(name, opener):
    text = f"{opener} kotobako-disable-next-line\n\n地連会を開く。\n\n⟦地連会⟧を閉じる。\n\n{DEFINITION}"
    assert_flags("used-before-definition", text, name=name)


@pytest.mark.parametrize(
    "text",
    [
        "<!-- prh:disable -->\nサーバだ。\nサーバだ。\n\nサーバーだ。",
        "サーバだ。\n<!-- 悪い例 prh:disable -->\n\nサーバーだ。",
        "<!-- prh:disable -->\n\nサーバだ。\n\nサーバーだ。",
        "サーバだ。<!-- prh:disable -->\n\nサーバーだ。",
        "[//]: # (kotobako-disable)\n\nサーバだ。",
        "<!-- prh:disable:サーバ|良い -->\nサーバとGitHubだ。",
        "<!-- prh:disable:サ.バ -->\nサーバだ。",
        "`<!-- prh:disable -->` とサーバーだ。",
        "<!-- textlint-disable -->\n\nサーバだ。\n\n<!-- textlint-enable -->\n\nサーバーだ。",
        "<!-- textlint-disable ja-no-abusage, prh -- 製品名 -->\n\nサーバだ。",
        "<!--\ntextlint-disable prh\n-->\n\nサーバだ。\n\n<!-- textlint-enable prh -->\n\nサーバーだ。",
        "<!-- textlint-disable preset-ja/sentence-length -->\n\nサーバーだ。",
        "<!-- kotobako-disable -->\n<!-- textlint-disable -->\n<!-- textlint-enable -->\n\nサーバだ。",
        "<!-- kotobako-disable-next-line 製品名のため -->\nサーバだ。\nサーバーだ。",
        "<!-- kotobako-disable-next-line because it is a name -->\nサーバだ。",
        "<!-- kotobako-disable-next-line: a name -->\nサーバだ。",
        "<!-- kotobako-disable-next-line unused-definition -- see glossary -->\nサーバーだ。",
    ],
)
def test_comments_of_other_tools_and_comments_with_a_reason_protect_their_text(tmp_path, text):
    assert_fixes(tmp_path, {"a.md": text})


@pytest.mark.parametrize(
    ("words", "silenced"),
    [
        ("glosary", {"glossary"}),
        ("Glossary", {"glossary"}),
        ("glossaries", {"glossary"}),
        ("glosary 製品名のため", {"glossary"}),
        ("glosary because it is a name", {"glossary"}),
        ("glosary, unused_definitions", {"glossary", "unused-definition"}),
        ("glossary,inconsistant-speling -- a name", {"glossary", "inconsistent-spelling"}),
        ("legacy", set(RULES)),
        ("definition", set(RULES)),
        ("quoted, verbatim", set(RULES)),
        ("glossaries differ here", set(RULES)),
        ("Not in the glossary yet", set(RULES)),
        ("用語集にないため", set(RULES)),
    ],
)
def test_a_misspelt_rule_is_no_reason(words, silenced):
    text = f"<!-- kotobako-disable {words} -->\n本文"
    silences, span = Silences(Lines(text), RULES), Span(len(text) - 2, len(text))
    assert {rule for rule in RULES if silences.covers(rule, span)} == silenced
