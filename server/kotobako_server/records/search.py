"""Search results, as JSON."""

from typing_extensions import TypedDict

from kotobako.workspace import Place, SimilarSentence
from kotobako_server.cli.terminal import shown_path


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
