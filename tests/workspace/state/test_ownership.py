import os
from pathlib import Path
from unicodedata import normalize

import pytest

from kotobako.errors import InputError
from kotobako.workspace import Workspace
from kotobako.workspace.state.exclusions import Exclusions
from tests.writing import loaded, write

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
PRH = "version: 1\nrules:\n  - expected: サーバー\n    pattern: サーバ\n"
TEXT = "サーバを止める。"


def is_rewritten(root, name):
    workspace = Workspace(root)
    for path in workspace.documents.add([root / name]):
        workspace.fix(path)
    return "サーバーを止める" in (root / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("refs/a.md", {"kotobako.toml": 'corpus = ["refs"]'}),
        ("x/refs/a.md", {"kotobako.toml": 'corpus = ["**/refs/*.md"]'}),
        (normalize("NFD", "ガイド/a.md"), {"kotobako.toml": 'corpus = ["ガイド"]'}),
        (normalize("NFD", "ガイド/a.md"), {"kotobako.toml": 'exclude = ["ガイド/"]'}),
        ("ガイド/a.md", {"kotobako.toml": normalize("NFD", 'exclude = ["ガイド/"]')}),
        ("build/deep/a.md", {".gitignore": "build/"}),
        ("node_modules/x/a.md", {}),
        ("lib/a.md", {".git/HEAD": "", "lib/.git": ""}),
        ("sub/old/a.md", {"sub/kotobako.toml": 'exclude = ["old"]'}),
        ("sub/refs/a.md", {"sub/kotobako.toml": 'corpus = ["refs"]'}),
        ("sub/a.md", {"sub/kotobako.toml": 'ignore = ["サーバ"]'}),
        ("sub/a.md", {"sub/kotobako.toml": "exclude = ["}),
        ("a/b/c.md", {"a/kotobako.toml": "", "a/b/kotobako.toml": 'exclude = ["c.md"]'}),
        ("../outside.md", {}),
    ],
)
def test_another_s_file_is_not_rewritten_even_when_named(tmp_path, name, others):
    write(tmp_path / "root", {"prh.yml": PRH, "own.md": TEXT, name: TEXT, **others})
    assert not is_rewritten(tmp_path / "root", name)
    assert is_rewritten(tmp_path / "root", "own.md")


@pytest.mark.parametrize(
    "others", [{"kotobako.toml": 'corpus = ["."]'}, {"sub/kotobako.toml": 'exclude = ["old"]'}]
)
def test_one_s_own_file_is_rewritten(tmp_path, others):
    write(tmp_path, {"prh.yml": PRH, "sub/a.md": TEXT, **others})
    assert is_rewritten(tmp_path, "sub/a.md")


@needs_links
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_glossary_is_not_rewritten_through_a_link(tmp_path, link):
    table = f"{TEXT}\n\n| 誤 | 正 |\n|---|---|\n| サーバ | サーバー |\n"
    write(tmp_path, {"用語.md": table, "kotobako.toml": 'glossaries = ["link.md"]'})
    link(tmp_path / "link.md", tmp_path / "用語.md")
    assert not is_rewritten(tmp_path, "用語.md")


@needs_links
def test_a_deep_glob_survives_links_that_loop(tmp_path):
    write(tmp_path, {"refs/x/a.txt": "猫が走る。", "kotobako.toml": 'corpus = ["refs/**/*.txt"]'})
    for name in ("one", "two", "three"):
        (tmp_path / "refs/x" / name).symlink_to(tmp_path / "refs")
    [found] = loaded(tmp_path, {}).find_similar("猫")
    assert len(found.places) == 1


@pytest.mark.parametrize("source", [".env", ".*", ".secret", "**/.secret/*"])
def test_settings_cannot_make_hidden_files_searchable(tmp_path, source):
    files = {
        ".env": "鍵は猫だ。",
        ".secret/a.txt": "鍵は猫だ。",
        "kotobako.toml": f'corpus = ["{source}"]',
    }
    with pytest.raises(InputError):
        loaded(tmp_path, files).find_similar("猫")
    named = Workspace(tmp_path, flags={"corpus": [tmp_path / ".secret"]})
    assert named.find_similar("猫")[0].text == "鍵は猫だ。"


@needs_links
def test_a_link_cannot_make_a_hidden_file_searchable(tmp_path):
    write(tmp_path, {".env": "鍵は猫だ。", "a.md": "猫が走る。"})
    (tmp_path / "b.txt").symlink_to(tmp_path / ".env")
    assert [each.text for each in loaded(tmp_path, {}).find_similar("猫")] == ["猫が走る。"]


def test_exclusions_hold_at_the_root_of_a_drive(tmp_path):
    root = Path(tmp_path.anchor)
    exclusions = Exclusions.of(root, "/old/")
    assert (exclusions.cover(root / "old/a.md"), exclusions.cover(root / "a.md")) == (True, False)
