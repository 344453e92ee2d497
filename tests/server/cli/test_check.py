from tests.server.cli.running import run
from tests.writing import DEFINITION, write

EARLY = f"𠮷田は地連会へ。\n\n{DEFINITION}"
THREE = "サーバーを建てる。サーバーを止める。サーバーを消す。"
PRH = "version: 1\nrules:\n  - expected: 受付箱\n    pattern: 窓口箱\n"


def test_the_source_line_is_underlined(tmp_path):
    write(tmp_path, {"a.md": EARLY})
    status, out, _ = run(tmp_path, "check", "a.md", "--language", "en")
    assert status == 1
    assert out.splitlines()[:3] == [
        'a.md:1:4: warning: "地連会" is used before line 3 defines it as "地域連携推進会議". [used-before-definition]',
        "    𠮷田は地連会へ。",
        "          ^^^^^^",
    ]


def test_json_counts_code_points_from_one(tmp_path):
    write(tmp_path, {"a.md": EARLY})
    [record] = run(tmp_path, "check", ".", "--format", "json").records
    place = [record[key] for key in ("path", "line", "column", "end_line", "end_column")]
    assert (place, record["severity"]) == (["a.md", 1, 4, 1, 7], "warning")


def test_sarif(tmp_path):
    write(tmp_path, {"案 1.md": EARLY})
    [log] = run(tmp_path, "check", ".", "--format", "sarif").records
    [result] = log["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]
    assert (place["artifactLocation"]["uri"], place["region"]["startColumn"]) == (
        "%E6%A1%88%201.md",
        4,
    )


def test_a_github_annotation_stays_one_command(tmp_path):
    write(
        tmp_path,
        {"a,b%.md": "窓口箱", "prh.yml": PRH + '    prh: "100%\\n::error::罠"\n', ".git": ""},
    )
    [line] = run(tmp_path, "check", ".", "--format", "github").out.splitlines()
    assert line.startswith(
        "::warning file=a%2Cb%25.md,line=1,endLine=1,title=glossary,col=1,endColumn=3::"
    )
    assert "100%25" in line


def test_controls_do_not_reach_the_terminal(tmp_path):
    write(tmp_path, {"a.txt": f"\x1b[2J\u202e地連会へ。\n{DEFINITION}"})
    out = run(tmp_path, "check", "a.txt").out
    assert "\ufffd[2J\ufffd地連会" in out


def test_one_file_is_checked_within_its_whole_workspace(tmp_path):
    write(tmp_path, {"docs/a.md": "サーバを直す。", "b.md": THREE})
    assert run(tmp_path / "docs", "check", "a.md").status == 0
    write(tmp_path, {"kotobako.toml": ""})
    assert run(tmp_path / "docs", "check", "a.md").status == 1


def test_hints_do_not_fail_and_excluded_files_are_passed_over(tmp_path):
    write(tmp_path, {"a.md": DEFINITION, "old/b.md": EARLY, "kotobako.toml": 'exclude = ["old/"]'})
    outcome = run(tmp_path, "check", "a.md", "old/b.md", "--format", "json")
    assert (outcome.status, [each["severity"] for each in outcome.records]) == (0, ["hint"])


def test_fix_then_reports_what_is_left(tmp_path):
    write(tmp_path, {"a.md": "窓口箱に入れる。", "prh.yml": PRH, ".git": ""})
    assert run(tmp_path, "check", "--fix", "a.md").status == 0
    assert (tmp_path / "a.md").read_text("utf-8") == "受付箱に入れる。"


def test_nothing_is_fixed_while_the_settings_are_broken(tmp_path):
    write(tmp_path, {"old/a.md": "窓口箱", "prh.yml": PRH, "kotobako.toml": 'exclude = ["old"'})
    assert "kotobako.toml:1" in run(tmp_path, "check", "--fix", ".").err
    assert (tmp_path / "old/a.md").read_text("utf-8") == "窓口箱"


def test_a_mistake_in_a_glossary_is_named_and_the_rest_works(tmp_path):
    write(
        tmp_path,
        {"a.md": "窓口箱", "prh.yml": PRH + "  - expected: 語\n    pattern: /(/\n", ".git": ""},
    )
    outcome = run(tmp_path, "check", ".", "--format", "json")
    assert (len(outcome.records), outcome.err.count("prh.yml:")) == (1, 1)


def test_an_unreadable_file_is_skipped_in_a_folder_and_refused_alone(tmp_path):
    write(tmp_path, {"a.md": "文。", "junk.txt": b"\x81\x00\xff\xfe\x81"})
    in_folder, alone = run(tmp_path, "check", "."), run(tmp_path, "check", "junk.txt")
    assert (in_folder.status, alone.status) == (0, 2)
    assert "junk.txt" in in_folder.err
