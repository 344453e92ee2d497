"""What the settings say about findings."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Preferences:
    levels: Mapping[str, str] = field(default_factory=dict)
    ignore: frozenset[str] = frozenset()
    prefer: tuple[str, ...] = ()
    """The spellings that the team has decided on."""
    unwanted_spellings: frozenset[str] = frozenset()
    """The kinds of spelling variant that are turned off."""
