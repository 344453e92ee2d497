"""From a command's arguments to a workspace."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from kotobako.workspace import Workspace, absolute, find_root, fixed_part
from kotobako_server.cli.terminal import warn
from kotobako_server.wording import Wording

_FLAGS = ("corpus", "glossaries", "vectors", "model", "language")


def positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def add_glossary_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--glossary",
        dest="glossaries",
        type=Path,
        action="append",
        metavar="PATH",
        help="a glossary, beside those of the settings",
    )


def open_workspace(arguments: Namespace, root: Path | None) -> Workspace:
    """With the flags that are named after settings. No document is read yet."""
    flags = {name: getattr(arguments, name, None) for name in _FLAGS}
    for name, value in flags.items():
        if isinstance(value, Path):
            flags[name] = absolute(value)
        elif isinstance(value, list):
            flags[name] = [absolute(path) for path in value]
    workspace = Workspace(root, flags=flags)
    arguments.language = workspace.settings.language
    return workspace


def workspace_here(arguments: Namespace) -> Workspace:
    workspace = open_workspace(arguments, find_root(Path.cwd()))
    report_problems(workspace)
    return workspace


def workspaces_of(
    arguments: Namespace, sources: Sequence[Path]
) -> Iterator[tuple[Workspace, list[Path]]]:
    """Each whole workspace that the sources lie in, with the documents that they name."""
    by_root: dict[Path | None, list[Path]] = {}
    for source in sources:
        by_root.setdefault(find_root(fixed_part(absolute(source))), []).append(source)
    for root, named in by_root.items():
        workspace = open_workspace(arguments, root)
        paths = workspace.documents.add(named)
        workspace.documents.load()
        yield workspace, paths


def report_problems(workspace: Workspace) -> None:
    wording = Wording(workspace.settings.language)
    for error in (*workspace.problems, *workspace.documents.snapshot.skipped):
        warn(wording.error(error))


def wording_of(arguments: Namespace) -> Wording:
    return Wording(arguments.language or Workspace(find_root(Path.cwd())).settings.language)
