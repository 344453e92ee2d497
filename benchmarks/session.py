"""A bare LSP client that adds as little as it can to what it times."""

import itertools
import json
import subprocess
import sys
import time
from pathlib import Path

KOTOBAKO = [sys.executable, "-m", "kotobako_server"]
# VS Code and Neovim both let a code action's edit wait until it is chosen.
CAPABILITIES = {
    "general": {"positionEncodings": ["utf-32"]},
    "textDocument": {"codeAction": {"resolveSupport": {"properties": ["edit"]}}},
}


class Session:
    """Positions count code points."""

    def __init__(self, root: Path | None, options=None, command=(*KOTOBAKO, "serve")):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.diagnostics = {}
        self.version = 0
        self._ids = itertools.count()
        parameters = {
            "processId": None,
            "rootUri": root and root.resolve().as_uri(),
            "capabilities": CAPABILITIES,
            "initializationOptions": options,
        }
        self.request("initialize", parameters)
        self.notify("initialized", {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.request("shutdown", None)
        self.notify("exit", None)
        self.process.communicate()

    def notify(self, method, params, **fields):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def answer(self, method, params):
        """The whole response, an error or not."""
        number = next(self._ids)
        self.notify(method, params, id=number)
        while (message := self._receive()).get("id") != number or "method" in message:
            pass
        return message

    def request(self, method, params):
        message = self.answer(method, params)
        if "error" in message:
            raise RuntimeError(message["error"])
        return message["result"]

    def open(self, path: Path, text: str) -> str:
        uri = path.resolve().as_uri()
        self.version += 1
        document = {"uri": uri, "languageId": "", "version": self.version, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})
        return uri

    def close(self, uri):
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri}})

    def edit(self, uri, line, character, text, removed=0):
        self.version += 1
        start, end = ({"line": line, "character": character + n} for n in (0, removed))
        change = {"range": {"start": start, "end": end}, "text": text}
        document = {"uri": uri, "version": self.version}
        self.notify(
            "textDocument/didChange", {"textDocument": document, "contentChanges": [change]}
        )

    def hover(self, uri, line, character):
        return self.request("textDocument/hover", at(uri, line, character))

    def search(self, text):
        command = {"command": "kotobako.findSimilar", "arguments": [{"text": text}]}
        return self.request("workspace/executeCommand", command)["results"]

    def wait_until_read(self, symbol, pause=0.1):
        """A workspace's files come into view together, and `symbol` is defined in one not open."""
        while not self.request("workspace/symbol", {"query": symbol}):
            time.sleep(pause)

    def fresh_diagnostics(self, uri):
        """Those of the last version that was sent."""
        while self.diagnostics.get(uri, {}).get("version") != self.version:
            self._receive()
        return self.diagnostics[uri]["diagnostics"]

    def _receive(self):
        headers = dict(line.split(b": ") for line in iter(self.process.stdout.readline, b"\r\n"))
        message = json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]
        return message


def at(uri, line, character):
    return {"textDocument": {"uri": uri}, "position": {"line": line, "character": character}}
