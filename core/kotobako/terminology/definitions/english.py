"""Labels that English contracts declare: Acme Widgets Inc. (the "Company")."""

from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.terminology.definitions.brackets import QUOTED, unquoted
from kotobako.terminology.definitions.definition import Definition, Style
from kotobako.terminology.definitions.names import english_before, proper_name_before
from kotobako.text.spans import Span

_HEREINAFTER = "here(?:in)?after,? (?:(?:referred to as|called) )?(?:the )?"
_DECLARATION = lazy_pattern(
    f'\\((?P<cue>{_HEREINAFTER}|(?:collectively,? |together,? |each,? )?(?:the|an?) (?=["“]))?'
    f"(?P<label>{QUOTED}|(?(cue)[\\w -]{{1,40}}|(?!)))\\)"
)


def english_declarations(text: str) -> Iterator[Definition]:
    for match in _DECLARATION.finditer(text):
        label = unquoted(text, Span(*match.span("label")))
        written = label.of(text)
        if not written[:1].isupper():
            continue
        spelt = english_before(text, match.start(), written)
        name = spelt or proper_name_before(text, match.start())
        # Quotation marks alone may hold a translation: Oyama ("Big Mountain").
        if name and (spelt or match["cue"] or f" {written} " in f" {name.of(text)} "):
            yield Definition(label, name, Span(name.start, match.end()), Style.DECLARED)
