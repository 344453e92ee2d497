"""A progress bar on standard error, shown only in a terminal and only for slow work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

_QUIET_SECONDS = 0.5
_FORMAT = "{l_bar}{bar}| {elapsed}<{remaining}"


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    with ExitStack() as stack:

        @cache
        def bar() -> Any:
            from tqdm import tqdm

            return stack.enter_context(
                tqdm(desc=title, bar_format=_FORMAT, delay=_QUIET_SECONDS, leave=False)
            )

        def show(done: int, total: int) -> None:
            if sys.stderr.isatty():
                bar().total = total
                bar().update(done - bar().n)

        yield show
