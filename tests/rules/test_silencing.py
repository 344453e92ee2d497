import pytest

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
