"""How a message points at a definition, which in a book may be in another file."""

from kotobako.analysis.file import Location


def place_of(related: Location, *, seen_from: Location) -> dict[str, str | int]:
    """A finding's details for another place: its line, and its file if that is another."""
    if related.path == seen_from.path:
        return {"line": related.line}
    return {"file": related.path.name, "line": related.line}
