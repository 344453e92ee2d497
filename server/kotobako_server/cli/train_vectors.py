"""`kotobako train vectors`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kotobako.workspace.training import train_vectors_on_corpus
from kotobako_server.cli.opening import workspace_here
from kotobako_server.cli.progress import progress_bar
from kotobako_server.cli.terminal import printable, warn
from kotobako_server.wording import Wording


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "corpus", nargs="+", type=Path, metavar="PATH", help="files, folders or globs"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("vectors.bin"),
        metavar="FILE",
        help="the word2vec file to write (default: %(default)s)",
    )


def run(arguments: Namespace) -> int:
    settings = workspace_here(arguments).settings
    wording = Wording(settings.language)
    with progress_bar(wording.say("Learning word vectors")) as progress:
        words = train_vectors_on_corpus(
            settings, arguments.output, lambda error: warn(wording.error(error)), progress
        )
    print(
        wording.say(
            'Words learnt: {words:,}. To use them, put vectors = "{path}" in kotobako.toml.',
            words=words,
            path=printable(arguments.output.as_posix()),
        )
    )
    return 0
