import pytest

from tests.terminology.glossaries.reading import found, meanings, problems

FORBIDDEN = "推奨,禁止\nサーバー,サーバ\nユーザー,ユーザ\n記録,ログ\n京の都,京都\nPC,ＰＣ\nJavaScript,JS\n問い合わせ,問合せ、問い合せ\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "推奨表記,禁止表記,備考\n受付箱,窓口箱,改称\n"),
        ("a.csv", "社内用語集,,\n更新日,2027/1/2,\n\nNo.,誤,正,理由\n1,窓口箱,受付箱,改称\n"),
        ("a.TSV", "Term\tDo Not Use\tNOTES\r\n受付箱\t窓口箱\t改称\r\n"),
        ("a.csv", "社内で統一する表記,よくある間違い,禁止の理由\n受付箱,窓口箱,改称\n"),
        ("a.csv", "表記（正）;表記（誤）;説明\n受付箱;窓口箱;改称\n"),
        ("a.csv", "英語,日本語,ＮＧワード,コメント\ninbox,受付箱,窓口箱,改称\n"),
        (
            "a.md",
            "# 用語集\n\n| 版 | 日付 |\n|-|-|\n| 1 | 今日 |\n\n| 使う表記 | 使わない表記 | 備考 |\n|-|-|-|\n| **受付箱** | なし<br>`窓口箱` | 改称 |\n",
        ),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932"])
def test_a_column_of_forbidden_forms(load, name, text, encoding):
    glossary = load(name, text, encoding=encoding)
    [violation] = glossary.violations("窓口箱と受付箱はなし")
    assert (violation.span, violation.replacements, violation.note) == ((0, 3), ("受付箱",), "改称")
    assert violation.line == text.count("\n")
    assert glossary.prefers("受付箱")


@pytest.mark.parametrize(
    ("prose", "written"),
    [
        ("サーバーとサーバ", ["サーバ"]),
        ("ファイルサーバの各サーバ側", ["サーバ", "サーバ"]),
        ("オブザーバとサーバントとユーザビリティ", []),
        ("ブログにログインしてログを見る", ["ログ"]),
        ("東京都から京都へ", ["京都"]),
        ("JSONとJSと、ＪＳ", ["JS", "ＪＳ"]),
        ("ｻｰﾊﾞｰとｻｰﾊﾞとサーハ\u3099", ["ｻｰﾊﾞ", "サーハ\u3099"]),
        ("PCとＰＣ", ["ＰＣ"]),
        ("お問合せと問い合せを", ["問合せ", "問い合せ"]),
    ],
)
def test_forbidden_forms_are_whole_words_in_any_width(load, prose, written):
    assert [text for text, _ in found(load("a.csv", FORBIDDEN), prose)] == written


def test_a_form_may_have_several_replacements_or_none(load):
    assert found(load("a.csv", "誤,正\n箱,受付箱\n箱,回収箱\n棚,\n"), "箱と棚") == [
        ("箱", "受付箱", "回収箱"),
        ("棚",),
    ]
    assert found(load("a.csv", "禁止語\n棚\n"), "箱と棚") == [("棚",)]
    assert found(load("a.csv", "担当,禁止語\n総務,棚\n"), "箱と棚") == [("棚",)]


@pytest.mark.parametrize(
    "text",
    [
        "略語,正式名称\n夜配,夜間配送\n",
        "用語,略称\n夜間配送,夜配\n",
        "略語,意味\n夜配,夜間配送\n",
        "夜間配送,夜配\n",
        "夜配,夜間配送\n",
    ],
)
def test_abbreviations_are_known_from_both_sides(load, text):
    glossary = load("a.csv", text)
    assert meanings(glossary, "夜配") == [("LONG_FORM", "夜間配送")]
    assert meanings(glossary, "夜間配送") == [("ABBREVIATION", "夜配")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "glossary.txt",
            "# Glossary in tab-separated format -*- coding: utf-8 -*-\nsupply chain\t供給網、サプライチェーン\nsource\t原文\n",
        ),
        ("a.csv", "English,Japanese\nsupply chain,供給網、サプライチェーン\n"),
    ],
)
def test_translations_feed_hover_only(load, name, text):
    glossary = load(name, text)
    assert meanings(glossary, "supply chain") == [
        ("TRANSLATION", "供給網"),
        ("TRANSLATION", "サプライチェーン"),
    ]
    assert meanings(glossary, "供給網") == [("TRANSLATION", "supply chain")]
    assert found(glossary, "supply chain") == [] and not glossary.prefers("供給網")


def test_a_term_that_is_only_explained(load):
    [meaning] = load("a.md", "|用語|説明|\n|-|-|\n|受付箱|申請を入れる箱|\n").meanings("受付箱")
    assert (meaning.text, meaning.note) == ("受付箱", "申請を入れる箱")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "窓口箱 受付箱\n", "no columns"),
        ("a.md", "# 用語集\n", "no table"),
        pytest.param("a.csv", "誤,正\n" + "箱" * 201 + ",棚\n", "200 characters", id="long"),
    ],
)
def test_what_cannot_be_read_is_named(load, name, text, cause):
    [(_, _, message)] = problems(load(name, text))
    assert cause in message
