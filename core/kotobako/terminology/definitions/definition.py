"""A definition, as spans in the paragraph that holds it."""

from dataclasses import dataclass
from enum import Enum, auto

from kotobako.terminology.definitions.brackets import without_asides
from kotobako.terminology.scopes import WHOLE_FILE, Scope
from kotobako.text.spans import Span


class Style(Enum):
    DECLARED = auto()
    """A promise to use the label from here on: 以下「X」という."""
    MEANING = auto()
    """The long form describes, and is not a name: 「X」とは…をいう."""
    APPOSED = auto()
    """Two names for one thing: 長い形(ABC), 略してX."""


@dataclass(frozen=True, slots=True)
class Definition:
    abbreviation: Span
    """The label, without its quotes."""
    long_form: Span
    statement: Span
    """All of the definition, through its closing parenthesis."""
    style: Style
    scope: Scope = WHOLE_FILE
    other_forms: tuple[Span, ...] = ()
    """The English words of ABC(English Words、日本語)."""

    def long_form_text(self, text: str) -> str:
        """The long form for display, without a law number or another aside inside it."""
        return without_asides(self.long_form.of(text))
