"""A pygls server that does nothing: the floor for any server built on it."""

from lsprotocol import types
from pygls.lsp.server import LanguageServer

server = LanguageServer("empty", "0")
server.feature(types.TEXT_DOCUMENT_HOVER)(lambda params: None)
server.start_io()
