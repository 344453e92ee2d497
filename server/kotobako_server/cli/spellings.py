"""`kotobako spellings`"""

import csv
import sys
from argparse import ArgumentParser, Namespace

from kotobako.errors import InputError
from kotobako.workspace import SpeltWord
from kotobako_server.cli.opening import add_document_arguments, wording_of, workspaces_of
from kotobako_server.cli.terminal import print_json, printable, shown_path, styled, warn
from kotobako_server.records.spellings import spelling_record
from kotobako_server.wording import Wording
from kotobako_server.wording.spellings import kind_label

_FIELDS = ("kind", "preferred", "text", "count", "files")


def configure(parser: ArgumentParser) -> None:
    add_document_arguments(parser)
    parser.add_argument("--format", choices=["text", "tsv", "json"], default="text")
    parser.add_argument(
        "--adopt", action="store_true", help="write today's clear majorities into kotobako.toml"
    )


def run(arguments: Namespace) -> int:
    words: list[SpeltWord] = []
    for workspace, paths in workspaces_of(arguments, arguments.paths):
        if arguments.adopt:
            if workspace.root is None:
                raise InputError("no project here: make an empty kotobako.toml at its top first")
            count = len(workspace.adopt_spellings(paths))
            warn(wording_of(arguments).say("spellings added to prefer: {count}", count=count))
        words += workspace.spellings(paths)
    if arguments.format == "json":
        for word in words:
            print_json(spelling_record(word, shown_path))
    elif arguments.format == "tsv":
        _print_table(words)
    else:
        _print_text(words, wording_of(arguments))
    return 0


def _print_table(words: list[SpeltWord]) -> None:
    """A row for each form. None can begin as a formula does."""
    writer = csv.writer(sys.stdout, dialect="excel-tab", lineterminator="\n")
    writer.writerow(_FIELDS)
    writer.writerows(
        (word.kind, word.preferred, form.text, form.count, len(form.files))
        for word in words
        for form in word.forms
    )


def _print_text(words: list[SpeltWord], wording: Wording) -> None:
    if all(word.kind.is_habit for word in words):
        print(wording.say("No word has several spellings."))
    for word in words:
        forms = " / ".join(
            f"{styled(text, 'bold') if form.text == word.preferred else text} {form.count}"
            for form in word.forms
            for text in [printable(form.text)]
        )
        notes = [kind_label(word, wording)]
        if word.is_decided:
            notes.append(wording.say("decided: {preferred}", preferred=word.preferred))
        files = [path for form in word.forms if form.text != word.preferred for path in form.files]
        if files:
            notes.append(shown_path(files[0]) + (" …" if len(set(files)) > 1 else ""))
        print(forms, styled(printable(f" ({', '.join(notes)})"), "dim"))
