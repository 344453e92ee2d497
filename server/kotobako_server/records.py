"""Answers as the JSON that scripts and assistants get. Lines and columns count from 1."""

from typing import NotRequired

# MCP builds its schemas with pydantic, which refuses the TypedDict of Python 3.11.
from typing_extensions import TypedDict

from kotobako.workspace import Finding, Meaning, Place, SimilarSentence
from kotobako_server.cli.terminal import shown_path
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


class PlaceRecord(TypedDict):
    path: str
    line: int
    page: int | None


class SentenceRecord(PlaceRecord):
    text: str
    score: float
    matches: list[tuple[int, int]]
    places: list[PlaceRecord]


class SimilarRecord(TypedDict):
    query: str
    results: list[SentenceRecord]


def similar_record(query: str, sentences: list[SimilarSentence]) -> SimilarRecord:
    def place_record(place: Place) -> PlaceRecord:
        return PlaceRecord(path=shown_path(place.path), line=place.line + 1, page=place.page)

    results = [
        SentenceRecord(
            text=each.text,
            **place_record(each.places[0]),
            score=each.score,
            matches=[(start, end) for start, end in each.matches],
            places=[*map(place_record, each.places)],
        )
        for each in sentences
    ]
    return SimilarRecord(query=query, results=results)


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
