"""What we ask of the editor, allowing for those that cannot do it."""

import asyncio
import logging
from collections.abc import Coroutine
from operator import attrgetter
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from kotobako.workspace import Options
from kotobako_server.lsp.protocol import Protocol

SECTION = "kotobako"
# An editor that never answers must not hold up the rest.
PATIENCE_SECONDS = 3


class Client:
    def __init__(self, server: LanguageServer, protocol: Protocol) -> None:
        self.server, self.protocol = server, protocol
        self.name = ""
        self._tasks: set[asyncio.Task[Any]] = set()

    def supports(self, capability: str) -> Any:
        """The value of a capability such as `window.work_done_progress`, or None."""
        try:
            return attrgetter(capability)(self.server.client_capabilities)
        except AttributeError:
            return None

    @property
    def shows_documents(self) -> bool:
        # Helix handles window/showDocument without declaring the capability.
        return bool(self.supports("window.show_document.support")) or self.name == "helix"

    def has_extension(self, name: str) -> bool:
        """Whether the editor lists one of our own notifications under `experimental`."""
        experimental = self.supports("experimental")
        return isinstance(experimental, dict) and bool(experimental.get(name))

    def show(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        # VS Code makes a link of [text](target) in a message.
        inert = message.replace("](", "] (")
        self.server.window_show_message(types.ShowMessageParams(kind, inert))

    def log(self, message: str) -> None:
        self.server.window_log_message(types.LogMessageParams(types.MessageType.Warning, message))

    async def ask(
        self, method: str, params: object, seconds: float | None = PATIENCE_SECONDS
    ) -> tuple[bool, Any]:
        """Whether the editor obliged, and its answer."""
        try:
            request = self.protocol.send_request_async(method, params)
            return True, await asyncio.wait_for(request, seconds)
        except (JsonRpcException, TimeoutError):
            return False, None

    async def configuration(self, folder_uri: str | None) -> Options:
        if not self.supports("workspace.configuration"):
            return {}
        item = types.ConfigurationItem(scope_uri=folder_uri, section=SECTION)
        _, sections = await self.ask(
            types.WORKSPACE_CONFIGURATION, types.ConfigurationParams([item]), seconds=None
        )
        return our_section(sections[0]) if sections else {}

    def in_background(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            logging.getLogger(__name__).error("background work failed", exc_info=task.exception())


def our_section(settings: object) -> Options:
    """Editors send our settings either bare or under our name, and unset ones as empty."""
    section = settings.get(SECTION, settings) if isinstance(settings, dict) else None
    if not isinstance(section, dict):
        return {}
    return {key: value for key, value in section.items() if value not in (None, "", [], {})}
