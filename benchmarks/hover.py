"""Hover on real documents, and the cases modelled on bug reports, through the real server.

python -m benchmarks.hover DATA [--show-misses]

The odd-numbered hover cases guided the work, and only their misses are shown.
"""

import json
import sys
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.session import Session
from kotobako.text.files import read_text
from kotobako.text.lines import Lines
from kotobako.text.spans import Span


def read_cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def span_of(lines, stretch):
    ends = (stretch["start"], stretch["end"])
    return Span(*(lines.span(end["line"]).start + end["character"] for end in ends))


def hover_is_right(hover, case, lines):
    if not hover:
        return not case["expect"]
    shown = hover["contents"]["value"]
    return (
        span_of(lines, hover["range"]).of(lines.text) == case["term"]
        and any(text in shown for text in case["expect"])
        and not any(text in shown for text in case["reject"])
    )


def hover_results(data):
    def folder(case):
        return case["file"].split("/")[0]

    cases = [
        case | {"is_tuning": number % 2 == 1}
        for number, case in enumerate(read_cases(data / "hover/cases.jsonl"), 1)
    ]
    for name, group in groupby(sorted(cases, key=folder), folder):
        with Session(data / "documents" / name) as session:
            for case in group:
                path = data / "documents" / case["file"]
                lines = Lines(read_text(path))
                uri = session.open(path, lines.text)
                hover = session.hover(uri, case["line"], case["character"])
                session.close(uri)
                yield case, hover, hover_is_right(hover, case, lines)


def occurrence(text, part, number):
    start = -1
    for _ in range(number):
        start = text.index(part, start + 1)
    return Span(start, start + len(part))


def report_misses(case):
    with TemporaryDirectory() as folder:
        for name, text in case["files"].items():
            Path(folder, name).write_bytes(text.encode(case.get("encoding", "utf-8")))
        with Session(Path(folder)) as session:
            for kind in ("hover", "flags", "clean"):
                for check in case.get(kind, []):
                    lines = Lines(case["files"][check["file"]])
                    uri = session.open(Path(folder, check["file"]), lines.text)
                    span = occurrence(
                        lines.text, check.get("at") or check["text"], check["occurrence"]
                    )
                    if kind == "hover":
                        found = session.hover(uri, *lines.position(span.start))
                        is_right = hover_is_right(found, check, lines)
                    else:
                        found = session.fresh_diagnostics(uri)
                        flagged = any(
                            span_of(lines, each["range"]).overlaps(span) for each in found
                        )
                        is_right = flagged == (kind == "flags")
                    session.close(uri)
                    if not is_right:
                        yield case["id"], kind, check, found


def main():
    data = Path(sys.argv[1])
    results = list(hover_results(data))
    reports = [list(report_misses(case)) for case in read_cases(data / "reports/cases.jsonl")]
    print("| cases | right | of |\n|---|--:|--:|")
    for name, is_tuning in (("hover, held out", False), ("hover, tuned on", True)):
        half = [is_right for case, _, is_right in results if case["is_tuning"] == is_tuning]
        print(f"| {name} | {sum(half)} | {len(half)} |")
    print(f"| reports | {reports.count([])} | {len(reports)} |")
    if "--show-misses" in sys.argv:
        for case, hover, is_right in results:
            if case["is_tuning"] and not is_right:
                print(case, hover)
        for misses in filter(None, reports):
            print(*misses, sep="\n")


if __name__ == "__main__":
    main()
