import asyncio

import pytest
from lsprotocol import types

from kotobako_server.lsp.client import PATIENCE_SECONDS
from tests.server.lsp.editor import eventually
from tests.writing import DEFINITION, write

EARLY = f"🍵𠮷の話は地連会で。\n\n{DEFINITION}"
THREE = "サーバーを建てる。サーバーを止める。サーバーを消す。"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
async def test_an_edit_after_astral_characters_lands_right(start, encoding):
    editor = await start(encoding=encoding)
    editor.open(EARLY)
    [diagnostic] = await editor.diagnostics(["used-before-definition"])
    assert diagnostic.range == editor.range("🍵𠮷の話は地連会", "地連会")
    editor.change(diagnostic.range, "会議")
    await editor.diagnostics(["unused-definition"])


async def test_the_last_diagnostics_match_the_last_text(start):
    editor = await start()
    editor.open("文を書く。\n\n" * 2000)
    typed = ""
    for character in "地方連絡会（以下「ちれん":
        editor.change(types.Range(editor.position(typed), editor.position(typed)), character)
        typed += character
    editor.change(editor.range(typed, typed), THREE + "サーバ。")
    await editor.diagnostics(["inconsistent-spelling"])


async def test_nothing_is_published_after_shutdown(start):
    editor = await start()
    editor.open("文を書く。\n\n" * 20_000 + EARLY)
    await editor.client.shutdown_async(None)
    before = dict(editor.client.diagnostics)
    await asyncio.sleep(2)
    assert editor.client.diagnostics == before


async def test_unsaved_edits_reach_other_documents(start):
    editor = await start({"b.md": "文。"})
    editor.open("サーバを直す。")
    await editor.diagnostics([])
    editor.open(THREE, "b.md")
    await editor.diagnostics(["inconsistent-spelling"])
    closed = types.TextDocumentIdentifier(editor.uri("b.md"))
    editor.client.text_document_did_close(types.DidCloseTextDocumentParams(closed))
    await editor.diagnostics([])


async def test_files_and_settings_are_followed_with_or_without_events(start):
    editor = await start()
    editor.open("サーバを直す。")
    await editor.diagnostics([])
    write(editor.root, {"b.md": THREE})
    created = types.FileEvent(editor.uri("b.md"), types.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([created]))
    await editor.diagnostics(["inconsistent-spelling"])
    write(editor.root, {"kotobako.toml": 'exclude = ["b.md"]'})
    await editor.diagnostics([])


async def test_the_editors_section_is_followed(start):
    editor = await start()
    editor.open(EARLY)
    await editor.diagnostics(["used-before-definition"])
    section = {"kotobako": {"rules": {"used-before-definition": "off"}}}
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(section))
    await editor.diagnostics([])


async def test_settings_that_a_busy_editor_sends_late_still_apply(start):
    editor = await start()
    editor.open(EARLY)
    await editor.diagnostics(["used-before-definition"])

    async def answer_late(params):
        await asyncio.sleep(PATIENCE_SECONDS + 1)
        return [{"rules": {"used-before-definition": "off"}}]

    editor.client.protocol.fm.features[types.WORKSPACE_CONFIGURATION] = answer_late
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(None))
    await editor.diagnostics([])


async def test_a_mistake_in_the_settings_is_told_and_stops_nothing(start):
    editor = await start({"kotobako.toml": "\nguesses = 3"})
    editor.open(EARLY)
    await editor.diagnostics(["used-before-definition"])
    await eventually(lambda: editor.client.messages)
    assert ["kotobako.toml:2" in each.message for each in editor.client.messages] == [True]


async def test_folders_keep_their_terms_apart(start, tmp_path):
    write(tmp_path, {"他/b.md": THREE})
    editor = await start(folders=("原稿 1", "他"))
    other = (tmp_path / "他" / "c.md").as_uri()
    editor.open("サーバを直す。")
    editor.open("サーバを直す。", other)
    await editor.diagnostics(["inconsistent-spelling"], other)
    await editor.diagnostics([])
    event = types.WorkspaceFoldersChangeEvent(
        [], [types.WorkspaceFolder((tmp_path / "他").as_uri(), "他")]
    )
    editor.client.workspace_did_change_workspace_folders(
        types.DidChangeWorkspaceFoldersParams(event)
    )
    await editor.diagnostics([], other)
