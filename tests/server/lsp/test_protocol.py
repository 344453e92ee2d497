import asyncio
import json
import os
import subprocess
import sys

import pytest
from lsprotocol import types
from pygls.client import JsonRPCClient
from pygls.exceptions import JsonRpcException

from tests.server.cli.running import KOTOBAKO


@pytest.fixture
async def client():
    """One that will send what the specification forbids."""
    client = JsonRPCClient()
    await client.start_io(*KOTOBAKO, "serve")
    yield client
    client._server.stdin.close()
    await client.stop()


async def request(client, method, params=None):
    return await asyncio.wait_for(client.protocol.send_request_async(method, params), 30)


async def initialize(client, **params):
    await request(client, types.INITIALIZE, {"capabilities": {}, **params})


async def refusal(client, method, params):
    with pytest.raises(JsonRpcException) as error:
        await request(client, method, params)
    return error.value.code


async def exit_status(client):
    return await asyncio.wait_for(client._server.wait(), 30)


async def test_a_request_before_initialize_is_refused(client):
    assert (
        await refusal(client, types.WORKSPACE_SYMBOL, {"query": ""})
        == types.ErrorCodes.ServerNotInitialized
    )


async def test_malformed_and_unknown_requests_are_answered(client):
    await initialize(client)
    assert (
        await refusal(client, types.TEXT_DOCUMENT_HOVER, {"position": "here"})
        == types.ErrorCodes.InvalidParams
    )
    assert await refusal(client, "no/such", {}) == types.ErrorCodes.MethodNotFound


async def test_a_second_initialize_is_refused(client):
    await initialize(client)
    assert (
        await refusal(client, types.INITIALIZE, {"capabilities": {}})
        == types.ErrorCodes.InvalidRequest
    )
    assert await request(client, types.WORKSPACE_SYMBOL, {"query": ""}) == []


async def test_unknown_values_of_enumerations_are_passed_over(client):
    capabilities = {
        "general": {"positionEncodings": ["utf-7", "utf-8"]},
        "workspace": {
            "symbol": {"symbolKind": {"valueSet": [1, 99]}},
            "workspaceEdit": {"resourceOperations": ["copy"], "failureHandling": "retry"},
        },
        "textDocument": {
            "hover": {"contentFormat": ["asciidoc", "plaintext"]},
            "completion": {"completionItemKind": {"valueSet": [99]}, "insertTextMode": 9},
            "publishDiagnostics": {"tagSupport": {"valueSet": [3]}},
        },
    }
    answer = await request(client, types.INITIALIZE, {"capabilities": capabilities, "trace": "all"})
    assert answer.capabilities.positionEncoding == "utf-8"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"jsonrpc": "2.0", "id": 1,', types.ErrorCodes.ParseError),
        (b'{"a": "\xff"}', types.ErrorCodes.ParseError),
        (b"[]", types.ErrorCodes.InvalidRequest),
    ],
)
def test_what_is_no_message_gets_an_error_with_a_null_id(body, code):
    sent = b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    output = subprocess.run([*KOTOBAKO, "serve"], input=sent, capture_output=True).stdout
    answer = json.loads(output.partition(b"\r\n\r\n")[2])
    assert (answer["id"], answer["error"]["code"]) == (None, code)


async def test_after_shutdown_requests_are_refused_and_exit_is_clean(client):
    await initialize(client)
    await request(client, types.SHUTDOWN)
    assert (
        await refusal(client, types.WORKSPACE_SYMBOL, {"query": ""})
        == types.ErrorCodes.InvalidRequest
    )
    client.protocol.notify(types.EXIT)
    assert await exit_status(client) == 0


async def test_the_server_leaves_when_its_pipe_closes(client):
    await initialize(client)
    client._server.stdin.close()
    assert await exit_status(client) == 1


@pytest.mark.skipif(os.name != "posix", reason="on Windows the closing pipe is the only signal")
async def test_the_server_leaves_with_its_editor(client):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        await initialize(client, processId=editor.pid)
        editor.kill()
    assert await exit_status(client) == 1


async def test_a_windows_uri_is_one_document_however_it_is_spelt(start):
    editor = await start(folders=())
    at = editor.open("‸就活を始める。", "file:///c%3A/%E5%8E%9F%E7%A8%BF%201/a.md")
    assert await editor.hover(
        at | {"text_document": types.TextDocumentIdentifier("file:///C:/原稿 1/a.md")}
    )


async def test_a_definition_at_the_end_of_an_endless_line(start):
    editor = await start()
    text = "あれこれ（" * 200_000 + "。夜間配送調整室（以下「夜配室」という。）を置く。‸夜配室"
    assert "夜間配送調整室" in (await editor.hover(editor.open(text, "a.txt"))).contents.value
