"""A definition, as spans in the paragraph that holds it."""

from dataclasses import dataclass
from enum import Enum, auto

from kotobako.terminology.scopes import WHOLE_FILE, Scope
from kotobako.text.spans import Span

HEADWORD = r"(?: ?[:=–—―…]+ ?| -+ |\t+)"
"""A pattern for what sets a headword off from its explanation."""


class Style(Enum):
    DECLARED = auto()
    """A promise to use the label from here on: 以下「X」という."""
    MEANING = auto()
    """The long form describes, and is not a name: 「X」とは…をいう."""
    APPOSED = auto()
    """Two names for one thing: 長い形(ABC), 略してX."""
    LISTED = auto()
    """To be looked up, not read in order: a glossary's entry, a footnote, \\newacronym."""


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

    asides: tuple[Span, ...] = ()
    """Parentheses that interrupt the long form, such as a law's number."""

    @property
    def long_form_parts(self) -> tuple[Span, ...]:
        """The non-empty stretches of the long form around its asides."""
        starts = (self.long_form.start, *(aside.end for aside in self.asides))
        ends = (*(aside.start for aside in self.asides), self.long_form.end)
        parts = tuple(Span(*part) for part in zip(starts, ends, strict=True) if part[0] < part[1])
        return parts or (self.long_form,)

    def long_form_text(self, text: str) -> str:
        """The long form for display."""
        return "".join(part.of(text) for part in self.long_form_parts)
