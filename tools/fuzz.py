"""Fuzzes one parser with atheris: python -m tools.fuzz TARGET [-max_total_time=600]

A target takes a text, and raises if something is wrong. An InputError is a proper refusal.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import atheris

# Readers load lazily, so the hook stays in place for the whole run.
atheris.instrument_imports(include=["kotobako"]).__enter__()

from kotobako.errors import InputError  # noqa: E402
from kotobako.text.markup import MARKUPS, Markup  # noqa: E402
from tests.terminology.glossaries import invariants as glossaries  # noqa: E402
from tests.text.markup.invariants import check_edits, check_spans, fragments  # noqa: E402
from tests.workspace import invariants as prose  # noqa: E402


class Target(NamedTuple):
    check: Callable[[str], object]
    fragments: Sequence[str]
    """What the bytes from 128 up stand for, since chance alone would never spell 以下「."""


def check_markup(markup: Markup, source: str) -> None:
    check_spans(markup, source)
    third = len(source) // 3
    check_edits(markup, [source, source[:third] + source[2 * third :], source, source[third:]])


TARGETS = {
    **{markup.name: Target(partial(check_markup, markup), fragments(markup)) for markup in MARKUPS},
    **{
        f"glossary{suffix}": Target(partial(glossaries.check_glossary, suffix), pieces)
        for suffix, pieces in glossaries.FRAGMENTS.items()
    },
    "prh-pattern": Target(glossaries.check_pattern, glossaries.PATTERN_FRAGMENTS),
    "definitions": Target(prose.check_every_question, prose.FRAGMENTS),
}


def run(target: Target, data: bytes) -> None:
    pieces = target.fragments
    text = "".join(chr(byte) if byte < 128 else pieces[(byte - 128) % len(pieces)] for byte in data)
    try:
        with suppress(InputError):
            target.check(text)
    except BaseException:
        print(f"Input: {text!r}", file=sys.stderr)
        raise


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    target = TARGETS[sys.argv.pop(1)]
    atheris.Setup([sys.argv[0], "-max_len=256", "-timeout=10", *sys.argv[1:]], partial(run, target))
    atheris.Fuzz()
