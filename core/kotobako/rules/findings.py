"""What a rule reports."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from kotobako.analysis.file import Location
from kotobako.edits.gate import Edit
from kotobako.errors import InputError

Say = Callable[..., str]
"""Fills an English template with its details, in the user's language."""


class Severity(StrEnum):
    HINT = "hint"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"

    @property
    def fails_check(self) -> bool:
        return self in (Severity.WARNING, Severity.ERROR)


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    severity: Severity
    location: Location
    term: str
    """What the `ignore` setting would name."""
    details: Mapping[str, str | int] = field(default_factory=dict)
    """The facts that its message gives."""
    replacements: tuple[str, ...] = ()
    definition: str | None = None
    """A replacement that defines the term on the spot."""
    related: Location | None = None
    is_decided: bool = False
    """Whether the team has chosen the first replacement, so that `--fix` may apply it unasked."""
    choices: tuple[str, ...] = ()
    """The spellings that the team may decide on, if it has not."""

    # A rule leaves the rest to `run.check`, which asks the edit gate.
    _: KW_ONLY
    fixes: tuple[str, ...] = ()
    """The replacements that are safe to make."""
    obstacle: InputError | None = None
    """Why none of the replacements is."""
    defining_edits: tuple[Edit, ...] = ()
    """The edits that define the term here, if they are safe."""


def defining_phrase(long_form: str, abbreviation: str) -> str:
    if abbreviation.isascii():
        return f"{long_form}（{abbreviation}）"
    return f"{long_form}（以下「{abbreviation}」という。）"
