"""`kotobako expand`"""

from argparse import ArgumentParser, Namespace

from kotobako_server.cli import lookup


def configure(parser: ArgumentParser) -> None:
    lookup.configure(parser, "ABBR")


def run(arguments: Namespace) -> int:
    return lookup.run(
        arguments,
        lambda workspace, term, context: workspace.expand(
            term, top=arguments.top, guess_only=arguments.guess_only, context=context
        ),
    )
