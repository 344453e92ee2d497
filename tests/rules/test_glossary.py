import pytest

from tests.writing import assert_flags, findings


@pytest.fixture
def glossaries(tmp_path):
    path = tmp_path / "prh.yml"
    path.write_text("version: 1\nrules:\n  - expected: 受付箱\n    pattern: 窓口箱\n", "utf-8")
    return [path]


@pytest.mark.parametrize(
    "text", ["⟦窓口箱⟧に入れる。", "`窓口箱` に入れる。", "> 窓口箱に入れる。"]
)
def test_flags(text, glossaries):
    assert_flags("glossary", text, glossaries=glossaries)


def test_no_replacement_is_offered_across_markup(glossaries):
    [finding] = findings("glossary", "窓口**箱**に入れる。", glossaries=glossaries)
    assert (finding.replacements, finding.fixes) == (("受付箱",), ())
