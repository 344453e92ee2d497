import pytest

from kotobako.errors import InputError
from kotobako.workspace import Span, Workspace
from tests.writing import write

CORPUS = "雨が影響を及ぼす。\nShe played a role.\n"


def selected(tmp_path, marked):
    """A workspace whose draft has a ‸ at its cursor, or two around its selection."""
    write(tmp_path, {"a.md": marked.replace("‸", ""), "b.txt": CORPUS})
    workspace = Workspace(tmp_path)
    workspace.documents.load()
    start = marked.index("‸")
    return workspace, tmp_path / "a.md", Span(start, max(marked.rindex("‸") - 1, start))


def reworded(tmp_path, marked):
    workspace, path, span = selected(tmp_path, marked)
    replacement = workspace.find_wordings((path, span)).wordings[0].replacement
    (location, text), source = (
        workspace.reword(*workspace.query_at(path, span, phrase=True).origin, replacement),
        path.read_text("utf-8"),
    )
    return source[: location.span.start] + text + source[location.span.end :]


@pytest.mark.parametrize("marked", ["前の文。次の‸文です。後。", "前の文。‸次の**文**です。後。"])
def test_a_cursor_stands_for_its_sentence(tmp_path, marked):
    workspace, path, span = selected(tmp_path, marked)
    assert workspace.query_at(path, span).text == "次の文です。"


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("円安が‸影響を与え‸ない。", "円安が影響を及ぼさない。"),
        ("円安が影‸響を与えている。", "円安が影響を及ぼしている。"),
        ("It ‸performs a role‸.", "It plays a role."),
        ("He has ‸done a role‸.", "He has played a role."),
        (
            "円安が‸[影響](https://example.org)を与えた‸。",
            "円安が[影響](https://example.org)を及ぼした。",
        ),
    ],
)
def test_a_phrase_is_replaced_with_its_inflection(tmp_path, marked, expected):
    assert reworded(tmp_path, marked) == expected


def test_code_is_not_reworded(tmp_path):
    with pytest.raises(InputError, match="was left as it is"):
        reworded(tmp_path, "円安が‸影響を`与える`‸。")
