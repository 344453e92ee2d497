"""An editor's moves, one line each."""

import asyncio

from lsprotocol import types

from tests.writing import CURSOR

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    def __init__(self, client, root, encoding):
        self.client, self.root, self.encoding = client, root, encoding
        self.version = 0

    def uri(self, name):
        return name if ":" in name else (self.root / name).as_uri()

    def position(self, before):
        """The position after a text, worked out without the server's help."""
        *lines, last = before.replace("\r\n", "\n").split("\n")
        codec, unit = CODECS[self.encoding]
        return types.Position(len(lines), len(last.encode(codec, "surrogatepass")) // unit)

    def range(self, text, part):
        start = text.rindex(part)
        return types.Range(self.position(text[:start]), self.position(text[: start + len(part)]))

    def open(self, text, name="a.md"):
        """Returns the arguments of a request at the cursor."""
        self.version += 1
        item = types.TextDocumentItem(
            self.uri(name), "markdown", self.version, text.replace(CURSOR, "")
        )
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        position = self.position(text.partition(CURSOR)[0])
        return {"text_document": types.TextDocumentIdentifier(item.uri), "position": position}

    def change(self, where, text, name="a.md"):
        self.version += 1
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(self.version, self.uri(name)),
                [types.TextDocumentContentChangePartial(where, text)],
            )
        )

    async def hover(self, at):
        return await self.client.text_document_hover_async(types.HoverParams(**at))

    async def command(self, name, *arguments):
        params = types.ExecuteCommandParams(name, list(arguments))
        return await self.client.workspace_execute_command_async(params)

    async def actions(self, where, name="a.md"):
        document = types.TextDocumentIdentifier(self.uri(name))
        params = types.CodeActionParams(document, where, types.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    async def diagnostics(self, codes, name="a.md"):
        """Waits until the document has just these."""
        published = self.client.diagnostics
        await eventually(
            lambda: (
                self.uri(name) in published
                and [each.code for each in published[self.uri(name)]] == codes
            )
        )
        return published[self.uri(name)]


async def eventually(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)
