"""What a rule reports. The wording is the server's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from kotobako.terminology.analysis import Location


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
    is_editable: bool = True
    """False where a replacement would break the markup, so that the writer must make it."""

    @property
    def fixes(self) -> tuple[str, ...]:
        """The replacements that can be applied as they are."""
        return self.replacements if self.is_editable else ()


def defining_phrase(long_form: str, abbreviation: str) -> str:
    if abbreviation.isascii():
        return f"{long_form}（{abbreviation}）"
    return f"{long_form}（以下「{abbreviation}」という。）"
