"""`kotobako abbreviate`"""

from argparse import ArgumentParser, Namespace

from kotobako_server.cli import lookup


def configure(parser: ArgumentParser) -> None:
    lookup.configure(parser, "TERM")
    parser.add_argument(
        "--method",
        choices=["default", "paper", "frequency"],
        default="default",
        help="how to guess",
    )


def run(arguments: Namespace) -> int:
    return lookup.run(
        arguments,
        lambda workspace, term, context: workspace.abbreviate(
            term,
            top=arguments.top,
            method=arguments.method,
            guess_only=arguments.guess_only,
            context=context,
        ),
    )
