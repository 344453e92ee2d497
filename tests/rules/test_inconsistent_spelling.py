import pytest

from tests.writing import assert_flags, findings, loaded

RULE = "inconsistent-spelling"
THREE = "サーバーを建てる。サーバーを止める。サーバーを消す。"


@pytest.mark.parametrize(
    "text",
    [
        f"{THREE}⟦サーバ⟧を直す。",
        "問い合わせを受ける。問い合わせに答える。⟦問合せ⟧を残す。",
        f"{THREE}「サーバ設定」を押し、「⟦サーバ⟧を止める」と言う。",
        "取扱いを定め、取扱事業者が取り扱う。",
        "表にカラムを足し、コラムを読む。",
        f"{THREE}\n\n> サーバを直す。",
        f"{THREE}[はじめてのサーバ構築と運用の手引き](https://example.com/)と[⟦サーバ⟧の一覧](https://example.com/)を見る。",
    ],
)
def test_flags(text):
    assert_flags(RULE, text)


def test_the_majority_of_the_workspace_wins():
    [finding] = findings(RULE, "サーバを直す。", THREE)
    assert (finding.severity, finding.replacements) == ("warning", ("サーバー",))
    assert (finding.details["count"], finding.details["preferred_count"]) == (1, 3)


def test_a_near_tie_is_only_information():
    assert {each.severity for each in findings(RULE, "サーバとサーバ。", THREE)} == {"info"}


def test_the_glossary_outvotes_the_majority(tmp_path):
    prh = "version: 1\nrules:\n  - expected: サーバ\n    pattern: サーバー\n"
    workspace = loaded(tmp_path, {"a.md": "サーバを直す。", "b.md": THREE, "prh.yml": prh})
    assert workspace.check(tmp_path / "a.md") == []
    assert [each.rule for each in workspace.check(tmp_path / "b.md")] == ["glossary"] * 3


def test_a_quoted_reference_link_cites_a_title():
    own = "ブラウザを開く。ブラウザを閉じる。"
    assert_flags(RULE, own + "「[ブラウザーの開発者ツールとは][]」を見る。")
    assert_flags(RULE, own + "[⟦ブラウザー⟧の開発者ツールを開く][]とよい。")
