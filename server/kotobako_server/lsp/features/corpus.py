"""Commands about the reference corpus: what it is made of, and stopping its indexing."""

from kotobako_server.lsp.documents import path_of
from kotobako_server.lsp.editor import EditorState, FolderArgument
from kotobako_server.lsp.server import Server


def register(server: Server) -> None:
    server.on_command("kotobako.listCorpus", list_corpus, FolderArgument)
    server.on_command("kotobako.stopIndexing", stop_indexing, FolderArgument)


async def list_corpus(editor: EditorState, argument: FolderArgument) -> dict[str, object]:
    folder = editor.folder_of(path_of(argument.uri)) if argument.uri else editor.main_folder
    folder = editor.corpus_folder(folder)
    await folder.configured()
    root = folder.workspace.root
    return {
        "folder": root and root.as_uri(),
        "sources": [source.as_uri() for source in folder.workspace.settings.corpus],
    }


async def stop_indexing(editor: EditorState, argument: FolderArgument) -> None:
    for folder in editor.folders_for(argument.uri):
        editor.corpus_folder(folder).indexing.stop()
