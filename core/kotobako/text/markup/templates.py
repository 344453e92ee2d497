"""The code of template engines, which may stand in any markup that makes a web page."""

from dataclasses import replace

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.builder import masked
from kotobako.text.paragraphs import Paragraph

TEMPLATE_CODE = r"""
      \{\{ (?:(?!\{\{).)*? \}\} | \{% (?:(?!\{%).)*? %\} | \{\# (?:(?!\{\#).)*? \#\}
    | <% (?:(?!<%).)*? %> | \[% (?:(?!\[%).)*? %\] | [$\#]\{ [^{}]* \}
"""
"""For a verbose pattern. With DOTALL it finds code that markup or line ends have cut in pieces."""
_TEMPLATE_CODE = lazy_pattern(f"(?x){TEMPLATE_CODE}")


def without_template_code(paragraphs: list[Paragraph]) -> list[Paragraph]:
    return [
        replace(each, prose=masked(each.prose, _TEMPLATE_CODE))
        if "{" in each.prose or "<%" in each.prose
        else each
        for each in paragraphs
    ]
