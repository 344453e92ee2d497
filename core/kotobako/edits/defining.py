"""The edits of "Define it here"."""

from kotobako.analysis.file import Location
from kotobako.edits.gate import Edit

_BRACKETS = dict(zip("（(「『", "）)」』", strict=True))


def defining_edits(use: Location, phrase: str, related: Location | None) -> list[Edit]:
    """A later definition at `related` moves to the use, and leaves its abbreviation behind.

    One that is a sentence of its own, or in another file, stays, and no second one is made.
    """
    definitions = related.version.definitions if related else []
    later = next((each for each in definitions if related and each.span == related.span), None)
    if not (related and later):
        return [Edit(use, phrase)]
    if related.path != use.path:
        return []
    statement = use.version.locate(later.statement)
    text = statement.text
    is_whole = all(text.count(opener) == text.count(closer) for opener, closer in _BRACKETS.items())
    if not (is_whole and text.endswith(("）", ")")) and use.span.end <= statement.span.start):
        return []
    return [Edit(use, text), Edit(statement, later.abbreviation)]
