"""The real server process, behind a real client."""

import pytest
from lsprotocol import types
from pytest_lsp import ClientServerConfig, client_capabilities

from tests.server.cli.running import KOTOBAKO
from tests.server.lsp.editor import Editor
from tests.writing import write

SERVER = [*KOTOBAKO, "serve", "--stdio"]


@pytest.fixture
async def connect():
    clients = []

    async def start():
        clients.append(await ClientServerConfig(server_command=SERVER).start())
        # lsprotocol's own hook takes a code action that carries a command for a bare command.
        converter = clients[-1].protocol._converter
        converter.register_structure_hook(
            types.Command | types.CodeAction,
            lambda fields, _: converter.structure(
                fields, types.CodeAction if "kind" in fields else types.Command
            ),
        )
        return clients[-1]

    yield start
    for client in clients:
        if client._server.returncode is None:
            client.exit(None)
        await client.stop()


@pytest.fixture
def start(connect, tmp_path):
    async def start(
        files=(), *, encoding="utf-16", options=None, bare=False, folders=("原稿 1",), locale=None
    ):
        root = tmp_path / "原稿 1"
        root.mkdir(exist_ok=True)
        write(root, dict(files))
        capabilities = (
            types.ClientCapabilities() if bare else client_capabilities("visual-studio-code")
        )
        capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
        client = await connect()
        client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
        await client.initialize_session(
            types.InitializeParams(
                capabilities,
                locale=locale,
                initialization_options=options,
                workspace_folders=[
                    types.WorkspaceFolder((tmp_path / name).as_uri(), name) for name in folders
                ],
            )
        )
        return Editor(client, root, encoding)

    return start
