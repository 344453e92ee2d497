"""`--fix` on small workspaces, each written as it should be afterwards."""

from tests.writing import loaded

PRH = """version: 1
rules:
  - {expected: サーバー, pattern: /サーバ(?!ー)/}
  - {expected: GitHub}
  - {expected: モジュール, pattern: module}
"""


def unfixed(text):
    return text.replace("サーバー", "サーバ").replace("GitHub", "github")


def fixed(root, files, prh=PRH):
    workspace = loaded(root, {**files, "prh.yml": prh})
    workspace.documents.add([root / name for name in files])
    for name in files:
        workspace.fix(root / name)
    return {name: (root / name).read_bytes().decode() for name in files}


def assert_fixes(root, expected):
    """サーバー and GitHub stand where a fix is wanted, and サーバ and github where it would harm."""
    assert fixed(root, {name: unfixed(text) for name, text in expected.items()}) == expected
