"""`kotobako serve`"""

from argparse import ArgumentParser, Namespace

from kotobako_server.lsp import serve


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="the only transport, and the default")


def run(arguments: Namespace) -> int:
    serve({"language": arguments.language})
