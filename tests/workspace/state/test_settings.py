from pathlib import Path

import pytest

from kotobako.errors import InputError
from tests.writing import DEFINITION, loaded, write

EARLY = f"地連会を開く。\n\n{DEFINITION}"


def levels(root, toml, **options):
    workspace = loaded(root, {"a.md": EARLY, "kotobako.toml": toml}, **options)
    return [finding.severity for finding in workspace.check(root / "a.md")]


@pytest.mark.parametrize(
    ("toml", "expected"),
    [
        ("", ["warning"]),
        ('[rules]\nused-before-definition = "error"', ["error"]),
        ('[rules]\nused-before-definition = "OFF"', []),
        ('ignore = ["地連会"]', []),
        ('ignore = "地連会"', []),
        ('# 設定\r\nIgnore = ["地連会"]\r\n'.encode("cp932"), []),
        ('ignore = ["地連会"]'.encode("utf-8-sig"), []),
    ],
)
def test_the_file_sets_levels_and_ignores_terms(tmp_path, toml, expected):
    assert levels(tmp_path, toml) == expected


@pytest.mark.parametrize(
    ("toml", "line", "cause"),
    [
        ('language = "ja"\nguesses = "often"', 2, "likely, always, never"),
        ('\n\ncorpse = ["a"]', 3, "corpus"),
        ('[rules]\nglossary = "off"\nglosary = "off"', 3, "glosary"),
        ("exclude = [1]", 1, "strings"),
        ("language = 'ja'\nignore = [「語」]", 2, "TOML"),
    ],
)
def test_a_mistake_names_its_line_and_stops_nothing(tmp_path, toml, line, cause):
    workspace = loaded(tmp_path, {"a.md": EARLY, "kotobako.toml": toml})
    [problem] = workspace.problems
    assert f"kotobako.toml:{line}: " in str(problem)
    assert cause in str(problem)
    assert len(workspace.check(tmp_path / "a.md")) == 1


def test_flags_win_over_the_file_and_the_file_over_the_editor(tmp_path):
    files = {"kotobako.toml": 'language = "en"\nguesses = "never"\ncorpus = ["b"]'}
    editor = {"language": "ja", "corpus": ["a"]}
    settings = loaded(tmp_path, files, editor=editor, flags={"guesses": "always"}).settings
    assert (settings.language, settings.guesses) == ("en", "always")
    assert settings.corpus == (tmp_path / "a", tmp_path / "b")


def test_a_repository_cannot_name_a_path_outside_itself(tmp_path):
    write(tmp_path, {"secret/a.txt": "暗証番号を変える。"})
    root, files = tmp_path / "clone", {"kotobako.toml": 'corpus = ["../secret"]'}
    with pytest.raises(InputError, match="to allow it"):
        loaded(root, files).find_similar("暗証番号")
    allowed = loaded(root, files, editor={"corpus": [str(tmp_path / "secret")]})
    assert [each.text for each in allowed.find_similar("暗証番号")] == ["暗証番号を変える。"]


# Every key of release 0.2.0, with `ignore` as its quick fix wrote it.
RELEASED = """\
corpus = ["references", "papers/**/*.pdf"]
Glossaries = ".config\\\\terms.csv"
exclude = ["archive/", "*.draft.md"]
vectors = "vectors.bin"
guesses = "always"
language = "en"
ignore = ["経産省", "地連会"]

[rules]
unused-definition = "off"
glossary = "error"
"""


def test_the_settings_of_the_last_release_open_whole(tmp_path):
    model = Path(__file__).parents[2] / "abbreviations/model-0.2.0.npz"
    files = {
        "kotobako.toml": 'model = "own.npz"\n' + RELEASED,
        "own.npz": model.read_bytes(),
        ".config/terms.csv": "誤,正\nサーバ,サーバー\n",
        "a.md": EARLY + "サーバを止める。",
        "b.draft.md": "下書き。",
    }
    workspace = loaded(tmp_path, files)
    settings = workspace.settings
    assert workspace.problems == ()
    assert settings.corpus == (tmp_path / "references", tmp_path / "papers/**/*.pdf")
    assert (settings.vectors, settings.model) == (tmp_path / "vectors.bin", tmp_path / "own.npz")
    assert (settings.guesses, settings.language) == ("always", "en")
    [finding] = workspace.check_all(list(workspace.documents.snapshot.saved))
    assert (finding.rule, finding.severity) == ("glossary", "error")
