"""Long work in a thread, with a progress bar and a way to cancel it."""

import asyncio
import itertools
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcRequestCancelled

from kotobako_server.lsp.client import Client

T = TypeVar("T")
Report = Callable[[int, int], None]

_UPDATE_SECONDS = 0.1
_tokens = (f"kotobako/index/{number}" for number in itertools.count())


async def with_progress(
    client: Client, title: str, work: Callable[[Report, threading.Event], T]
) -> T:
    """The bar appears only if the work reports progress, and takes long enough to see it."""
    cancelled, bar = threading.Event(), _Bar(client, title)

    def run() -> T:
        try:
            return work(bar.advance, cancelled)
        except CancelledError as error:
            raise JsonRpcRequestCancelled from error

    result = asyncio.get_running_loop().run_in_executor(None, run)
    try:
        while not (await asyncio.wait([result], timeout=_UPDATE_SECONDS))[0]:
            await bar.show(cancelled)
        return result.result()
    finally:
        if result.cancel():
            cancelled.set()
        bar.close()


class _Bar:
    def __init__(self, client: Client, title: str) -> None:
        self._client = client
        self._title = title
        self._progress = client.server.work_done_progress
        self._is_wanted = bool(client.supports("window.work_done_progress"))
        self._token: str | None = None
        self._percent: int | None = None

    def advance(self, done: int, total: int) -> None:
        self._percent = 100 * done // max(total, 1)

    async def show(self, cancelled: threading.Event) -> None:
        if self._token:
            self._progress.report(
                self._token, types.WorkDoneProgressReport(percentage=self._percent)
            )
        elif self._is_wanted and self._percent is not None:
            token = next(_tokens)
            self._is_wanted, _ = await self._client.ask(
                types.WINDOW_WORK_DONE_PROGRESS_CREATE, types.WorkDoneProgressCreateParams(token)
            )
            if self._is_wanted:
                self._token = token
                begin = types.WorkDoneProgressBegin(self._title, cancellable=True, percentage=0)
                self._progress.begin(token, begin)
                self._progress.tokens[token].add_done_callback(lambda _: cancelled.set())

    def close(self) -> None:
        if self._token:
            self._progress.end(self._token, types.WorkDoneProgressEnd())
