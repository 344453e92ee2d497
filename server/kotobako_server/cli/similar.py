"""`kotobako similar`"""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from kotobako.workspace import KERNELS, METHODS, Method, SimilarSentence
from kotobako_server.cli.index import index_corpus
from kotobako_server.cli.opening import positive_integer, workspace_here
from kotobako_server.cli.questions import answer_each
from kotobako_server.cli.terminal import print_json, printable, shown_path, styled
from kotobako_server.records.search import similar_record
from kotobako_server.wording import Wording

_PLACES_SHOWN = 3


def configure(parser: ArgumentParser) -> None:
    usual = Method()
    parser.add_argument("text", metavar="TEXT", help="or - to read one a line")
    parser.add_argument(
        "--corpus",
        type=Path,
        action="append",
        metavar="PATH",
        help="a file, folder or glob to search (default: the workspace's corpus)",
    )
    parser.add_argument("--top", type=positive_integer, default=10, metavar="N", help="default: 10")
    parser.add_argument("--method", choices=METHODS, default=usual.name)
    parser.add_argument("--vectors", type=Path, metavar="PATH", help="a word2vec or fastText file")
    parser.add_argument("--json", action="store_true", help="write JSON Lines")
    paper = parser.add_argument_group("for the methods paper, average and alignment")
    shown = "default: %(default)s"
    paper.add_argument("--kernel", choices=KERNELS, default=usual.kernel, help=shown)
    paper.add_argument("--gamma", type=float, default=usual.gamma, metavar="G", help=shown)
    paper.add_argument(
        "--window", type=positive_integer, default=usual.window, metavar="N", help=shown
    )


def run(arguments: Namespace) -> int:
    workspace = workspace_here(arguments)
    method = Method(arguments.method, arguments.kernel, arguments.gamma, arguments.window)
    wording = Wording(workspace.settings.language)
    index_corpus(workspace)

    def show(text: str, sentences: list[SimilarSentence]) -> None:
        if arguments.json:
            print_json(similar_record(text, sentences))
            return
        for sentence in sentences:
            print(_marked(sentence))
            print(" ", styled(printable(_whereabouts(sentence)), "dim"))
        if not sentences:
            print(styled(wording.say("nothing found"), "dim"))

    ask = partial(workspace.find_similar, top=arguments.top, method=method)
    return answer_each([arguments.text], ask, show, wording)


def _marked(sentence: SimilarSentence) -> str:
    text, pieces, done = printable(sentence.text), [], 0
    for span in sentence.matches:
        pieces += [text[done : span.start], styled(span.of(text), "cyan")]
        done = span.end
    return "".join([*pieces, text[done:]])


def _whereabouts(sentence: SimilarSentence) -> str:
    labels = [place.label(shown_path) for place in sentence.places[:_PLACES_SHOWN]]
    if more := len(sentence.places[_PLACES_SHOWN:]):
        labels.append(f"+{more}")
    return "  ".join([f"{sentence.score:.3g}", *labels])
