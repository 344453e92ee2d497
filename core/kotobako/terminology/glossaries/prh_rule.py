"""One rule of a prh dictionary, read as prh reads it."""

import re
from pathlib import Path
from typing import NamedTuple

from kotobako.errors import InputError
from kotobako.terminology.glossaries.entries import Entries, Relation
from kotobako.terminology.glossaries.javascript import (
    PatternSyntaxError,
    PatternTooLargeError,
    Translation,
    translate,
)
from kotobako.terminology.glossaries.patterns import GROUP_REFERENCE, PatternRule
from kotobako.terminology.glossaries.violations import Provenance
from kotobako.terminology.glossaries.yaml_nodes import YamlNode

_REGEXP = re.compile(r"/(.*)/([gimsuy]*)")
_SPECIAL = re.compile(r"[\\*+.?{}()|^$\[\]/]")
_ALPHANUMERIC = re.compile("[A-Za-z0-9]")
# `regex` checks what these name only when it compiles them.
_NAMES_SOMETHING = re.compile(r"\\[1-9kpP]")
_SHOWN_CHARACTERS = 20


class PrhRule(NamedTuple):
    matcher: PatternRule
    names: tuple[str, ...]
    """What `ignoreRules` may call it: its pattern as prh prints it, or as it was written."""
    wrong_forms: tuple[str, ...]
    """Its patterns that are plain text."""

    def add_to(self, entries: Entries) -> None:
        entries.patterns.append(self.matcher)
        expected, provenance = self.matcher.expected, self.matcher.provenance
        if right_form := GROUP_REFERENCE.sub("", expected):
            entries.prefer([right_form])
            for wrong_form in self.wrong_forms:
                entries.explain(wrong_form, expected, Relation.PREFERRED, provenance)


class _Expression(NamedTuple):
    source: str
    flags: str = ""

    @property
    def with_inline_flags(self) -> str:
        return f"(?{self.flags}:{self.source})" if self.flags else self.source


def read_rule(node: YamlNode, path: Path) -> PrhRule:
    line = node.line
    expected = node.value if isinstance(node.value, str) else node.get("expected").value
    if not isinstance(expected, str):
        raise InputError("{path}:{line}: the rule needs `expected`, as text", path=path, line=line)
    given = node.get("pattern") if node.get("pattern").value else node.get("patterns")
    items = _flattened(given)
    written = [item.value for item in items if item.value and isinstance(item.value, str)]
    if len(written) < len(items) or node.get("pattern").value == "" or not (written or expected):
        raise InputError(
            "{path}:{line}: a pattern must be text, and not empty", path=path, line=line
        )

    options = [_expression(pattern) for pattern in written] or [_spread(expected)]
    if node.get("options").get("wordBoundary").is_true:
        options = [_Expression(rf"\b{source}\b", flags) for source, flags in options]
    expression = _any_of(options) if isinstance(given.value, list) else options[0]
    note = node.get("prh").value
    provenance = Provenance(note.strip() if isinstance(note, str) else "", path, line)
    matcher = PatternRule(
        _translate(expression.with_inline_flags, provenance),
        expected,
        _empty_group(node, path),
        provenance,
    )
    if _NAMES_SOMETHING.search(expression.source):
        _rewritten(matcher, "")
    for spec in node.get("specs").items:
        _check_spec(matcher, spec)
    printed = f"/{expression.source}/g{expression.flags}mu"
    literals = tuple(pattern for pattern in written if not _REGEXP.fullmatch(pattern))
    return PrhRule(matcher, (printed, *written) if len(written) == 1 else (printed,), literals)


def _flattened(patterns: YamlNode) -> list[YamlNode]:
    """prh takes lists within lists, which is how a YAML alias shares patterns."""
    if not isinstance(patterns.value, list):
        return patterns.items
    return [pattern for item in patterns.value for pattern in _flattened(item) or [item]]


def _expression(pattern: str) -> _Expression:
    if regexp := _REGEXP.fullmatch(pattern):
        return _Expression(regexp[1], "".join(flag for flag in "is" if flag in regexp[2]))
    return _Expression(_escape(pattern))


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _spread(expected: str) -> _Expression:
    """Without a pattern, a rule finds `expected` in any case and width."""

    def any_form(match: re.Match[str]) -> str:
        cases = "".join(dict.fromkeys(match[0].upper() + match[0].lower()))
        return f"[{cases}{''.join(chr(ord(case) + 0xFEE0) for case in cases)}]"

    return _Expression(_ALPHANUMERIC.sub(any_form, _escape(expected)))


def _any_of(options: list[_Expression]) -> _Expression:
    """One expression, so that groups are numbered through all of a rule's patterns, as in prh."""
    if len({option.flags for option in options}) > 1:
        options = [_Expression(option.with_inline_flags) for option in options]
    return _Expression(f"(?:{'|'.join(option.source for option in options)})", options[0].flags)


def _translate(source: str, provenance: Provenance) -> Translation:
    try:
        return translate(source)
    except PatternSyntaxError as error:
        raise InputError(
            "{path}:{line}: the regular expression is not valid at {text}",
            path=provenance.path,
            line=provenance.line,
            text=repr(error.rest[:_SHOWN_CHARACTERS]),
        ) from error
    except PatternTooLargeError as error:
        raise InputError(
            "{path}:{line}: the pattern is too long, or nests too deeply",
            path=provenance.path,
            line=provenance.line,
        ) from error


def _empty_group(rule: YamlNode, path: Path) -> int | None:
    value = rule.get("regexpMustEmpty").value
    if not value:
        return None
    if isinstance(value, str) and (reference := GROUP_REFERENCE.fullmatch(value)):
        return int(reference[1])
    raise InputError(
        "{path}:{line}: regexpMustEmpty must name a group, such as $1", path=path, line=rule.line
    )


def _check_spec(matcher: PatternRule, spec: YamlNode) -> None:
    text, wanted = spec.get("from").value, spec.get("to").value
    path = matcher.provenance.path
    if not isinstance(text, str) or not isinstance(wanted, str):
        raise InputError("{path}:{line}: a spec needs `from` and `to`", path=path, line=spec.line)
    if (result := _rewritten(matcher, text)) != wanted:
        raise InputError(
            "{path}:{line}: the rule fails its spec: {text} becomes {result}, not {wanted}",
            path=path,
            line=spec.line,
            text=repr(text),
            result=repr(result),
            wanted=repr(wanted),
        )


def _rewritten(matcher: PatternRule, text: str) -> str:
    pieces = []
    done = 0
    for span, replacement in matcher.rewrites(text):
        pieces += [text[done : span.start], replacement]
        done = span.end
    if matcher.problem:
        raise matcher.problem
    return "".join(pieces) + text[done:]
