"""How wide text is in a fixed-width font, as docutils counts it."""

from unicodedata import combining, east_asian_width


def columns(text: str) -> int:
    return sum(1 + (east_asian_width(each) in ("W", "F")) for each in text if not combining(each))
