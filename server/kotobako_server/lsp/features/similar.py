"""The search commands: one answers with data, the other shows a page in any editor."""

import time
from pathlib import Path

import attrs
from lsprotocol import types

from kotobako.errors import InputError, unwritable
from kotobako.workspace import Place, SimilarSentence, Span, cache_folder
from kotobako_server.lsp.documents import path_of
from kotobako_server.lsp.editor import EditorState
from kotobako_server.lsp.folder import Folder
from kotobako_server.lsp.progress import with_progress
from kotobako_server.lsp.server import Server

FIND_SIMILAR = "kotobako.findSimilar"
SHOW_SIMILAR = "kotobako.showSimilar"
_RESULTS_IN_A_MESSAGE = 3


@attrs.frozen
class SearchArgument:
    """A text, or a selection. Beside a text, `uri` only picks the workspace folder."""

    text: str | None = None
    uri: str | None = None
    range: types.Range | None = None
    top: int | None = None


def register(server: Server) -> None:
    server.on_command(FIND_SIMILAR, find_similar, SearchArgument)
    server.on_command(SHOW_SIMILAR, show_similar, SearchArgument)


async def find_similar(editor: EditorState, query: SearchArgument) -> dict[str, object]:
    return {"results": [_to_result(editor, each) for each in await _search(editor, query)]}


async def show_similar(editor: EditorState, query: SearchArgument) -> None:
    sentences, wording = await _search(editor, query), _folder(editor, query).wording
    entries = [f"{each.text}\n    {each.places[0].label()}  {each.score:.2f}" for each in sentences]
    if not (entries and editor.client.shows_documents):
        editor.client.show(
            "\n".join(entries[:_RESULTS_IN_A_MESSAGE]) or wording.say("nothing found")
        )
        return
    # Plain text stays text in any editor, and most can follow a path:line. An editor would show
    # a page that it already has open unchanged, so each has a name of its own.
    page = _new_page("\n\n".join(entries) + "\n")
    await editor.client.ask(
        types.WINDOW_SHOW_DOCUMENT, types.ShowDocumentParams(page.as_uri(), take_focus=True)
    )


async def _search(editor: EditorState, query: SearchArgument) -> list[SimilarSentence]:
    folder = _folder(editor, query)
    await folder.configured()
    wanted, top = _wanted(editor, query), 10 if query.top is None else query.top
    if top < 1:
        raise InputError("top must be 1 or more")
    return await with_progress(
        editor.client,
        folder.wording.say("Indexing the corpus"),
        lambda progress, cancelled: folder.workspace.find_similar(
            wanted, top=top, progress=progress, cancelled=cancelled
        ),
    )


def _wanted(editor: EditorState, query: SearchArgument) -> str | tuple[Path, Span]:
    if query.text is not None:
        return query.text
    if not (query.uri and query.range):
        raise InputError("give either text, or uri and range")
    if not (document := editor.document(query.uri)):
        raise InputError("{uri} is not open", uri=query.uri)
    return document.path, editor.positions.selection(document.lines, query.range)


def _folder(editor: EditorState, query: SearchArgument) -> Folder:
    return editor.folder_of(path_of(query.uri)) if query.uri else editor.main_folder


def _to_result(editor: EditorState, sentence: SimilarSentence) -> dict[str, object]:
    def to_location(place: Place) -> types.Location:
        return types.Location(editor.uri_of(place.path), editor.positions.range_in_corpus(place))

    locations = [to_location(place) for place in sentence.places]
    return {
        "text": sentence.text,
        "score": sentence.score,
        "matches": sentence.matches,
        "location": locations[0],
        "locations": locations,
        "pages": [place.page for place in sentence.places],
        "before": sentence.before,
        "after": sentence.after,
    }


def _new_page(text: str) -> Path:
    folder = cache_folder() / "results"
    page = folder / f"similar-{time.time_ns() // 1_000_000}.txt"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for old in folder.glob("similar-*.txt"):
            old.unlink(missing_ok=True)
        page.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise unwritable(page, error) from error
    return page
