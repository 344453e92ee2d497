import pytest
from hypothesis import given
from hypothesis import strategies as st

from kotobako.terminology.glossaries import load_glossaries
from tests.terminology.glossaries.invariants import FRAGMENTS, check_glossary
from tests.terminology.glossaries.reading import found, problems


def test_a_bad_file_leaves_the_others_working(tmp_path):
    (tmp_path / "good.CSV").write_text("正,誤\n受付箱,窓口箱\n", encoding="utf-8")
    (tmp_path / "terms.xlsx").write_bytes(b"PK")
    (tmp_path / "folder.yml").mkdir()
    paths = [tmp_path / name for name in ("missing.yml", "terms.xlsx", "folder.yml", "good.CSV")]
    glossary = load_glossaries(paths, lambda _: True)
    assert [name for name, _, _ in problems(glossary)] == [
        "missing.yml",
        "terms.xlsx",
        "folder.yml",
    ]
    assert found(glossary, "窓口箱に入れる") == [("窓口箱", "受付箱")]
    assert glossary.files == tuple(paths)


@pytest.mark.parametrize(
    ("rules", "fixed"),
    [
        ("{expected: 棚, pattern: 箱}, {expected: 台, pattern: 棚}", ["箱", "刷"]),
        ("{expected: 棚, pattern: 箱}, {expected: 箱, pattern: 棚}", ["刷"]),
        ("{expected: 箱箱の, pattern: 箱と}, {expected: 箱と, pattern: 箱の}", ["刷"]),
    ],
)
def test_only_fixes_that_come_to_rest_are_offered(load, rules, fixed):
    glossary = load("prh.yml", f"rules: [{rules}, {{expected: 版, pattern: 刷}}]")
    assert [fix.span.of("箱と刷") for fix in glossary.fixes("箱と刷")] == fixed


def test_a_glossary_with_decomposed_kana_suggests_composed_ones(load):
    assert found(load("a.csv", "正,誤\nサーハ\u3099ー,サーハ\u3099\n"), "サーバ") == [
        ("サーバ", "サーバー")
    ]


def test_no_glossary_says_nothing():
    glossary = load_glossaries([], lambda _: True)
    assert (glossary.violations("窓口箱"), glossary.meanings("窓口箱")) == ((), ())


@pytest.mark.parametrize("suffix", FRAGMENTS)
@given(data=st.data())
def test_any_file_loads(suffix, data):
    check_glossary(
        suffix, "".join(data.draw(st.lists(st.sampled_from(FRAGMENTS[suffix]), max_size=30)))
    )
