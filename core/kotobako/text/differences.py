"""Where two texts differ."""

from collections.abc import Callable

from kotobako.text.spans import Span

# Stretches of this many characters are compared at a time, so that the copies stay in cache.
_COMPARED_AT_ONCE = 16_384


def changed_span(old: str, new: str) -> Span:
    """What is left of the old text without the start and the end that it shares with the new."""
    shorter = min(len(old), len(new))
    head = _shared_length(shorter, lambda near, far: new.startswith(old[near:far], near))
    tail = _shared_length(
        shorter - head,
        lambda near, far: new.startswith(old[len(old) - far : len(old) - near], len(new) - far),
    )
    return Span(head, len(old) - tail)


def _shared_length(limit: int, agree: Callable[[int, int], bool]) -> int:
    length, step = 0, _COMPARED_AT_ONCE
    while step:
        if length + step <= limit and agree(length, length + step):
            length += step
        else:
            step //= 2
    return length
