"""The changes of `check --diff`, as a patch that `git apply` takes."""

import io
import sys

from kotobako.workspace import FixedFile
from kotobako_server.cli.terminal import printable, shown_path, styled

_COLOURS = {"-": "red", "+": "green", "@": "cyan"}


def print_diff(file: FixedFile) -> bool:
    """Whether there was any change."""
    from difflib import unified_diff

    name = printable(shown_path(file.path))
    old, new = (io.StringIO(text, newline="\n").readlines() for text in (file.old, file.new))
    for line in unified_diff(old, new, f"a/{name}", f"b/{name}"):
        if sys.stdout.isatty():
            print(styled(printable(line.rstrip("\r\n")), _COLOURS.get(line[0], "dim")))
        else:
            # As bytes, or Windows would add to each line's own end.
            ending = "" if line.endswith("\n") else "\n\\ No newline at end of file\n"
            sys.stdout.buffer.write((line + ending).encode("utf-8", "backslashreplace"))
    return file.old != file.new
