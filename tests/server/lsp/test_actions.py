from lsprotocol import types

from tests.server.lsp.editor import eventually
from tests.writing import DEFINITION

TEXT = "サーバを直す。"
MAJORITY = "サーバーを建てる。" * 6


def edited_names(action):
    return sorted(
        change.text_document.uri.rpartition("/")[2] for change in action.edit.document_changes
    )


async def test_replace_here_and_everywhere_that_is_safe(start):
    editor = await start({"b.md": MAJORITY, "c.md": TEXT, "sjis.txt": TEXT.encode("cp932")})
    editor.open(TEXT)
    [diagnostic] = await editor.diagnostics(["inconsistent-spelling"])
    here, everywhere, *_ = await editor.actions(diagnostic.range)
    assert here.edit.document_changes[0].edits[0].new_text == "サーバー"
    assert here.edit.document_changes[0].text_document.version == editor.version
    assert edited_names(everywhere) == ["a.md", "c.md"]


async def test_insert_the_definition(start):
    editor = await start()
    editor.open("経済産業省が調べた。経産省は報告した。")
    [diagnostic] = await editor.diagnostics(["undefined-abbreviation"])
    edits = [
        each.edit.document_changes[0].edits[0]
        for each in await editor.actions(diagnostic.range)
        if getattr(each, "edit", None)
    ]
    assert "経済産業省（以下「経産省」という。）" in [edit.new_text for edit in edits]


async def test_ignore_is_written_by_the_server(start):
    editor = await start({"kotobako.toml": "# 設定\n"})
    editor.open(f"地連会を開く。\n\n{DEFINITION}")
    [diagnostic] = await editor.diagnostics(["used-before-definition"])
    command = next(each.command for each in await editor.actions(diagnostic.range) if each.command)
    await editor.command(command.command, *command.arguments)
    await editor.diagnostics([])
    assert (editor.root / "kotobako.toml").read_text("utf-8") == '# 設定\nignore = ["地連会"]\n'


async def test_an_editor_that_knows_only_commands_gets_the_edit(start):
    editor, applied = await start({"b.md": MAJORITY}, bare=True), []

    @editor.client.feature(types.WORKSPACE_APPLY_EDIT)
    def apply(params):
        applied.extend(params.edit.changes[editor.uri("a.md")])
        return types.ApplyWorkspaceEditResult(True)

    editor.open(TEXT)
    [diagnostic] = await editor.diagnostics(["inconsistent-spelling"])
    command, *_ = await editor.actions(diagnostic.range)
    await editor.command(command.command, *command.arguments)
    assert applied == [types.TextEdit(diagnostic.range, "サーバー")]


async def test_any_term_can_be_abbreviated_on_request(start):
    editor = await start()
    cursor = editor.open("設定‸ファイルを開く。")["position"]
    [action] = await editor.actions(types.Range(cursor, cursor))
    answer = await editor.command(action.command, *action.arguments)
    await eventually(lambda: editor.client.messages)
    assert answer["term"] == "設定ファイル"
    assert answer["candidates"][0]["text"] in editor.client.messages[0].message
