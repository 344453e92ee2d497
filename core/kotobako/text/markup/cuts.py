"""Places where reading can start afresh."""

import re
from collections.abc import Callable

Cut = Callable[[str, int, int], int]
CUT_LOOKAHEAD = 16
"""Whether a cut holds depends on no more characters after it than this."""

BLANK_LINE = r"(?:\r\n?+|\n)[ \t]*+(?:\r\n?+|\n)"


def cut_after(pattern: str) -> Cut:
    """For a markup that carries nothing over the end of a pattern's match."""

    def cut(source: str, start: int, at_least: int) -> int:
        ends = map(re.Match.end, re.compile(pattern).finditer(source, start))
        return next((end for end in ends if end >= at_least), len(source))

    return cut
