import pytest

from tests.server.cli.running import run
from tests.writing import write

PRH = "version: 1\nrules:\n  - expected: 受付箱\n    pattern: 窓口箱\n"
OLD = "書類は窓口箱に入れる。\n\n鍵も窓口箱へ返す。\n"
FORMAT_1 = """\
{"kotobako_baseline": 1}
{"path": "a.md", "rule": "glossary", "text": "窓口箱", "before": "書類は", "after": "に入れる。"}
{"path": "a.md", "rule": "glossary", "text": "窓口箱", "before": "鍵も", "after": "へ返す。"}
"""


@pytest.fixture
def root(tmp_path):
    write(tmp_path, {"prh.yml": PRH, "a.md": OLD, "known.jsonl": FORMAT_1})
    return tmp_path


def new_lines(root, folder="."):
    baseline = root / "known.jsonl"
    outcome = run(root / folder, "check", root, "--baseline", baseline, "--format", "json")
    assert outcome.status == bool(outcome.records)
    return [record["line"] for record in outcome.records]


def test_a_baseline_is_sorted_lines_without_positions(root):
    assert run(root, "check", ".", "--write-baseline", "new.jsonl").status == 0
    assert (root / "new.jsonl").read_text("utf-8") == FORMAT_1


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("# 題\n\n前置き。" + OLD.replace("\n", "\r\n"), []),
        (OLD.replace("書類は", "申請書は"), []),
        ("窓口箱を増やす。\n\n" + OLD, [1]),
        (OLD + "\n鍵も窓口箱へ返す。\n", [5]),
        (OLD.replace("鍵も窓口箱へ返す", "新しい窓口箱を置く"), [3]),
    ],
)
def test_only_new_findings_are_reported(root, text, lines):
    write(root, {"a.md": text})
    assert new_lines(root) == lines


def test_it_holds_after_a_rename_from_another_folder_and_as_windows_saves_it(root):
    write(
        root, {"docs/b.md": OLD, "known.jsonl": FORMAT_1.replace("\n", "\r\n").encode("utf-8-sig")}
    )
    assert new_lines(root, "docs") == [1, 3]
    (root / "a.md").unlink()
    assert new_lines(root, "docs") == []


def test_recording_one_file_keeps_the_others(root):
    write(root, {"b.md": "窓口箱を置く。"})
    run(root, "check", "b.md", "--write-baseline", "known.jsonl")
    assert new_lines(root) == []


def test_another_file_is_never_overwritten(root):
    assert run(root, "check", ".", "--write-baseline", "a.md").status == 2
    assert (root / "a.md").read_text("utf-8") == OLD


def test_an_unfinished_merge_is_named(root):
    write(root, {"known.jsonl": FORMAT_1 + "=======\n"})
    status, _, err = run(root, "check", ".", "--baseline", "known.jsonl")
    assert (status, "known.jsonl:4" in err) == (2, True)
