import pytest

from tests.writing import DEFINITION, assert_flags, findings

RULE = "used-before-definition"


@pytest.mark.parametrize(
    "text",
    [
        f"⟦地連会⟧の日程と⟦地連会⟧の議題。\n\n{DEFINITION}地連会は毎月開く。",
        "⟦YHCS⟧に伝える。YHCSが手配する。\n\n夜間配送調整室（YHCS）を置く。",
        "⟦推進会議⟧の日程。\n\n地域連携推進会議（以下「推進会議」という。）を置く。",
        "YHCSに伝える。夜間配送調整室（YHCS）が手配する。",
        "「YHCS」をご存じだろうか。\n\n夜間配送調整室（YHCS）を置く。",
        "[YHCS](#yhcs)に伝える。\n\n夜間配送調整室（YHCS）を置く。",
        "⟦美化会議⟧室に集まる。\n\n河川美化推進会議（以下「美化会議」という。）を置く。",
        "# 用語集\n\n## 荷札\n\nYHCSが貼る。\n\n## 配送\n\n夜間配送調整室（YHCS）が担う。",
        "YHCS[^1]に伝える。\n\n[^1]: 社内では夜間配送調整室（YHCS）が担う。",
        "YHCSという部署がある。\n\n夜間配送調整室（YHCS）を置く。",
        "地域連携（地連）の話。\n\n地域連携（以下「地連」という。）を進める。",
        "Aoba. The YHCS Handbook, 2020.\n\n夜間配送調整室（YHCS）を置く。",
        f"# 地連会について\n\n{DEFINITION}",
        f"> 地連会は必要だ。\n\n{DEFINITION}",
        f"`地連会` は設定名だ。\n\n{DEFINITION}",
        "地域連携推進会議の話。\n\n地域連携推進会議（以下「推進会議」という。）を置く。",
        "法に従う。\n\n地域連携推進法（以下「法」という。）による。",
        "URLを開く。\n\nUniform Resource Locator（URL）は住所だ。",
        "表計室の目的。\n\n「表計室」とは、表示の計画を立てる部署をいう。",
    ],
)
def test_flags(text):
    assert_flags(RULE, text)


FAR = "\n\n" + "荷物を運ぶ。" * 100


@pytest.mark.parametrize(
    ("before", "other_file", "severity"),
    [
        ("YHCSに伝える。" + FAR, "", "warning"),
        ("YHCSに伝える。", "", "info"),
        ("YHCSに伝える。" * 5 + FAR, "", "info"),
        ("YHCSに伝える。" + FAR, "YHCSが担う。" * 5, "info"),
    ],
    ids=["far", "in sight", "habitual here", "habitual elsewhere"],
)
def test_a_pair_in_parentheses_may_only_be_a_reminder(before, other_file, severity):
    [finding] = findings(RULE, f"{before}\n\n夜間配送調整室（YHCS）が手配する。", other_file)
    assert finding.severity == severity


def test_offers_the_definition_and_points_at_it():
    [finding] = findings(RULE, f"地連会の日程。\n\n{DEFINITION}")
    assert finding.definition == "地域連携推進会議（以下「地連会」という。）"
    assert finding.related.line == 3
