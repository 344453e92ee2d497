"""The kind of thing that a name stands for, as its last word shows: 研究所, 高等学校, 法."""

import re
from enum import StrEnum
from functools import cache

from kotobako.abbreviations.pattern_lists import any_of, read_pattern_lists


class Head(StrEnum):
    SCHOOL = "school"
    BODY = "body"
    COMPANY = "company"
    LAW = "law"
    EVENT = "event"
    PLACE = "place"


def head_of(term: str) -> Head | None:
    """None for a term that does not end as names do, and for a bare head such as 研究所."""
    match = _pattern().search(term)
    return Head(match.lastgroup) if match and match.lastgroup and match.start() else None


@cache
def _pattern() -> re.Pattern[str]:
    heads = read_pattern_lists("names.toml")["heads"]
    groups = (f"(?P<{head}>{any_of(heads[head])})" for head in Head)
    return re.compile(f"(?:{'|'.join(groups)})$")
