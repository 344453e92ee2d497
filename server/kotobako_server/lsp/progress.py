"""Work that may have to index a corpus, with one progress bar and one way to stop it."""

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


class Indexing:
    """A folder's indexing job and the searches that wait for it.

    They stop together. Otherwise a waiting search would take up the job that was just cancelled.
    """

    def __init__(
        self, client: Client, title: Callable[[], str], on_stop: Callable[[], None]
    ) -> None:
        self._client = client
        self._title = title
        self._on_stop = on_stop
        self._jobs: set[threading.Event] = set()
        self._bar: asyncio.Task[None] | None = None
        self._percent: int | None = None

    async def run(self, work: Callable[[Report, threading.Event], T]) -> T:
        """Run `work` in a thread. The bar appears once it has reported progress."""
        cancelled = threading.Event()
        self._jobs.add(cancelled)
        if self._bar is None and self._client.supports("window.work_done_progress"):
            self._percent = None
            self._bar = self._client.in_background(self._show_bar())
        try:
            return await asyncio.to_thread(self._run_in_thread, work, cancelled)
        finally:
            # The thread outlives a request that was cancelled, until it sees this.
            cancelled.set()
            self._jobs.discard(cancelled)

    def stop(self) -> None:
        for cancelled in self._jobs:
            cancelled.set()
        self._on_stop()

    def _run_in_thread(
        self, work: Callable[[Report, threading.Event], T], cancelled: threading.Event
    ) -> T:
        try:
            return work(self._advance, cancelled)
        except CancelledError as error:
            raise JsonRpcRequestCancelled from error

    def _advance(self, done: int, total: int) -> None:
        self._percent = 100 * done // max(total, 1)

    async def _show_bar(self) -> None:
        progress, token, was_offered = self._client.server.work_done_progress, None, False
        while await self._is_busy_after_a_moment():
            if token:
                progress.report(token, types.WorkDoneProgressReport(percentage=self._percent))
            elif self._percent is not None and not was_offered:
                token, was_offered = await self._begin(), True
        self._bar = None
        if token and not self._client.protocol.has_shut_down:
            progress.end(token, types.WorkDoneProgressEnd())

    async def _is_busy_after_a_moment(self) -> bool:
        await asyncio.sleep(_UPDATE_SECONDS)
        return bool(self._jobs)

    async def _begin(self) -> str | None:
        """The new bar's token, or None if the editor declines it."""
        progress, token = self._client.server.work_done_progress, next(_tokens)
        is_accepted, _ = await self._client.ask(
            types.WINDOW_WORK_DONE_PROGRESS_CREATE, types.WorkDoneProgressCreateParams(token)
        )
        if not is_accepted:
            return None
        begin = types.WorkDoneProgressBegin(
            self._title(), cancellable=True, percentage=self._percent
        )
        progress.begin(token, begin)
        progress.tokens[token].add_done_callback(lambda _: self.stop())
        return token
