"""The edits of "Define it here"."""

from kotobako.analysis.file import Location
from kotobako.edits.gate import Edit

_BRACKETS = ("（）", "()", "「」", "『』")


def defining_edits(use: Location, phrase: str, related: Location | None) -> list[Edit]:
    """A later definition at `related` moves to the use, and leaves its abbreviation behind.

    One that is a sentence of its own cannot move, and a second definition is never made.
    """
    definitions = use.version.definitions if related and related.path == use.path else ()
    later = next((each for each in definitions if related and each.span == related.span), None)
    if later is None:
        return [Edit(use, phrase)]
    statement = use.version.locate(later.statement)
    text = statement.text
    is_whole = all(text.count(opener) == text.count(closer) for opener, closer in _BRACKETS)
    if not (is_whole and text.endswith(("）", ")")) and use.span.end <= statement.span.start):
        return []
    return [Edit(use, text), Edit(statement, later.abbreviation)]
