"""A term's abbreviations or long forms, as JSON."""

from typing_extensions import TypedDict

from kotobako.workspace import Meaning


class CandidateRecord(TypedDict):
    text: str
    score: float
    source: str


class TermRecord(TypedDict):
    term: str
    candidates: list[CandidateRecord]


def term_record(term: str, meanings: list[Meaning]) -> TermRecord:
    return TermRecord(
        term=term,
        candidates=[
            CandidateRecord(text=each.text, score=round(each.score, 4), source=each.source.value)
            for each in meanings
        ],
    )
