"""What markup says beside the prose: declared acronyms, footnotes and included files.

These are rare, and reach across paragraphs, so they are looked for in the source of a whole file.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kotobako.lazy import lazy_pattern
from kotobako.text.lines import Lines
from kotobako.text.spans import Span


class Annotation(NamedTuple):
    """A word, and the source of the text that the markup attaches to it."""

    word: Span
    text: Span
    is_footnote: bool = False
    """A footnote may say anything. Any other annotation is the word's long form."""
    is_printed: bool = True
    """Whether the word stands in a sentence, and not in a declaration of its own."""


class Inclusion(NamedTuple):
    offset: int
    name: str
    """A relative path, as it is written."""


class _Syntax(NamedTuple):
    """Patterns for one markup. An empty one finds nothing."""

    sign: str
    """Part of a line that every annotation has, so that most edits need no search of the file."""
    inert: str
    """Comments and code, where nothing else counts. Quick if each branch starts with a literal."""
    declaration: tuple[str, ...] = ()
    """With the groups `word` and `text`, as `abbreviation` has."""
    abbreviation: str = ""
    note_mark: str = ""
    """With the group `key`, or with `text` if the note is written on the spot."""
    note: str = ""
    """With the groups `key` and `text`."""
    inclusion: str = ""
    """With the group `name`."""


_BRACED = r"(?:[^{}]|\{[^{}]{0,200}\}){1,400}"
_BRACKETED = r"(?:[^\[\]]|\[[^\[\]]{0,200}\]){1,400}"
_OPTION = r"\s*+(?:\[[^\[\]]{0,200}\])?\s*+"
_WORD = r"(?P<word>[^{}<>\[\]\\\r\n,]{1,40}?)"
_ABBR = (
    r"<(?i:abbr)\s[^<>]{0,200}?(?<=\s)(?i:title)\s*=\s*(?P<quote>[\"'])(?P<text>[^<>]{1,200}?)"
    rf"(?P=quote)[^<>]{{0,200}}>\s*{_WORD}\s*</"
)
_HTML_COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"
_SYNTAXES = {
    "latex": _Syntax(
        sign=r"\\(?:newa|acro|DeclareAcronym|footnote)",
        inert=r"\\[\\%]|%.*|\\verb\*?(?P<bar>[^A-Za-z]).{0,300}?(?P=bar)"
        r"|\\if(?:false|0)(?s:.*?)(?:\\(?:fi|else)\b|\Z)"
        r"|\\begin\{(?P<listing>[Vv]erbatim|lstlisting|minted|comment)\}"
        r"(?s:.*?)(?:\\end\{(?P=listing)\}|\Z)",
        declaration=(
            rf"\\new(?:acronym|abbreviation){_OPTION}\{{[^{{}}]{{1,80}}\}}"
            rf"\s*\{{{_WORD}\}}\s*\{{(?P<text>{_BRACED})\}}",
            rf"\\(?:acro|acrodef|newacro)\{{(?:[^{{}}]{{1,80}}\}}\s*\[)?{_WORD}[\]}}]"
            rf"\s*\{{(?P<text>{_BRACED})\}}",
            rf"\\DeclareAcronym\{{[^{{}}]{{1,80}}\}}\s*\{{"
            rf"(?=(?s:.){{0,400}}?\bshort\s*=\s*\{{?{_WORD}\s*[,}}])"
            r"(?s:.){0,400}?\blong\s*=\s*\{?(?P<text>(?<=\{)[^{}]{1,200}|[^{},]{1,200})",
        ),
        note_mark=rf"\\footnote{_OPTION}\{{(?P<text>{_BRACED})",
        inclusion=r"\\(?:input|include|subfile)(?:\s*\{\s*| +)(?P<name>[^{}\\\s]{1,300})",
    ),
    "markdown": _Syntax(
        sign=r"\*\[|\[\^|<(?i:abbr)",
        inert=rf"{_HTML_COMMENT}|```(?s:.*?)(?:```|\Z)|~~~(?s:.*?)(?:~~~|\Z)|`[^`\r\n]+`",
        declaration=(rf"\*\[(?<![^\r\n]..){_WORD}\]: *(?P<text>[^\r\n]{{1,200}})",),
        abbreviation=_ABBR,
        note_mark=r"\[\^(?P<key>[^\s\[\]]{1,80})\]",
        note=r"\[\^(?<![^\r\n]..)(?P<key>[^\s\[\]]{1,80})\]: *(?P<text>[^\r\n]{1,400})",
    ),
    "html": _Syntax(sign="<(?i:abbr)", inert=_HTML_COMMENT, abbreviation=_ABBR),
    "asciidoc": _Syntax(
        sign="footnote:",
        inert=r"//(?<![^\r\n]..).*",
        note_mark=rf"footnote:[\w-]{{0,80}}\[(?P<text>{_BRACKETED})",
    ),
    "rst": _Syntax(
        sign=r"\]_",
        inert=r"``[^`]+``",
        note_mark=r"\[(?P<key>#[\w-]{1,80}|[0-9]{1,3})\]_",
        note=r"\.\. \[(?P<key>#[\w-]{1,80}|[0-9]{1,3})\] +(?P<text>[^\r\n]{1,400})",
    ),
    "review": _Syntax(
        sign="@<(?:fn|endnote)>",
        inert=r"#@#.*",
        note_mark=r"@<(?:fn|endnote)>\{(?P<key>[^{}]{1,80})\}",
        note=r"//(?:footnote|endnote)\[(?P<key>[^\[\]]{1,80})\]\[(?P<text>[^\r\n]{1,400})\]",
    ),
    "typst": _Syntax(
        sign="#footnote",
        inert=r"//(?<!://).*|/\*(?s:.*?)(?:\*/|\Z)|```(?s:.*?)(?:```|\Z)|`[^`]*`",
        note_mark=rf"#footnote\[(?P<text>{_BRACKETED})",
        inclusion=r'include *\(?"(?P<name>[^"\r\n]{1,300})"',
    ),
}
_SYNTAXES["mdx"] = _SYNTAXES["markdown"]
_LONGEST_WORD = 24
# An acronym or a Japanese noun, then whatever closes its emphasis or quotation.
_WORD_BEFORE_MARK = lazy_pattern(
    r"((?<![A-Za-z0-9])[A-Za-z0-9][A-Za-z0-9&/-]*|[Ａ-Ｚａ-ｚ０-９]+|[\u30a1-\u30fc\u4e00-\u9fff]+)"
    r"(?:\\ |[*_}」』 ]){0,3}$"
)


def annotations(markup_name: str, lines: Lines) -> Iterator[Annotation]:
    syntax = _SYNTAXES.get(markup_name)
    if not (syntax and any(lines.matches(re.compile(syntax.sign)))):
        return
    source = lines.text
    for pattern in (*syntax.declaration, syntax.abbreviation):
        for match in _live_matches(pattern, syntax, source):
            word, text = Span(*match.span("word")), Span(*match.span("text"))
            yield Annotation(word, text, is_printed=pattern is syntax.abbreviation)
    notes = {each["key"]: each for each in _live_matches(syntax.note, syntax, source)}
    if syntax.note and not notes:
        return
    for mark in _live_matches(syntax.note_mark, syntax, source):
        note = notes.get(mark["key"]) if syntax.note else mark
        before = max(mark.start() - _LONGEST_WORD, 0), mark.start()
        if note and (found := _WORD_BEFORE_MARK.search(source, *before)):
            yield Annotation(Span(*found.span(1)), Span(*note.span("text")), is_footnote=True)


def inclusions(markup_name: str, lines: Lines) -> Iterator[Inclusion]:
    if (syntax := _SYNTAXES.get(markup_name)) and syntax.inclusion:
        for match in _live_matches(syntax.inclusion, syntax, lines.text):
            yield Inclusion(match.start(), match["name"])


def _live_matches(pattern: str, syntax: _Syntax, source: str) -> Iterator[re.Match[str]]:
    """The matches outside comments and code, which are looked for only as far as is needed."""
    inert, passed = None, Span(0, 0)
    for match in re.finditer(pattern, source) if pattern else ():
        inert = inert or (Span(*each.span()) for each in re.finditer(syntax.inert, source))
        while passed.end <= match.start():
            passed = next(inert, Span(len(source), len(source)))
        if match.start() < passed.start:
            yield match
