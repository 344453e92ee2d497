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
