"""YAML as plain nodes that know their line.

Built from the parser's events: PyYAML's own composer overflows the C stack on deep nesting, and
its constructor would turn `expected: No` or `1.10` into something other than text.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kotobako.errors import InputError

MAX_YAML_DEPTH = 20
MAX_ALIASED_CHARACTERS = 5_000_000
"""The most text that a file's aliases may expand to. Each node counts as one more character."""

_NULLS = {"", "~", "null", "Null", "NULL"}


class YamlNode(NamedTuple):
    value: "str | list[YamlNode] | dict[str, YamlNode] | None"
    line: int
    size: int = 1

    def get(self, key: str) -> "YamlNode":
        """A mapping's entry, or else a null on this node's line."""
        found = self.value.get(key) if isinstance(self.value, dict) else None
        return found or YamlNode(None, self.line)

    @property
    def items(self) -> "list[YamlNode]":
        """A list's items. Anything else but null is a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    @property
    def is_true(self) -> bool:
        return self.value in ("true", "True", "TRUE", "yes", "on")


def parse_yaml(text: str, path: Path) -> YamlNode:
    """The first document of a file."""
    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                return _Composer(events, path).node(event, depth=0)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(
            "{path}:{line}: not valid YAML: {cause}",
            path=path,
            line=mark.line + 1 if mark else 1,
            cause=getattr(error, "problem", None) or str(error).partition("\n")[0],
        ) from error
    return YamlNode(None, 1)


class _Composer:
    def __init__(self, events: Iterator[Any], path: Path) -> None:
        self._events = events
        self._path = path
        self._anchors: dict[str, YamlNode] = {}
        self._aliased = 0

    def node(self, event: Any, depth: int) -> YamlNode:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            is_null = event.value in _NULLS and not event.style
            node = YamlNode(None if is_null else event.value, line, len(event.value) + 1)
        elif isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line)
        else:
            children = list(self._children(depth + 1, line))
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            size = 1 + sum([child.size for child in children])
            node = YamlNode(_mapping(children) if is_mapping else children, line, size)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, depth: int, line: int) -> Iterator[YamlNode]:
        if depth > MAX_YAML_DEPTH:
            raise self._too_complex(line)
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self.node(event, depth)

    def _alias(self, anchor: str, line: int) -> YamlNode:
        if anchor not in self._anchors:
            raise InputError(
                "{path}:{line}: the alias *{anchor} is not defined; quote text that starts with *",
                path=self._path,
                line=line,
                anchor=anchor,
            )
        self._aliased += self._anchors[anchor].size
        if self._aliased > MAX_ALIASED_CHARACTERS:
            raise self._too_complex(line)
        return self._anchors[anchor]

    def _too_complex(self, line: int) -> InputError:
        return InputError(
            "{path}:{line}: the YAML nests too deeply, or its aliases repeat too much",
            path=self._path,
            line=line,
        )


def _mapping(children: list[YamlNode]) -> dict[str, YamlNode]:
    pairs = zip(children[::2], children[1::2], strict=True)
    mapping = {key.value: value for key, value in pairs if isinstance(key.value, str)}
    if "<<" in mapping:
        for merged in mapping.pop("<<").items:
            if isinstance(merged.value, dict):
                mapping = merged.value | mapping
    return mapping
