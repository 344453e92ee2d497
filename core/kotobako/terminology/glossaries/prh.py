"""prh dictionaries and their imports (https://github.com/prh/prh)."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from kotobako.errors import InputError
from kotobako.terminology.glossaries import prh_keys
from kotobako.terminology.glossaries.entries import Entries, check_size, compose_kana
from kotobako.terminology.glossaries.prh_rule import PrhRule, read_rule
from kotobako.terminology.glossaries.yaml_nodes import YamlNode, parse_yaml
from kotobako.text.files import read_text

MAX_IMPORT_DEPTH = 30

_SURROGATE_PAIR = re.compile(r"(\\\\?)u(D[89AB][0-9A-F]{2})\1u(D[C-F][0-9A-F]{2})", re.IGNORECASE)


def read(path: Path, may_read: Callable[[Path], bool], entries: Entries) -> None:
    for rule in _Importer(may_read, entries).rules(path, with_imports=True, depth=0):
        rule.add_to(entries)


class _Importer:
    def __init__(self, may_read: Callable[[Path], bool], entries: Entries) -> None:
        self._may_read = may_read
        self._entries = entries
        self._read: dict[tuple[str, bool], list[PrhRule]] = {}

    def rules(self, path: Path, *, with_imports: bool, depth: int) -> list[PrhRule]:
        key = (os.path.realpath(path), with_imports)
        if key in self._read:
            return self._read[key]
        root = _parse(path)
        # Noted before the imports are read, which ends a cycle.
        rules = self._read[key] = []
        self._entries.problems += prh_keys.misspelt_in_dictionary(root, path)
        for node in root.get("rules").items:
            try:
                prh_keys.check_rule(node, path)
                rules.append(read_rule(node, path))
            except InputError as error:
                self._entries.problems.append(error)
        for node in root.get("imports").items if with_imports else ():
            try:
                imported = self._imported(node, path, depth + 1)
            except InputError as error:
                self._entries.problems.append(error)
                continue
            # As in prh, a rule overrides the imported ones that expect the same.
            overridden = {rule.matcher.expected for rule in rules}
            rules += [rule for rule in imported if rule.matcher.expected not in overridden]
        return rules

    def _imported(self, node: YamlNode, importer: Path, depth: int) -> list[PrhRule]:
        name = node.value if isinstance(node.value, str) else node.get("path").value
        if not isinstance(name, str) or not name.isprintable():
            raise InputError("{path}:{line}: an import needs a path", path=importer, line=node.line)
        if depth > MAX_IMPORT_DEPTH:
            raise InputError(
                "{path}:{line}: imports are nested more than {limit} deep",
                path=importer,
                line=node.line,
                limit=MAX_IMPORT_DEPTH,
            )
        # As in prh, a name that starts with a slash is relative too.
        path = Path(os.path.realpath(importer.parent / name.replace("\\", "/").lstrip("/")))
        if not self._may_read(path):
            raise InputError(
                "{path}:{line}: {imported} is outside the workspace; to allow it, name it in the "
                "editor's `glossaries` setting or with --glossary",
                path=importer,
                line=node.line,
                imported=path,
            )
        self._entries.files.append(path)
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on an overlong name)
            raise InputError(
                "{path}:{line}: the import {imported} does not exist",
                path=importer,
                line=node.line,
                imported=path,
            )
        try:
            check_size(path)
            with_imports = not node.get("disableImports").is_true
            rules = self.rules(path, with_imports=with_imports, depth=depth)
        except InputError as error:
            self._entries.problems.append(error)
            return []
        return _without_ignored(rules, node.get("ignoreRules").items)


def _without_ignored(rules: list[PrhRule], ignored: list[YamlNode]) -> list[PrhRule]:
    def texts(nodes: list[YamlNode]) -> set[str]:
        return {node.value for node in nodes if isinstance(node.value, str)}

    patterns = texts([*ignored, *(node.get("pattern") for node in ignored)])
    expected = texts([node.get("expected") for node in ignored])
    return [
        rule
        for rule in rules
        if rule.matcher.expected not in expected and patterns.isdisjoint(rule.names)
    ]


def _parse(path: Path) -> YamlNode:
    text = compose_kana(read_text(path))
    # JavaScript joins an escaped pair in strings and patterns alike. Python's YAML rejects it.
    text = _SURROGATE_PAIR.sub(lambda p: bytes.fromhex(p[2] + p[3]).decode("utf-16-be"), text)
    root = parse_yaml(text, path)
    is_dictionary = isinstance(root.value, dict) and (
        root.value.keys() & {"rules", "imports", "targets"} or root.value.keys() == {"version"}
    )
    if root.value is not None and not is_dictionary:
        raise InputError(
            "{path}:{line}: a prh dictionary needs `rules` or `imports`", path=path, line=root.line
        )
    return root
