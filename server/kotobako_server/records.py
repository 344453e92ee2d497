"""Answers as the JSON that scripts and assistants get. Lines and columns count from 1."""

from typing import NotRequired, TypedDict

from kotobako.workspace import Finding, Meaning
from kotobako_server.wording import Wording
from kotobako_server.wording.findings import describe


class CandidateRecord(TypedDict):
    text: str
    score: float
    source: str


class TermRecord(TypedDict):
    term: str
    candidates: list[CandidateRecord]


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


def term_record(term: str, meanings: list[Meaning]) -> TermRecord:
    return TermRecord(
        term=term,
        candidates=[
            CandidateRecord(text=each.text, score=round(each.score, 4), source=each.source.value)
            for each in meanings
        ],
    )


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
        message=describe(finding, wording),
        replacements=list(finding.fixes),
    )
