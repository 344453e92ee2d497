"""Findings that a project has accepted for now, so that only new ones are reported.

A baseline has a sorted line of JSON for each finding, so that git can merge it. A finding is known
by the text beside it and not by its line, so edits elsewhere leave it known.
"""

import json
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kotobako.errors import InputError
from kotobako.rules.findings import Finding
from kotobako.text.files import TextFile, read_text, replace_bytes
from kotobako.text.folding import fold
from kotobako.workspace.state.exclusions import composed
from kotobako.workspace.state.globs import as_stored

FORMAT = 1
_HEADER = "kotobako_baseline"
# Enough to tell two uses of a word apart, and short enough to stay within most sentences.
_CONTEXT = 10


class _Entry(NamedTuple):
    path: str
    """From the baseline's folder."""
    rule: str
    text: str
    before: str
    after: str


def write_baseline(file: Path, findings: Iterable[Finding], checked: Iterable[Path]) -> int:
    """Record the findings of the checked documents. Those of other documents stay."""
    old = TextFile.read(file) if file.exists() else TextFile(file, b"", "utf_8", "")
    names = {_name(path, file) for path in checked}
    entries = [_entry(finding, file) for finding in findings]
    entries += [
        each
        for each in (_parse(file, old.text) if old.text.strip() else ())
        if each.path not in names and not _is_gone(each, file)
    ]
    records = [{_HEADER: FORMAT}, *(each._asdict() for each in sorted(entries))]
    text = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    replace_bytes(file, old.data, text.encode("utf-8", "backslashreplace"))
    return len(entries)


def new_findings(file: Path, findings: Sequence[Finding]) -> list[Finding]:
    """Those that a baseline lacks. Each of its lines excuses one finding."""
    known = dict(enumerate(_parse(file, read_text(file))))
    new = {index: _entry(finding, file) for index, finding in enumerate(findings)}

    def excuse(key: Callable[[_Entry], object], candidates: Iterable[int]) -> None:
        waiting = defaultdict(list)
        for index in candidates:
            waiting[key(known[index])].append(index)
        for index, entry in list(new.items()):
            if matches := waiting.get(key(entry)):
                del known[matches.pop()], new[index]

    excuse(lambda entry: entry, known)
    # The text on one side was edited. A side that is empty says nothing of where it stands.
    excuse(lambda entry: entry._replace(after=""), [i for i in known if known[i].before])
    excuse(lambda entry: entry._replace(before=""), [i for i in known if known[i].after])
    # The file was renamed.
    excuse(lambda entry: entry._replace(path=""), [i for i in known if _is_gone(known[i], file)])
    return [findings[index] for index in new]


def _entry(finding: Finding, file: Path) -> _Entry:
    location = finding.location
    lines, (start, end) = location.lines, location.span
    first, last = (lines.span(lines.position(offset)[0]) for offset in location.span)
    before = lines.slice(max(first.start, start - _CONTEXT), start).rpartition("。")[2]
    after = "".join(lines.slice(end, min(last.end, end + _CONTEXT)).partition("。")[:2])
    texts = (" ".join(fold(text).split()) for text in (location.text, before, after))
    return _Entry(_name(location.path, file), finding.rule, *texts)


def _name(path: Path, file: Path) -> str:
    with suppress(ValueError):  # Windows has no relative path to another drive.
        path = Path(os.path.relpath(path, file.parent))
    return composed(path.as_posix())


def _is_gone(entry: _Entry, file: Path) -> bool:
    return not os.path.lexists(as_stored(file.parent / entry.path))


def _parse(file: Path, text: str) -> list[_Entry]:
    """The header may stand on any line, since a merge can move or double it."""
    entries, has_header = [], False
    for number, line in enumerate(re.split("\r\n?|\n", text), 1):
        try:
            record = json.loads(line) if line.strip() else None
        except (ValueError, RecursionError):
            record = line
        if isinstance(record, dict) and _HEADER in record:
            if record[_HEADER] != FORMAT:
                raise InputError(
                    "{path} is a baseline of format {version}; upgrade kotobako to read it",
                    path=file,
                    version=record[_HEADER],
                )
            has_header = True
        elif isinstance(record, dict) and all(type(record.get(f)) is str for f in _Entry._fields):
            entries.append(_Entry(*map(record.__getitem__, _Entry._fields)))
        elif record is not None and has_header:
            raise InputError(
                "{path}:{line}: not a line of a baseline; is a merge unfinished?",
                path=file,
                line=number,
            )
    if not has_header:
        raise InputError("{path} is not a baseline written by --write-baseline", path=file)
    return entries
