import asyncio
import os
import subprocess
import sys

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException


async def refusal(request):
    with pytest.raises(JsonRpcException) as error:
        await asyncio.wait_for(request, 30)
    return error.value.code


def symbols(client):
    return client.workspace_symbol_async(types.WorkspaceSymbolParams(""))


async def test_a_request_before_initialize_is_refused(connect):
    assert await refusal(symbols(await connect())) == types.ErrorCodes.ServerNotInitialized


async def test_malformed_and_unknown_requests_are_answered(start):
    protocol = (await start()).client.protocol
    malformed = protocol.send_request_async(types.TEXT_DOCUMENT_HOVER, {"position": "here"})
    assert await refusal(malformed) == types.ErrorCodes.InvalidParams
    assert (
        await refusal(protocol.send_request_async("no/such", {})) == types.ErrorCodes.MethodNotFound
    )


async def test_after_shutdown_requests_are_refused_and_exit_is_clean(start):
    client = (await start()).client
    await client.shutdown_async(None)
    assert await refusal(symbols(client)) == types.ErrorCodes.InvalidRequest
    client.exit(None)
    assert await client._server.wait() == 0


async def test_the_server_leaves_when_its_pipe_closes(start):
    process = (await start()).client._server
    process.stdin.close()
    assert await asyncio.wait_for(process.wait(), 30) == 1


@pytest.mark.skipif(os.name != "posix", reason="on Windows the closing pipe is the only signal")
async def test_the_server_leaves_with_its_editor(connect):
    client = await connect()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        await client.initialize_async(
            types.InitializeParams(types.ClientCapabilities(), process_id=editor.pid)
        )
        editor.kill()
    assert await asyncio.wait_for(client._server.wait(), 30) == 1


async def test_a_definition_at_the_end_of_an_endless_line(start):
    editor = await start()
    text = "あれこれ（" * 200_000 + "。夜間配送調整室（以下「夜配室」という。）を置く。‸夜配室"
    assert "夜間配送調整室" in (await editor.hover(editor.open(text, "a.txt"))).contents.value
