"""Every feature through every way in. Each function yields a name and a median in seconds."""

import asyncio
import os
import statistics
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import inputs, timing
from benchmarks.session import KOTOBAKO, Session, at
from kotobako.workspace import Workspace

NAMES = [
    "北関東陶芸振興協議会",
    "夜間配送調整室",
    "市民図書館友の会",
    "海洋気象観測機構",
    "就職活動",
]
ABBREVIATIONS = ["北陶協", "夜配室", "図友会", "海観機構", "就活"]
QUERIES = ["影響を与える", "関数を呼び出す", "エラーが起きる", "値を返します", "設定を変更する"]
# Ends each open document, so that there is a term to follow and a finding to mend.
ENDING = """

地域連携推進会議（以下「地連会」という。）を置く。

地連会はサーバとサーバーとサーバーを使う。
"""
ELSEWHERE = "北関東陶芸振興協議会（以下「北陶協」という。）を置く。北陶協は毎月開く。\n"


class Project(NamedTuple):
    root: Path
    path: Path
    """The document that is being written."""

    @property
    def text(self):
        return self.path.read_text("utf-8")


def median(work, arguments):
    """After one call that is not timed: loading and indexing have rows of their own."""
    first, *others = arguments
    work(first)
    return statistics.median(timing.seconds(work, each) for each in others)


def command_line(project):
    def command(*arguments):
        return timing.process_seconds([*KOTOBAKO, *arguments], runs=1, cwd=project.root)[0]

    yield "`check`", command("check", project.root)
    yield "`terms`", command("terms", project.root)
    yield "`spellings`", command("spellings", project.root)
    yield "`abbreviate`", command("abbreviate", NAMES[0])
    yield "`expand --in`", command("expand", ABBREVIATIONS[0], "--in", project.root)
    yield "`similar`", command("similar", QUERIES[0])
    yield "`wordings`", command("wordings", QUERIES[0])


def python(project):
    workspace = Workspace(project.root)
    yield "`documents.load`", timing.seconds(workspace.documents.load)
    yield "`check_text` of the document", timing.seconds(workspace.check_text, project.text)
    yield "`terms`", timing.seconds(workspace.terms)
    yield "`abbreviate`", median(workspace.abbreviate, NAMES)
    yield "`expand`", median(workspace.expand, ABBREVIATIONS)
    yield "`find_similar`", median(workspace.find_similar, QUERIES)
    yield "`find_wordings`", median(workspace.find_wordings, QUERIES)
    yield "`spellings`", timing.seconds(workspace.spellings)


def mcp(project):
    from mcp import Client, StdioServerParameters

    async def rows():
        server = StdioServerParameters(
            command=KOTOBAKO[0], args=[*KOTOBAKO[1:], "mcp", str(project.root)], env={**os.environ}
        )
        drafts = [f"{name}について。{ENDING}" for name in NAMES]
        async with Client(server) as client:

            async def call(tool, **arguments):
                started = time.perf_counter()
                if (result := await client.call_tool(tool, arguments)).is_error:
                    raise RuntimeError(result.content)
                return time.perf_counter() - started

            found = [("first call", await call("abbreviate", term=NAMES[0]))]
            for tool, name, values in (
                ("abbreviate", "term", NAMES),
                ("expand", "term", ABBREVIATIONS),
                ("find_similar", "text", QUERIES),
                ("find_wordings", "text", QUERIES),
                ("check", "text", drafts),
                ("spellings", "top", [50] * 3),
            ):
                samples = [await call(tool, **{name: value}) for value in values]
                found.append((f"`{tool}`", statistics.median(samples[1:])))
            return found

    return asyncio.run(rows())


def language_server(project):
    text = project.text
    last_line = text.count("\n") - 1
    with Session(project.root) as session:
        started = time.perf_counter()
        uri = session.open(project.path, text)
        session.wait_until_read("北陶協")
        session.fresh_diagnostics(uri)
        yield "open, and read the workspace", time.perf_counter() - started

        term, variant = at(uri, last_line, 0), {"line": last_line, "character": 4}
        fix = {"range": {"start": variant, "end": variant}, "context": {"diagnostics": []}}

        def ask(method, parameters, *_):
            if not session.request(method, parameters):
                raise RuntimeError(f"{method} found nothing")

        def request(method, **parameters):
            return partial(ask, f"textDocument/{method}", term | parameters)

        def command(name, **argument):
            parameters = {"command": f"kotobako.{name}", "arguments": [argument]}
            return partial(ask, "workspace/executeCommand", parameters)

        for name, then in {
            "diagnostics": lambda *_: session.fresh_diagnostics(uri),
            "hover": partial(session.hover, uri),
            "hover on a defined term": request("hover"),
            "completion": request("completion"),
            "references": request("references", context={"includeDeclaration": True}),
            "rename": request("rename", newName="地推会"),
            "quick fixes": request("codeAction", **fix),
            "outline": request("documentSymbol"),
            "workspace symbols": partial(ask, "workspace/symbol", {"query": "地連"}),
            "search": lambda *_: session.search(QUERIES[0]),
            "wordings": command("findWordings", text=QUERIES[0]),
            "spellings": command("listSpellings"),
        }.items():
            body = text.removesuffix(ENDING)
            samples = timing.edit_seconds(session, uri, body, then, count=5, pause=0.2)
            yield f"edit, then {name}", statistics.median(samples)
        positions = inputs.prose_positions(text, 200)
        yield "hover, p95", timing.p95(timing.hover_seconds(session, uri, positions))
        yield MEMORY, timing.private_megabytes(session.process.pid)


MEMORY = "memory"
WAYS = {"LSP": language_server, "command": command_line, "MCP": mcp, "Python": python}
