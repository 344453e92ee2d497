"""How many of the spelling fixes that editors really made had been pointed out beforehand.

python -m benchmarks.editors_fixes DATA               kotobako
python -m benchmarks.editors_fixes DATA --textlint    no-synonyms (npm install in benchmarks/peers)
python -m benchmarks.editors_fixes DATA --misses      lists what was missed in the tuning projects
"""

import argparse
import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.findings import NO_SYNONYMS, print_header, print_row, run_textlint
from kotobako.text.files import read_text
from kotobako.text.lines import Lines
from kotobako.workspace import Span, Workspace

# Every second project by name, from the second. The others are held out.
TUNING = ("js-primer", "owasp-asvs")

Flagged = dict[str, list[Span]]


def kotobako(root: Path, files: set[str]) -> Flagged:
    workspace = Workspace(root)
    workspace.documents.load()
    return {name: [each.location.span for each in workspace.check(root / name)] for name in files}


def textlint(root: Path, files: set[str]) -> Flagged:
    """It reports a pair of words once in a file, and is credited with every place of either."""
    flagged = {}
    for file in run_textlint(root, NO_SYNONYMS, *sorted(files)):
        path, messages = Path(file["filePath"]), [each["message"] for each in file["messages"]]
        words, text = re.findall("「(.+?)」", " ".join(messages)), read_text(path)
        places = (found for word in words for found in re.finditer(re.escape(word), text))
        flagged[path.relative_to(root).as_posix()] = [Span(*found.span()) for found in places]
    return flagged


def is_found(fix: dict[str, Any], root: Path, flagged: Flagged) -> bool:
    for name, line, column, end_column in fix["places"]:
        start = Lines(read_text(root / name)).span(line - 1).start - 1
        if any(map(Span(start + column, start + end_column).overlaps, flagged.get(name, ()))):
            return True
    return False


def score(data: Path, tool: Callable[[Path, set[str]], Flagged]) -> list[dict[str, Any]]:
    """The fixes towards the commoner form, each with whether it was `found`."""
    lines = (data / "fixes.jsonl").read_text("utf-8").splitlines()
    fixes = [fix for fix in map(json.loads, lines) if fix["commoner"]]
    with tempfile.TemporaryDirectory() as temporary:
        shutil.unpack_archive(data / "workspaces.tar.xz", temporary, filter="data")
        for name in dict.fromkeys(fix["workspace"] for fix in fixes):
            root, own = (
                Path(temporary).resolve() / name,
                [f for f in fixes if f["workspace"] == name],
            )
            flagged = tool(root, {place[0] for fix in own for place in fix["places"]})
            for fix in own:
                fix["found"] = is_found(fix, root, flagged)
    return fixes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--textlint", action="store_true")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    fixes = score(arguments.data / "editors-fixes", textlint if arguments.textlint else kotobako)
    tuning = [fix for fix in fixes if fix["workspace"].startswith(TUNING)]
    groups = {
        "tuning": tuning,
        "held out": [fix for fix in fixes if fix not in tuning],
        "all": fixes,
    }
    groups |= {kind: [f for f in fixes if f["kind"] == kind] for kind in {f["kind"] for f in fixes}}
    print_header("fixes", "found", "of")
    for name, group in groups.items():
        print_row(name, sum(fix["found"] for fix in group), len(group))
    if arguments.misses:
        missed = Counter(f"{fix['wrong']} → {fix['right']}" for fix in tuning if not fix["found"])
        print(*(f"{pair} ({count})" for pair, count in missed.most_common()), sep=", ")


if __name__ == "__main__":
    main()
