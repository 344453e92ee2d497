"""Whole sentences inside an element or environment that the reader does not know."""

from dataclasses import replace

from kotobako.lazy import lazy_pattern
from kotobako.text.paragraphs import Hold, Paragraph

_SENTENCE = lazy_pattern(r"[ぁ-ゖ][^。．]{0,20}[。．]|[はをがに][^はをがに]{1,40}[ぁ-ゖ][！？]?\Z")
# A sentence may also be a string or a comment in a program.
_CODE_SIGN = lazy_pattern(r"""["'=;#<>]|//|/\*|--""")


def with_sentences_free(paragraph: Paragraph) -> Paragraph:
    """Unknown markup may hold a key, a value or code, but a sentence is for people to read."""
    if not paragraph.held or _CODE_SIGN.search(paragraph.prose):
        return paragraph
    held = tuple(
        each
        for each in paragraph.held
        if each.reason is not Hold.UNKNOWN or not _SENTENCE.search(paragraph.prose, *each.span)
    )
    return replace(paragraph, held=held)
