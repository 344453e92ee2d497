"""Settings from the editor, `kotobako.toml` and flags, the later winning."""

import os
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kotobako.errors import InputError
from kotobako.terminology.findings import Severity
from kotobako.terminology.rules import RULES
from kotobako.text.files import read_text
from kotobako.text.folding import fold
from kotobako.workspace.territory import Territory, absolute, outside_root

SETTINGS_FILE = "kotobako.toml"
_DEFAULT_GLOSSARIES = ("prh.yml", "prh.yaml")

_PATH_LISTS = ("corpus", "glossaries")
_PATHS = ("vectors", "model")
_LISTS = (*_PATH_LISTS, "exclude", "ignore")
_CHOICES = {"guesses": ("likely", "always", "never"), "language": ("ja", "en")}
_LEVELS = ("off", *Severity)

Options = Mapping[str, Any]
_Report = Callable[[str, InputError], None]
"""Takes the key at fault, and what is wrong with it."""


@dataclass(frozen=True, slots=True)
class Settings:
    territory: Territory
    corpus: tuple[Path, ...] = ()
    glossaries: tuple[Path, ...] = ()
    ignore: frozenset[str] = frozenset()
    vectors: Path | None = None
    model: Path | None = None
    guesses: str = "likely"
    language: str = "ja"
    rules: Mapping[str, str] = field(default_factory=dict)
    problems: tuple[InputError, ...] = ()
    """A setting with a mistake is passed over, and the rest apply."""
    corpus_error: InputError | None = None
    """Why a corpus was refused: searching something else instead would mislead."""


def load_settings(root: Path | None, editor: Options, flags: Options) -> Settings:
    base = root or Path.cwd()
    problems: list[InputError] = []
    editor, flags = (
        _valid(each, base, lambda _, error: problems.append(error)) for each in (editor, flags)
    )
    granted = tuple(path for options in (editor, flags) for path in _paths_in(options))
    territory = Territory(root, granted)
    file = _SettingsFile(base / SETTINGS_FILE, territory) if root else None
    layers = (editor, file.options if file else {}, flags)
    merged = {key: value for layer in layers for key, value in layer.items()}

    def combined(key: str) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(item for layer in layers for item in layer.get(key, ())))

    defaults = [base / name for name in _DEFAULT_GLOSSARIES if root and (base / name).is_file()]
    return Settings(
        territory=Territory(root, granted, tuple(merged.get("exclude", ()))),
        corpus=tuple(flags.get("corpus", combined("corpus"))),
        glossaries=tuple(
            dict.fromkeys([*combined("glossaries"), *filter(territory.may_read, defaults)])
        ),
        ignore=frozenset(map(fold, combined("ignore"))),
        vectors=merged.get("vectors"),
        model=merged.get("model"),
        guesses=merged.get("guesses", "likely"),
        language=merged.get("language", "ja"),
        rules={rule: level for layer in layers for rule, level in layer.get("rules", {}).items()},
        problems=(*problems, *(file.problems if file else ())),
        corpus_error=file.corpus_error if file and "corpus" not in flags else None,
    )


class _SettingsFile:
    """It comes with a repository, so it may name no path outside the user's territory."""

    def __init__(self, path: Path, territory: Territory) -> None:
        self._path = path
        self._text = ""
        self.problems: list[InputError] = []
        self.corpus_error: InputError | None = None
        self.options = _valid(self._read(territory), path.parent, self._report)
        for key in (*_PATH_LISTS, *_PATHS):
            for outside in _paths_in({key: self.options[key]} if key in self.options else {}):
                if not territory.may_read(outside):
                    self._refuse(key, outside)

    def _read(self, territory: Territory) -> Options:
        try:
            if not self._path.is_file():
                return {}
            if not territory.may_read(self._path):
                raise outside_root(self._path)
            self._text = read_text(self._path)
            return tomllib.loads(self._text)
        except InputError as error:
            self.problems.append(error)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            self._report_at(
                int(line[1]) if line else len(self._text.splitlines()),
                InputError("not valid TOML: {cause}", cause=error),
            )
        return {}

    def _refuse(self, key: str, path: Path) -> None:
        self._report(key, outside_root(path))
        if key in _PATHS:
            del self.options[key]
        else:
            self.options[key] = [each for each in self.options[key] if each != path]
        if key == "corpus":
            self.corpus_error = outside_root(path)

    def _report(self, key: str, error: InputError) -> None:
        found = re.search(rf"""^[ \t\[]*(?:\w+\.)?["']?{re.escape(key)}\b""", self._text, re.M)
        self._report_at(self._text.count("\n", 0, found.start()) + 1 if found else 1, error)

    def _report_at(self, line: int, cause: InputError) -> None:
        self.problems.append(
            InputError("{path}:{line}: {cause}", path=self._path, line=line, cause=cause)
        )


def _valid(options: Options, base: Path, report: _Report) -> dict[str, Any]:
    """The options that make sense, with paths made absolute. An empty one is unset."""
    valid: dict[str, object] = {}
    for key, value in options.items():
        if value in (None, "", [], ()):
            continue
        try:
            if key.lower() == "rules":
                valid["rules"] = _valid_rules(value, report)
            else:
                valid[key.lower()] = _convert(key.lower(), value, base)
        except InputError as error:
            report(key, error)
    return valid


def _convert(key: str, value: object, base: Path) -> object:
    if key in _CHOICES:
        return _choice(key, value, _CHOICES[key])
    if key in _PATHS:
        return _path(key, value, base)
    if key not in _LISTS:
        raise _unknown(key, (*_LISTS, *_PATHS, *_CHOICES, "rules"))
    items = value if isinstance(value, list | tuple) else [value]
    if key in _PATH_LISTS:
        return [_path(key, item, base) for item in items]
    if not all(isinstance(item, str) for item in items):
        raise InputError("{key} must be a list of strings", key=key)
    return items


def _valid_rules(levels: object, report: _Report) -> dict[str, str]:
    if not isinstance(levels, Mapping):
        raise InputError("{key} must be a table of rules and their levels", key="rules")
    valid = {}
    for rule, level in levels.items():
        try:
            if rule not in RULES:
                raise _unknown(rule, tuple(RULES))
            valid[rule] = _choice(rule, level, _LEVELS)
        except InputError as error:
            report(rule, error)
    return valid


def _choice(key: str, value: object, choices: tuple[str, ...]) -> str:
    if isinstance(value, str) and (choice := fold(value).strip().lower()) in choices:
        return choice
    raise InputError(
        "{key} cannot be {value}; use one of {choices}",
        key=key,
        value=value,
        choices=", ".join(choices),
    )


def _path(key: str, value: object, base: Path) -> Path:
    if not isinstance(value, str | Path) or not str(value) or "\0" in str(value):
        raise InputError("{key} takes paths, not {value}", key=key, value=repr(value))
    # Settings are shared between Windows and other systems.
    text = value.replace("\\", "/") if isinstance(value, str) else value
    return absolute(base / os.path.expanduser(text))  # noqa: PTH111 (leaves an unknown ~name be)


def _unknown(name: str, known: tuple[str, ...]) -> InputError:
    return InputError("unknown name {name}; use one of {known}", name=name, known=", ".join(known))


def _paths_in(options: Options) -> Iterator[Path]:
    for key in _PATH_LISTS:
        yield from options.get(key, ())
    yield from (options[key] for key in _PATHS if key in options)
