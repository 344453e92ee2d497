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


async def test_rename_refuses_to_have_the_editor_rewrite_shift_jis(start):
    editor = await start({"old.txt": "地連会を開く。".encode("cp932")})
    with pytest.raises(JsonRpcException, match=r"old\.txt"):
        await editor.client.text_document_rename_async(
            types.RenameParams(new_name="連携会", **editor.open(TEXT))
        )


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
