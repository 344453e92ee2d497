"""The string values of JSON, with their places.

No JSON library gives offsets, or reads on past a comment or a line that is still being typed.
"""

from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.spans import Span

_TOKEN = lazy_pattern(r"""(?x)
    " (?P<string> (?:[^"\\\r\n]++|\\[^\r\n])*+ ) "? (?P<colon> \s*+ : )?
    | // [^\r\n]* | /\* (?s:.*?) (?:\*/|\Z)
    | [\[\]{},]
    """)


def string_values(source: str) -> Iterator[tuple[list[str | int], Span]]:
    """The keys and indexes that lead to each, which hold until the next, and its inside."""
    path: list[str | int] = []
    for token in _TOKEN.finditer(source):
        if token["colon"]:
            path[-1:] = [token["string"]]
        elif token["string"] is not None:
            yield path, Span(*token.span("string"))
        elif token[0] in ("[", "{"):
            path.append(0 if token[0] == "[" else "")
        elif token[0] in ("]", "}"):
            del path[-1:]
        elif token[0] == "," and path and isinstance(path[-1], int):
            path[-1] += 1
