"""A term's abbreviations or long forms, as JSON."""

from typing import NotRequired

from typing_extensions import TypedDict

from kotobako.workspace import Meaning


class CandidateRecord(TypedDict):
    text: str
    score: float
    source: str
    register: NotRequired[str]
    """Present if the abbreviation is colloquial, slang, sensitive, derogatory or vulgar."""


class TermRecord(TypedDict):
    term: str
    candidates: list[CandidateRecord]


def term_record(term: str, meanings: list[Meaning]) -> TermRecord:
    return TermRecord(term=term, candidates=list(map(_candidate_record, meanings)))


def _candidate_record(meaning: Meaning) -> CandidateRecord:
    record = CandidateRecord(
        text=meaning.text, score=round(meaning.score, 4), source=meaning.source.value
    )
    if meaning.register:
        record["register"] = meaning.register.value
    return record
