"""`kotobako train abbreviations`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kotobako.workspace.training import (
    RANKS,
    Pair,
    defined_pairs,
    is_pair_table,
    train_abbreviations,
)
from kotobako_server.cli.opening import report_problems, wording_of, workspaces_of
from kotobako_server.cli.terminal import print_json, printable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="TSV, CSV or Excel files of abbreviations, or documents that define them",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("abbreviations.npz"),
        metavar="FILE",
        help="the model to write (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="report as JSON")


def run(arguments: Namespace) -> int:
    tables = [path for path in arguments.paths if is_pair_table(path)]
    documents = [path for path in arguments.paths if not is_pair_table(path)]
    mined: list[Pair] = []
    for workspace, paths in workspaces_of(arguments, documents):
        mined += defined_pairs(workspace, paths)
        report_problems(workspace)
    training = train_abbreviations(tables, mined, arguments.output)

    path, pairs, count = (
        arguments.output.as_posix(),
        len(training.model.own_pairs),
        training.held_out,
    )
    accuracies = [
        {"top": rank, "before": before / count, "after": after / count}
        for rank, before, after in zip(RANKS, training.before, training.after, strict=True)
        if count
    ]
    if arguments.json:
        print_json({"model": path, "pairs": pairs, "held_out": count, "accuracy": accuracies})
        return 0
    wording = wording_of(arguments)
    print(
        wording.say(
            "Pairs learnt: {pairs}. New terms held out to measure: {count}.",
            pairs=pairs,
            count=count,
        )
    )
    for accuracy in accuracies:
        print(wording.say("  top-{top}: {before:.0%} before, {after:.0%} after", **accuracy))
    print(
        wording.say(
            'To use the model, put model = "{path}" in kotobako.toml.', path=printable(path)
        )
    )
    return 0
