"""`kotobako check`"""

import gc
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kotobako.errors import InputError
from kotobako.workspace import Finding, Workspace
from kotobako_server.cli import BAD_INPUT
from kotobako_server.cli.opening import (
    add_glossary_option,
    report_problems,
    wording_of,
    workspaces_of,
)
from kotobako_server.cli.reports import REPORTS
from kotobako_server.cli.terminal import shown_path, warn
from kotobako_server.wording import Wording

_FOUND = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files or folders")
    parser.add_argument("--format", choices=REPORTS, default="text")
    parser.add_argument(
        "--fix", action="store_true", help="apply the glossary rules that have one replacement"
    )
    add_glossary_option(parser)


def run(arguments: Namespace) -> int:
    # The analysis lives until the process ends, so collecting would only walk it again and again.
    gc.disable()
    findings: list[Finding] = []
    files, has_problems = 0, False
    for workspace, paths in workspaces_of(arguments, arguments.paths):
        if arguments.fix:
            has_problems |= not _fix(workspace, paths)
        findings += [finding for path in paths for finding in workspace.check(path)]
        files += len(paths)
        report_problems(workspace)
        has_problems |= bool(workspace.problems)
    REPORTS[arguments.format](findings, files, wording_of(arguments))
    if any(finding.severity.fails_check for finding in findings):
        return _FOUND
    return BAD_INPUT if has_problems else 0


def _fix(workspace: Workspace, paths: list[Path]) -> bool:
    """Whether every file could be fixed. One that cannot does not hold up the others."""
    wording, failures = Wording(workspace.settings.language), dict[InputError, None]()
    for path in paths:
        try:
            if count := workspace.fix(path):
                warn(wording.say("{path}: fixed {count}", path=shown_path(path), count=count))
        except InputError as error:
            failures[error] = None
    for failure in failures:
        warn(wording.error(failure))
    workspace.documents.load()
    return not failures
