"""`kotobako index`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kotobako.errors import InputError
from kotobako.workspace import IndexReport, Workspace
from kotobako_server.cli.opening import workspace_here
from kotobako_server.cli.progress import progress_bar
from kotobako_server.cli.terminal import warn
from kotobako_server.wording import Wording


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "corpus",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="files, folders or globs (default: the workspace's corpus)",
    )


def run(arguments: Namespace) -> int:
    arguments.corpus = arguments.corpus or None
    workspace = workspace_here(arguments)
    report = index_corpus(workspace)
    print(
        Wording(workspace.settings.language).say(
            "Files indexed: {files:,}. Sentences: {sentences:,}.",
            files=report.files,
            sentences=report.sentences,
        )
    )
    return 0


def index_corpus(workspace: Workspace) -> IndexReport:
    """Bring the index up to date, and name the files that were skipped."""
    settings, wording = workspace.settings, Wording(workspace.settings.language)
    if settings.corpus_error:
        raise settings.corpus_error
    if not (settings.corpus or workspace.root):
        raise InputError("there is no workspace here, so name the corpus's files or folders")
    with progress_bar(wording.say("Indexing the corpus")) as progress:
        report = workspace.index_corpus(progress)
    # With nothing to search, the last reason is the one line that ends the command.
    skipped = list(report.skipped)
    failure = None
    if not report.sentences:
        failure = skipped.pop() if skipped else InputError("the corpus has no sentences")
    for error in skipped:
        warn(wording.error(error))
    if failure:
        raise failure
    return report
