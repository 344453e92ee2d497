"""Comments that silence rules, such as `<!-- kotobako-disable-next-line glossary -->`."""

import re
from bisect import bisect_right
from collections.abc import Collection

from kotobako.text.lines import Lines
from kotobako.text.markup import MARKUPS

_DIRECTIVE = re.compile(
    r"kotobako-(disable-next-line|disable-line|disable|enable)(?![\w-])"
    r"((?:[ \t,]+[a-z][a-z-]*[a-z])*)"
)
# Any markup's comment counts in any file, since one markup often holds another.
_OPENERS = sorted({re.escape(opener) for markup in MARKUPS for opener in markup.comment_openers})
_OPENER = re.compile(rf"(?<!`)(?:{'|'.join(_OPENERS)})[ \t]*\Z")
_LONGEST_OPENER = 16


class Silences:
    """Where each rule is silenced in one text. A comment that names no rule means all."""

    def __init__(self, lines: Lines, rules: Collection[str]) -> None:
        self._lines = lines
        self._silent_lines: set[tuple[int, str]] = set()
        self._switches: dict[str, list[tuple[int, bool]]] = {}
        for at, match in lines.matches(_DIRECTIVE):
            action, start = match[1], match.start()
            if not _OPENER.search(match.string, max(start - _LONGEST_OPENER, 0), start):
                continue
            for rule in match[2].replace(",", " ").split() or rules:
                if action.endswith("-line"):
                    self._silent_lines.add((self._target_line(at, action), rule))
                else:
                    self._switches.setdefault(rule, []).append((at, action == "disable"))

    def covers(self, rule: str, offset: int) -> bool:
        switches = self._switches.get(rule, [])
        passed = bisect_right(switches, (offset, True))
        if passed and switches[passed - 1][1]:
            return True
        return bool(self._silent_lines) and (
            (self._lines.position(offset)[0], rule) in self._silent_lines
        )

    def _target_line(self, offset: int, action: str) -> int:
        line = self._lines.position(offset)[0]
        if action == "disable-line":
            return line
        # Most markups want a blank line after a comment.
        following = range(line + 1, len(self._lines))
        return next((n for n in following if self._lines.slice(*self._lines.span(n)).strip()), -1)
