"""Mistakes in settings and glossaries, kept in sight for as long as they last."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types

from kotobako.errors import InputError
from kotobako_server.lsp.board import Board
from kotobako_server.lsp.documents import OpenDocuments
from kotobako_server.lsp.findings import Diagnostic, mistake
from kotobako_server.lsp.folder import Folder

PROBLEMS = "kotobako/problems"
_MAX_POP_UPS = 3


@dataclass(frozen=True, slots=True)
class _Problem:
    message: str
    path: Path | None
    """None where no file holds the mistake, as in the editor's own settings."""
    line: int


class ProblemReporter:
    """Shows each as a diagnostic on its line, once as a pop-up, and in a client's status bar."""

    def __init__(self, editor: OpenDocuments, board: Board) -> None:
        self._editor, self._board = editor, board
        self._problems: dict[Folder, list[_Problem]] = {}
        self._shown: list[_Problem] = []
        self._logged: dict[Folder, tuple[InputError, ...]] = {}

    def report(self, folder: Folder) -> None:
        skipped = folder.workspace.documents.snapshot.skipped
        for error in set(skipped).difference(self._logged.get(folder, ())):
            self._editor.client.log(folder.wording.error(error))
        self._logged[folder] = skipped
        self._problems[folder] = [_placed(error, folder) for error in folder.workspace.problems]
        self._show()

    def forget(self, folder: Folder) -> None:
        self._problems.pop(folder, None)
        self._logged.pop(folder, None)
        self._show()

    def _show(self) -> None:
        # Folders can share a glossary, and all share the user's settings.
        problems = list(dict.fromkeys(each for group in self._problems.values() for each in group))
        if problems == self._shown:
            return
        client, known = self._editor.client, set(self._shown)
        for number, problem in enumerate(each for each in problems if each not in known):
            client.log(problem.message)
            if number < _MAX_POP_UPS:
                client.show(problem.message, types.MessageType.Warning)
        self._shown = problems
        self._post_diagnostics()
        if client.has_extension(PROBLEMS):
            client.protocol.notify_plainly(PROBLEMS, {"problems": [*map(self._to_json, problems)]})

    def _post_diagnostics(self) -> None:
        by_path: dict[Path, list[Diagnostic]] = {}
        for each in self._shown:
            if each.path:
                by_path.setdefault(each.path, []).append(mistake(each.message, each.line))
        self._board.withdraw(self, keep=by_path)
        for path, diagnostics in by_path.items():
            self._board.post(self, self._editor.uri_of(path), diagnostics)

    def _to_json(self, problem: _Problem) -> dict[str, object]:
        uri = problem.path and self._editor.uri_of(problem.path)
        return {"message": problem.message, "uri": uri, "line": problem.line}


def _placed(error: InputError, folder: Folder) -> _Problem:
    message, path = folder.wording.error(error), file_named_by(error)
    line = error.details.get("line")
    if path and path.is_file():
        return _Problem(message, path, max(line - 1, 0) if isinstance(line, int) else 0)
    if path and folder.workspace.root:
        # The file is missing, so the mistake is on the line of the settings that names it.
        settings = folder.workspace.root / "kotobako.toml"
        with suppress(OSError):
            for number, text in enumerate(settings.read_text("utf-8", "replace").split("\n")):
                if path.name in text.partition("#")[0]:
                    return _Problem(message, settings, number)
    return _Problem(message, None, 0)


def file_named_by(error: InputError) -> Path | None:
    named = error.details.get("path")
    return Path(named) if isinstance(named, str | Path) and Path(named).is_absolute() else None
