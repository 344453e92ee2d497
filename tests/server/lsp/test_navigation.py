import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.writing import DEFINITION

FILES = {
    "rules.md": DEFINITION,
    "minutes.md": "地連会と `地連会`。",
    "other.md": "地方連絡会（以下「地連会」という。）を置く。地連会を開く。",
}
TEXT = f"{DEFINITION}‸地連会を開く。"


def names(locations):
    return [location.uri.rpartition("/")[2] for location in locations]


async def test_definition(start):
    editor = await start({"rules.md": DEFINITION})
    params = types.DefinitionParams(**editor.open("地連会‸を開く。"))
    found = await editor.client.text_document_definition_async(params)
    assert list(found) == [
        types.Location(editor.uri("rules.md"), editor.range(DEFINITION, "地連会"))
    ]


async def test_references_leave_out_code_and_other_meanings(start):
    editor = await start(FILES)
    params = types.ReferenceParams(types.ReferenceContext(False), **editor.open(TEXT))
    assert names(await editor.client.text_document_references_async(params)) == [
        "a.md",
        "minutes.md",
    ]


async def test_rename_reaches_definitions_and_uses(start):
    editor = await start(FILES)
    edit = await editor.client.text_document_rename_async(
        types.RenameParams(new_name="連携会", **editor.open(TEXT))
    )
    assert names(change.text_document for change in edit.document_changes) == [
        "a.md",
        "minutes.md",
        "rules.md",
    ]
    assert [len(change.edits) for change in edit.document_changes] == [2, 1, 1]


async def renamed(editor, text, name="連携会"):
    params = types.RenameParams(new_name=name, **editor.open(text))
    return await editor.client.text_document_rename_async(params)


async def test_rename_skips_a_closed_shift_jis_file_and_says_so(start):
    editor = await start({"old.txt": "地連会を開く。".encode("cp932")})
    edit = await renamed(editor, TEXT)
    assert names(change.text_document for change in edit.document_changes) == ["a.md"]
    assert "old.txt:1" in editor.client.messages[0].message


async def test_rename_asks_about_a_quotation(start):
    edit = await renamed(await start(), f"{TEXT}\n\n> 地連会は古い。")
    *sure, doubtful = edit.document_changes[0].edits
    assert len(sure) == 2 and not any(hasattr(each, "annotation_id") for each in sure)
    assert edit.change_annotations[doubtful.annotation_id].needs_confirmation


async def test_rename_leaves_a_quotation_out_where_the_editor_cannot_ask(start):
    editor = await start(bare=True)
    edit = await renamed(editor, f"{TEXT}\n\n> 地連会は古い。")
    assert [each.range.start.line for each in edit.changes[editor.uri("a.md")]] == [0, 0]
    assert "a.md:3" in editor.client.messages[0].message


def rewritten(editor, edit, name, text, *, confirms):
    """A closed file after the edit, in an editor whose user accepts or declines every doubt."""
    [change] = [
        each for each in edit.document_changes if each.text_document.uri == editor.uri(name)
    ]
    lines = text.split("\n")
    for each in sorted(change.edits, key=lambda each: each.range.start, reverse=True):
        if confirms or not hasattr(each, "annotation_id"):
            start, end = each.range.start, each.range.end
            line = lines[start.line]
            lines[start.line] = line[: start.character] + each.new_text + line[end.character :]
    return "\n".join(lines)


async def test_rename_changes_other_names_and_quotations_only_when_confirmed(start):
    other = "Google ML Kitを入れる。MLは便利だ。\n\n> MLは万能ではない。"
    editor = await start({"b.md": other})
    edit = await renamed(editor, "機械学習（以下「ML」という。）を学ぶ。‸MLで分ける。", "機学")
    declined = "Google ML Kitを入れる。機学は便利だ。\n\n> MLは万能ではない。"
    assert rewritten(editor, edit, "b.md", other, confirms=False) == declined
    assert rewritten(editor, edit, "b.md", other, confirms=True) == other.replace("ML", "機学")


@pytest.mark.parametrize(
    ("long_form", "label"),
    [("商店街防犯対策会議", "防犯会議"), ("文化祭実行委員会", "実行委"), ("文部科学省", "文科省")],
)
async def test_rename_reaches_a_coined_label_in_a_closed_file(start, long_form, label):
    other = f"先週の{label}では日程を決めた。"
    editor = await start({"b.md": other})
    edit = await renamed(editor, f"{long_form}（以下「‸{label}」という。）に諮る。", "新名")
    assert rewritten(editor, edit, "b.md", other, confirms=False) == other.replace(label, "新名")


async def test_rename_refuses_a_name_that_another_file_defines(start):
    editor = await start({"b.md": "人工知能（以下「AI」という。）を使う。"})
    with pytest.raises(JsonRpcException, match=r"b\.md"):
        await renamed(editor, TEXT, "AI")


async def test_only_an_abbreviation_can_be_renamed(start):
    editor = await start()
    params = types.PrepareRenameParams(**editor.open(f"‸{DEFINITION}"))
    assert await editor.client.text_document_prepare_rename_async(params) is None


async def test_symbols(start):
    editor = await start(FILES)
    document = editor.open(TEXT)["text_document"]
    [symbol] = await editor.client.text_document_document_symbol_async(
        types.DocumentSymbolParams(document)
    )
    assert (symbol.name, symbol.detail) == ("地連会", "地域連携推進会議")
    found = await editor.client.workspace_symbol_async(types.WorkspaceSymbolParams("連絡"))
    assert names(each.location for each in found) == ["other.md"]


async def test_completion_replaces_what_was_typed(start):
    editor = await start({"rules.md": DEFINITION})
    found = await editor.client.text_document_completion_async(
        types.CompletionParams(**editor.open("来月の地連‸"))
    )
    [item] = found.items
    assert item.text_edit == types.TextEdit(editor.range("来月の地連", "地連"), "地連会")
    assert item.filter_text.startswith("地連")
