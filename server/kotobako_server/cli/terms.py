"""`kotobako terms`"""

import csv
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kotobako.workspace import Term
from kotobako_server.cli.opening import report_problems, wording_of, workspaces_of
from kotobako_server.cli.terminal import print_json, printable, shown_path
from kotobako_server.markdown import escape

_FIELDS = ("abbreviation", "long_form", "path", "line", "uses")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files or folders")
    parser.add_argument("--format", choices=["markdown", "tsv", "json"], default="markdown")


def run(arguments: Namespace) -> int:
    terms: list[Term] = []
    for workspace, paths in workspaces_of(arguments, arguments.paths):
        terms += workspace.terms(paths)
        report_problems(workspace)
    rows = [
        (term.abbreviation, term.long_form, shown_path(at.path), at.line, term.uses)
        for term in terms
        for at in [term.location]
    ]
    if arguments.format == "json":
        for row in rows:
            print_json(dict(zip(_FIELDS, row, strict=True)))
    elif arguments.format == "tsv":
        writer = csv.writer(sys.stdout, dialect="excel-tab", lineterminator="\n")
        writer.writerows([_FIELDS, *([_inert(str(cell)) for cell in row] for row in rows)])
    else:
        print(wording_of(arguments).say("| Abbreviation | Long form | Defined at | Uses |"))
        print("|---|---|---|--:|")
        places: dict[tuple[str, str, int | None], list[str]] = {}
        for short, long, path, line, uses in sorted(rows, key=lambda row: row[0].casefold()):
            places.setdefault((short, long, uses), []).append(f"{path}:{line}")
        for (short, long, uses), defined in places.items():
            cells = (escape(printable(cell)) for cell in (short, long, ", ".join(defined)))
            print(f"| {' | '.join(cells)} | {uses} |")
    return 0


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    cell = printable(cell)
    return "'" + cell if cell.lstrip().startswith((*"=+-@＝＋－＠",)) else cell
