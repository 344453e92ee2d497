"""The language server. Its handlers convert, ask the workspace, and convert back."""

import gc
import logging
import os
import sys
from typing import BinaryIO, NoReturn

from kotobako.workspace import Options
from kotobako_server.lsp.features import (
    actions,
    completion,
    corpus,
    hover,
    lifecycle,
    navigation,
    project,
    similar,
    symbols,
    sync,
)
from kotobako_server.lsp.server import Server

# Each message crosses threads three times, and at Python's 5 ms would queue behind a background
# scan at every crossing.
_THREAD_SWITCH_SECONDS = 0.0002


def serve(flags: Options) -> NoReturn:
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    gc.freeze()
    # pygls logs a traceback for each refusal, and the whole of each message that it cannot use.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    server = Server(flags)
    for feature in (
        lifecycle,
        sync,
        hover,
        navigation,
        symbols,
        completion,
        actions,
        similar,
        project,
        corpus,
    ):
        feature.register(server)
    server.start_io(*_take_standard_streams())
    server.exit()


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep them for the protocol, out of reach of a stray print or a child process."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return incoming, outgoing
