"""A hover and a search through the language server, as an editor asks for them."""

import asyncio
import sys
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

ROOT = Path(__file__).absolute().parent / "workspace"


async def main() -> None:
    client = LanguageClient("example", "1")
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: None)
    # -P keeps the current folder off the server's import path.
    await client.start_io(sys.executable, "-P", "-m", "kotobako_server", "serve", "--stdio")
    await client.initialize_async(
        types.InitializeParams(types.ClientCapabilities(), root_uri=ROOT.as_uri())
    )
    client.initialized(types.InitializedParams())

    draft = types.TextDocumentItem("untitled:draft", "markdown", 1, "地連会は毎月開く。")
    client.text_document_did_open(types.DidOpenTextDocumentParams(draft))
    hover = await client.text_document_hover_async(
        types.HoverParams(types.TextDocumentIdentifier(draft.uri), types.Position(0, 1))
    )
    if hover and isinstance(hover.contents, types.MarkupContent):
        print(hover.contents.value)

    answer = await client.workspace_execute_command_async(
        types.ExecuteCommandParams("kotobako.findSimilar", [{"text": "影響を与える", "top": 3}])
    )
    for result in answer["results"]:
        print(f"{result['score']:.2f} {result['text']}")

    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()


if __name__ == "__main__":
    asyncio.run(main())
