import pytest

from kotobako.edits.skeleton import applied
from kotobako.errors import InputError
from tests.writing import DEFINITION, loaded

AI = "人工知能（以下「AI」という。）を使う。"
TOKYO = "東京大学（以下「東大」という。）に通う。"


def rename(root, definition, label, name="新名", **others):
    files = {f"{stem}.md": text for stem, text in others.items()}
    workspace = loaded(root, {"a.md": definition, **files})
    return workspace.rename(workspace.target_at(root / "a.md", definition.index(label)), name)


def marked(text, rewrite, name):
    """A file's text with sure edits as ○, and doubtful ones as ？."""
    edits = [(each, "○") for each in rewrite] + [(each, "？") for each, _ in rewrite.doubtful]
    mine = [(edit.location.span, mark) for edit, mark in edits if edit.location.path.name == name]
    return applied(text, sorted(mine))


@pytest.mark.parametrize(
    ("definition", "label", "expected"),
    [
        (AI, "AI", "○は速い。○の活用と○技術と○化。「○」と書く。"),
        (AI, "AI", "Azure ？ Searchと？ Studioと？-OCRと生成？と？学会と？推進室を試す。"),
        (AI, "AI", "本を読む。\n\n> ？は道具である。\n\n「？は道具だ」と『？の未来』にある。"),
        (AI, "AI", "本を読む。\n\nWe use ？, and so do they.\n\n# ○"),
        (TOKYO, "東大", "○に入る。○生と？前駅と？病院と？路を見る。"),
        (DEFINITION, "地連会", "臨時○と○規則と第3回○と各○を見る。"),
        (DEFINITION, "地連会", "<!-- prh:disable -->\n？を開く。\n\n○を開く。"),
        (DEFINITION, "地連会", "The ？ meets monthly.\n\n○事務局と○ FAQを見る。"),
    ],
)
def test_a_match_that_may_be_no_use_needs_confirmation(tmp_path, definition, label, expected):
    text = expected.replace("○", label).replace("？", label)
    rewrite = rename(tmp_path, definition + "\n\n" + text, label)
    assert marked(definition + "\n\n" + text, rewrite, "a.md").endswith(expected)


def test_a_coined_label_is_renamed_in_every_file(tmp_path):
    definition, other = (
        "河川美化推進会議（以下「美化会議」という。）を置く。",
        "昨日の美化会議では決めた。",
    )
    rewrite = rename(tmp_path, definition, "美化会議", b=other)
    assert marked(other, rewrite, "b.md") == "昨日の○では決めた。"


def test_what_the_gate_leaves_is_reported(tmp_path):
    other = "# 地連会\n\n[上](#地連会)と地連会規則.pdfを見る。"
    rewrite = rename(tmp_path, DEFINITION, "地連会", b=other)
    assert [(each.path.name, each.line) for each in rewrite.left] == [("b.md", 1), ("b.md", 3)]
    assert [edit.location.path.name for edit in rewrite] == ["a.md"]


def test_other_files_that_use_a_local_label_are_reported(tmp_path):
    rewrite = rename(
        tmp_path, "株式会社山田（以下「会社」という。）は売る。", "会社」", b="会社は買う。"
    )
    assert [each.path.name for each in rewrite.left] == ["b.md"]


def test_a_name_that_another_file_defines_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"b\.md already defines AI"):
        rename(tmp_path, DEFINITION, "地連会", "AI", b=AI)


def test_labels_that_stay_in_their_files_may_be_alike(tmp_path):
    contract = "株式会社山田（以下「{}」という。）は売る。".format
    assert rename(tmp_path, contract("甲"), "甲", "乙", b=contract("乙"))


def test_a_name_that_is_markup_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be changed"):
        rename(tmp_path, DEFINITION, "地連会", "*会*")


def test_a_file_in_english_needs_confirmation(tmp_path):
    rewrite = rename(tmp_path, AI, "AI", b="# AI")
    assert marked("# AI", rewrite, "b.md") == "# ？"
