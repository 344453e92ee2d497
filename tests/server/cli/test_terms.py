from tests.server.cli.running import run
from tests.writing import DEFINITION, write


def test_uses_are_counted_across_files(tmp_path):
    write(tmp_path, {"a.md": f"# 規程\n\n{DEFINITION}地連会を開く。", "b.md": "地連会を閉じる。"})
    assert run(tmp_path, "terms", ".", "--format", "json").records == [
        {
            "abbreviation": "地連会",
            "long_form": "地域連携推進会議",
            "path": "a.md",
            "line": 3,
            "uses": 2,
        }
    ]
    assert (
        run(tmp_path, "terms", ".").out.splitlines()[2]
        == "| 地連会 | 地域連携推進会議 | a.md:3 | 2 |"
    )


def test_a_cell_is_no_formula(tmp_path):
    write(tmp_path, {"=1+1.txt": "合計欄（以下「=SUM」という。）を置く。"})
    row = run(tmp_path, "terms", ".", "--format", "tsv").out.splitlines()[1]
    assert row.split("\t")[:3] == ["'=SUM", "合計欄", "'=1+1.txt"]


def test_the_table_has_one_row_for_a_meaning(tmp_path):
    write(tmp_path, {"a.md": DEFINITION, "b.md": f"{DEFINITION}地連会を開く。"})
    rows = run(tmp_path, "terms", ".").out.splitlines()[2:]
    assert rows == ["| 地連会 | 地域連携推進会議 | a.md:1, b.md:1 | 1 |"]


def table(root, text):
    write(root, {"a.md": text})
    return [row.split(" | ")[:2] for row in run(root, "terms", ".").out.splitlines()[2:]]


def test_one_row_has_the_japanese_and_the_english(tmp_path):
    text = "多要素認証（MFA）を使う。\n\nMFA（Multi-Factor Authentication）は安全だ。MFAを選ぶ。"
    write(tmp_path, {"a.md": text})
    [row] = run(tmp_path, "terms", ".").out.replace("\\", "").splitlines()[2:]
    assert row == "| MFA | 多要素認証（Multi-Factor Authentication） | a.md:1, a.md:3 | 1 |"
    assert len(run(tmp_path, "terms", ".", "--format", "json").records) == 2


def test_rows_are_in_dictionary_order(tmp_path):
    names = {
        "API": "申請受付口", "eKYC": "本人確認", "ZQ": "在庫待ち", "アプリ": "携帯用ソフト",
        "委員会": "評価委員会", "カード": "会員証", "外部者": "社員でない者", "カナ名": "読み仮名",
        "地連会": "地域連携推進会議", "夜配室": "夜間配送調整室", "輸送課": "陸上輸送管理課",
    }  # fmt: skip
    text = "".join(f"{names[label]}（以下「{label}」という。）\n\n" for label in sorted(names))
    assert [label[2:] for label, _ in table(tmp_path, text)] == list(names)
