"""Findings, as JSON."""

from typing import NotRequired

from typing_extensions import TypedDict

from kotobako.workspace import Finding
from kotobako_server.wording import Wording


class FindingRecord(TypedDict):
    path: NotRequired[str]
    line: int
    column: int
    end_line: int
    end_column: int
    rule: str
    severity: str
    message: str
    replacements: list[str]


def finding_record(finding: Finding, wording: Wording) -> FindingRecord:
    location = finding.location
    (line, column), (end_line, end_column) = map(location.lines.position, location.span)
    return FindingRecord(
        line=line + 1,
        column=column + 1,
        end_line=end_line + 1,
        end_column=end_column + 1,
        rule=finding.rule,
        severity=finding.severity.value,
        message=wording.finding(finding),
        replacements=list(finding.fixes),
    )
