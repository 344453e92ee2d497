import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kotobako.errors import InputError
from kotobako.text.document import LONGEST_DOCUMENT
from kotobako.text.lines import Lines
from kotobako.text.spans import Span
from kotobako.workspace import Workspace
from tests.writing import DEFINITION, loaded, opened, write

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")


def names(workspace):
    return sorted(
        p.relative_to(workspace.root).as_posix() for p in workspace.documents.snapshot.saved
    )


def test_ignored_excluded_hidden_and_reference_files_are_left_out(tmp_path):
    files = dict.fromkeys(
        [
            "a.MD",
            "build/b.md",
            "sub/c.txt",
            "sub/keep.txt",
            "old/d.md",
            ".venv/e.md",
            "node_modules/f.md",
            "refs/g.md",
            "h.py",
        ],
        "文。",
    )
    files |= {
        ".gitignore": "build/\n\\\n",
        "sub/.gitignore": "*.txt\n!keep.txt\n",
        "kotobako.toml": 'exclude = ["old"]\ncorpus = ["refs"]',
    }
    assert names(loaded(tmp_path, files)) == ["a.MD", "sub/keep.txt"]


def test_created_changed_and_deleted_files_are_followed(tmp_path):
    workspace = loaded(tmp_path, {"a.md": "文。"})
    assert not workspace.documents.load()
    write(tmp_path, {"a.md": DEFINITION, "b.md": "文。"})
    assert workspace.documents.load()
    assert [term.abbreviation for term in workspace.terms()] == ["地連会"]
    (tmp_path / "a.md").unlink()
    workspace.documents.load()
    assert (names(workspace), workspace.terms()) == (["b.md"], [])


def test_opening_and_saving_read_only_what_differs(tmp_path):
    text, path = "文を書く。\n\n" * 3000, tmp_path / "a.md"
    workspace = loaded(tmp_path, {"a.md": text})

    def passages(versions):
        return set(getattr(workspace.documents.snapshot, versions)[path].document.passages)

    first = passages("saved")
    workspace.documents.open(path, Lines(text + DEFINITION))
    assert len(first) > 5
    assert len(passages("opened") - first) == 1
    write(tmp_path, {"a.md": text + DEFINITION})
    workspace.documents.load()
    assert passages("saved") == passages("opened")


def test_a_file_that_is_not_open_answers_as_an_open_one(tmp_path):
    files = {
        "a.md": DEFINITION,
        "b.md": "**地連会**のサーバ。\n\n" + "サーバーと地連会。\n\n" * 500,
    }
    on_disk, in_editor = loaded(tmp_path, files), Workspace(tmp_path)
    for name, text in files.items():
        in_editor.documents.open(tmp_path / name, Lines(text))
    findings, terms, _ = answers = analysis_of(on_disk, tmp_path / "b.md")
    assert (len(findings), terms[0].uses) == (1, 501)
    assert answers == analysis_of(in_editor, tmp_path / "b.md")


def test_an_unreadable_file_is_named_and_skipped(tmp_path):
    workspace = loaded(tmp_path, {"a.md": "文。", "junk.txt": b"\x81\x00\xff\xfe\x81"})
    assert names(workspace) == ["a.md"]
    assert ["junk.txt" in str(error) for error in workspace.documents.snapshot.skipped] == [True]


@needs_links
def test_links_neither_loop_nor_lead_outside(tmp_path):
    write(tmp_path, {"secret.md": "秘密。", "root/a.md": "文。"})
    root = tmp_path / "root"
    for name, target in {
        "loop": root,
        "self.md": root / "self.md",
        "twin.md": root / "a.md",
        "out.md": tmp_path / "secret.md",
    }.items():
        (root / name).symlink_to(target)
    workspace = loaded(root, {})
    assert names(workspace) == ["a.md"]
    assert ["out.md" in str(error) for error in workspace.documents.snapshot.skipped] == [True]


def test_a_document_past_the_limit_is_refused():
    workspace, path, _ = opened("a" * (LONGEST_DOCUMENT + 1))
    with pytest.raises(InputError, match="limit"):
        workspace.check(path)
    assert workspace.explain(path, 0) is None


PIECES = [
    DEFINITION,
    "地連会",
    "サーバー",
    "サーバ",
    "を",
    "。",
    "\n",
    "\n\n",
    "```\n",
    "> ",
    "（",
    "<!--",
    "-->",
    "文を書く。\n\n" * 300,
]


def analysis_of(workspace, path):
    findings = [
        (each.rule, each.severity, each.location.span, dict(each.details))
        for each in workspace.check(path)
    ]
    return findings, workspace.terms(), workspace.documents.snapshot.project.counts.terms


@given(
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from(PIECES)), max_size=12)
)
def test_any_series_of_edits_equals_opening_the_final_text(edits):
    workspace, path, _ = opened("", "サーバーを使う。")
    lines = Lines("")
    for where, removed, piece in edits:
        start = int(where * len(lines.text))
        lines = lines.edited(Span(start, min(start + removed, len(lines.text))), piece)
        workspace.documents.open(path, lines)
        workspace.check(path)
    assert analysis_of(workspace, path) == analysis_of(*opened(lines.text, "サーバーを使う。")[:2])
