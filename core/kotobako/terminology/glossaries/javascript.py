"""Translates JavaScript's regular expressions, with the flags `mu`, for the `regex` module.

The same pass works out which literal strings a match must contain, so that a pattern need only
be compiled and run once one of them turns up.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

# `regex` unrolls counted repeats, so (a{1000}){1000} would fill the memory.
MAX_PATTERN_SIZE = 50_000
MAX_GROUP_DEPTH = 50
# More alternatives than this cost more to index than they save.
_MAX_CLUES = 32

_WORD = "A-Za-z0-9_"
_SPACE = r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
_IN_LINE = r"[^\n\r\u2028\u2029]"
_ANYTHING = r"[\x00-\U0010ffff]"
_SHORTHANDS = {"d": "0-9", "w": _WORD, "s": _SPACE}
_ASSERTIONS = {
    "^": f"(?<!{_IN_LINE})",
    "$": f"(?!{_IN_LINE})",
    r"\b": f"(?:(?<![{_WORD}])(?=[{_WORD}])|(?<=[{_WORD}])(?![{_WORD}]))",
    r"\B": f"(?:(?<![{_WORD}])(?![{_WORD}])|(?<=[{_WORD}])(?=[{_WORD}]))",
}
_CONTROLS = {"t": "\t", "n": "\n", "v": "\v", "f": "\f", "r": "\r", "0": "\0", "b": "\b"}

_LITERALS = re.compile(r"[^\\^$.*+?()\[{|]+(?![*+?{])")
_ASSERTION = re.compile(r"[$^]|\\[bB]")
_GROUP = re.compile(r"\((?:(?P<look>\?<?[=!])|\?(?P<flags>i?s?):|\?<(?P<name>[^\W\d]\w*)>|(?!\?))")
_CLASS = re.compile(r"\[(?:\\.|[^\\\]])*\]")
_REFERENCE = re.compile(r"\\([1-9][0-9]?)|\\k<(\w+)>")
_QUANTIFIER = re.compile(r"(?:[*+?]|\{(?P<min>[0-9]{1,9})(?:,(?P<max>[0-9]{0,9}))?\})\??")
_SET_ESCAPE = re.compile(r"\\(?:([dwsDWS])|[pP]\{[A-Za-z_=]+\})")
_CHARACTER = re.compile(
    r"\\x(?P<byte>[0-9a-fA-F]{2})|\\u(?P<unit>[0-9a-fA-F]{4})"
    r"|\\u\{(?P<point>0*(?:10|[0-9a-fA-F])?[0-9a-fA-F]{1,4})\}"
    r"|\\c(?P<control>[A-Za-z])|\\(?P<named>[tnvfr0b])|\\(?P<escaped>[^A-Za-z0-9])|(?P<plain>[^\\])"
)
_RANGE_DASH = re.compile(r"-(?!\]|\\[dwsDWSpP])")
_FULL_WIDTH = re.compile("[！-～]")


class PatternSyntaxError(Exception):
    """The pattern is not valid. `rest` is its text from the fault on."""

    def __init__(self, rest: str) -> None:
        self.rest = rest


class PatternTooLargeError(Exception):
    pass


class Translation(NamedTuple):
    source: str
    clues: frozenset[str]
    """Every match contains one of these, as `blur` writes it. The empty string says nothing."""
    is_exact: bool = False
    """Whether every match is exactly one of the clues."""
    size: int = 1


_NO_CLUE = frozenset([""])


def blur(text: str) -> str:
    """Text without case and Latin width. Unlike folding, it treats each character by itself."""
    return _FULL_WIDTH.sub(lambda match: chr(ord(match[0]) - 0xFEE0), text).casefold()


def translate(pattern: str) -> Translation:
    if len(pattern) > MAX_PATTERN_SIZE:
        raise PatternTooLargeError
    translator = _PatternTranslator(pattern)
    whole = translator.alternatives(depth=0, dot=_IN_LINE)
    if translator.position < len(pattern):
        raise translator.error()
    if whole.size > MAX_PATTERN_SIZE:
        raise PatternTooLargeError
    # Version 1 has nested sets, and -f keeps its case folding as simple as JavaScript's.
    return whole._replace(source=f"(?V1)(?-f:{whole.source})")


class _PatternTranslator:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern
        self.position = 0

    def error(self) -> PatternSyntaxError:
        return PatternSyntaxError(self._pattern[min(self.position, len(self._pattern) - 1) :])

    def alternatives(self, depth: int, dot: str) -> Translation:
        if depth > MAX_GROUP_DEPTH:
            raise PatternTooLargeError
        options = [self._sequence(depth, dot)]
        while self._skip("|"):
            options.append(self._sequence(depth, dot))
        if len(options) == 1:
            return options[0]
        return Translation(
            "|".join(option.source for option in options),
            frozenset().union(*(option.clues for option in options)),
            all(option.is_exact for option in options),
            sum(option.size for option in options),
        )

    def _sequence(self, depth: int, dot: str) -> Translation:
        parts = []
        while self._pattern[self.position : self.position + 1] not in ("", "|", ")"):
            if literals := self._take(_LITERALS):
                parts.append(_literal(literals[0]))
            elif assertion := self._take(_ASSERTION):
                parts.append(Translation(_ASSERTIONS[assertion[0]], _NO_CLUE, is_exact=True))
            else:
                parts.append(self._repeated(self._atom(depth, dot)))
        return parts[0] if len(parts) == 1 else _concatenate(parts)

    def _repeated(self, atom: Translation) -> Translation:
        quantifier = self._take(_QUANTIFIER)
        if not quantifier:
            return atom
        least = int(quantifier["min"] or quantifier[0].startswith("+"))
        if quantifier["max"] and int(quantifier["max"]) < least:
            raise PatternSyntaxError(quantifier[0])
        clues = atom.clues if least else _NO_CLUE
        return Translation(atom.source + quantifier[0], clues, size=atom.size * (least + 1))

    def _atom(self, depth: int, dot: str) -> Translation:
        if opening := self._take(_GROUP):
            return self._group(opening, depth, dot)
        if brackets := self._take(_CLASS):
            return _character_class(brackets[0])
        if self._skip("."):
            return Translation(dot, _NO_CLUE)
        if reference := self._take(_REFERENCE):
            # In JavaScript, a group that took no part matches the empty string.
            group = reference[1] or reference[2]
            return Translation(rf"(?({group})\g<{group}>)", _NO_CLUE)
        if escape := self._take(_SET_ESCAPE):
            return Translation(_set(escape), _NO_CLUE)
        if self._pattern[self.position] in "*+?([" or _QUANTIFIER.match(
            self._pattern, self.position
        ):
            raise self.error()
        return _literal(self._character())

    def _group(self, opening: re.Match[str], depth: int, dot: str) -> Translation:
        inner = self.alternatives(depth + 1, _ANYTHING if "s" in (opening["flags"] or "") else dot)
        if not self._skip(")"):
            raise PatternSyntaxError(self._pattern[opening.start() :])
        source = f"{opening[0]}{inner.source})"
        if opening["look"]:
            return Translation(source, _NO_CLUE, True, inner.size + 1)
        return inner._replace(source=source, size=inner.size + 1)

    def character_class(self) -> Translation:
        self._skip("[")
        negated = self._skip("^")
        source = ""
        members: set[str] = set()
        is_listed = not negated
        while not self._skip("]"):
            if escape := self._take(_SET_ESCAPE):
                source += _set(escape)
                is_listed = False
                continue
            low = self._character()
            high = self._character() if self._take(_RANGE_DASH) else low
            if high < low:
                raise PatternSyntaxError(f"{low}-{high}")
            source += rf"\U{ord(low):08x}" + (rf"-\U{ord(high):08x}" if high > low else "")
            is_listed &= ord(high) - ord(low) < _MAX_CLUES
            if is_listed:
                members.update(blur(chr(code)) for code in range(ord(low), ord(high) + 1))
        if not source:
            return Translation(_ANYTHING if negated else "(?!)", _NO_CLUE)
        source = f"[^{source}]" if negated else f"[{source}]"
        return Translation(source, frozenset(members) if is_listed else _NO_CLUE, is_listed)

    def _character(self) -> str:
        match = self._take(_CHARACTER)
        if not match:
            raise self.error()
        if digits := match["byte"] or match["unit"] or match["point"]:
            return chr(int(digits, 16))
        if match["control"]:
            return chr(ord(match["control"]) % 32)
        return _CONTROLS[match["named"]] if match["named"] else match["escaped"] or match["plain"]

    def _take(self, token: re.Pattern[str]) -> re.Match[str] | None:
        if match := token.match(self._pattern, self.position):
            self.position = match.end()
        return match

    def _skip(self, character: str) -> bool:
        found = self._pattern.startswith(character, self.position)
        self.position += found
        return found


@lru_cache(maxsize=1024)
def _character_class(brackets: str) -> Translation:
    return _PatternTranslator(brackets).character_class()


def _literal(text: str) -> Translation:
    return Translation(re.escape(text), frozenset([blur(text)]), True, len(text))


def _set(escape: re.Match[str]) -> str:
    if letter := escape[1]:
        return f"[{'^' if letter.isupper() else ''}{_SHORTHANDS[letter.lower()]}]"
    return escape[0]


def _concatenate(parts: Sequence[Translation]) -> Translation:
    """Neighbouring exact parts multiply into longer clues, and the most telling set is kept."""
    candidates = []
    stretch = _NO_CLUE
    for part in parts:
        if part.is_exact and len(stretch) * len(part.clues) <= _MAX_CLUES:
            stretch = frozenset(left + right for left in stretch for right in part.clues)
        else:
            candidates += [stretch, part.clues]
            stretch = part.clues if part.is_exact else _NO_CLUE
    return Translation(
        "".join(part.source for part in parts),
        max([stretch, *candidates], key=lambda clues: (min(map(len, clues)), -len(clues))),
        is_exact=not candidates,
        size=sum(part.size for part in parts),
    )
