"""LaTeX, read without expanding any macro."""

import re
from dataclasses import dataclass, replace

from kotobako.lazy import lazy_pattern
from kotobako.text.markup import latex_commands as commands
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import BLANK_LINE
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.paragraphs import Kind, Paragraph

_OPTIONS = r"(?:\[[^\[\]]{0,300}+\])*+"
_DIMENSION = r"[-+]?[\d.]++\ ?(?:true)?(?:pt|mm|cm|in|em|ex|bp|sp|z[wh]|[QH]|fil+|\\[a-z]+)"
_WITHIN_PARAGRAPH = rf"(?!{BLANK_LINE})"
_TOKEN = rf"""
      (?P<blank> {BLANK_LINE} )
    | (?P<omitted> %[^\r\n]*+ (?:{_WITHIN_PARAGRAPH}(?:\r\n?|\n)[ \t]*+)?
        | \\iffalse\b .*? (?:\\fi\b|\Z)
        | \\[A-Za-z]++ [ =]{{0,3}} (?<!\\item\ ) {_DIMENSION} (?![A-Za-z]) \ ?
        | \\(?:Make|Define|Delete)ShortVerb \*? \{{ \\?. \}}
        | \\[-/@!.'"`^=~] )
    | (?P<listing> \\begin\{{ (?P<listed>(?:{commands.NO_PROSE_ENVIRONMENTS})\*?) \}}
        .*? (?:\\end\{{(?P=listed)\}}|\Z) )
    | \\(?:verb\*?|lstinline{_OPTIONS}) (?P<mark>[^A-Za-z\s{{])
        (?P<code>[^\r\n]{{0,500}}?) (?P=mark)
    | \\(?:url|href) \{{ (?P<url>[^{{}}\r\n]*+) \}}
    | \${{1,2}} (?P<formula>(?:{_WITHIN_PARAGRAPH}[^$\\]|\\.)++) \${{1,2}}
    | \\[(\[] (?P<display>(?:{_WITHIN_PARAGRAPH}[^\\]|\\[^()\[\]])*+) \\[)\]]
    | \\begin\{{ (?P<begin>[\w-]++) \*?\}} {_OPTIONS}
    | \\end\{{ (?P<end>[\w-]++) \*?\}}
    | (?P<definition> \\[gex]?def (?=\\) [^{{\r\n]{{0,100}}+ )
    | \\item\s*+\[ (?P<label>(?=[^\]]{{0,300}}+\]))
    | \\(?P<command>[A-Za-z@]++) \*? {_OPTIONS} [ \t]*+
    | (?P<break> & | \\\\ \*? {_OPTIONS} )
    | (?P<space> ~ | \\[\s,;:] )
    | \\(?P<escaped>[%&$\#_{{}}])
    | (?P<open>\{{) | (?P<close>[}}\]])
"""
_SHORT_VERB = lazy_pattern(r"\\(?:MakeShortVerb\*?|DefineShortVerb)\{\\?([|\"!+])\}")
_ARGUMENT = lazy_pattern(rf"(?:\\[A-Za-z@]++)?{_OPTIONS}[ \t]*+(?:\r?\n[ \t]*+)?\{{")
_DOCUMENT = lazy_pattern(r"(?<![^\r\n])[ \t]*\\begin\{document\}")


@dataclass(frozen=True, slots=True)
class _Group:
    """A pair of braces, an item's label or an environment."""

    closer: str
    kind: Kind = Kind.BODY
    is_hidden: bool = False
    is_code: bool = False
    is_block: bool = False
    next_arguments: str = ""


def read(source: str) -> list[Paragraph]:
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._position = 0
        self._builder = ParagraphBuilder()
        has_preamble = "\\document" in source and bool(_DOCUMENT.search(source))
        self._groups = [_Group("", is_hidden=has_preamble)]

    def read(self) -> list[Paragraph]:
        marks = "".join(sorted(set(_SHORT_VERB.findall(self._source))))
        short_verb = marks and rf"| (?P<short>[{marks}]) (?P<short_code>[^\r\n]*?) (?P=short)"
        # Looking ahead at one character lets the scan skip plain text quickly.
        tokens = re.compile(
            rf"(?=[!-@\[-`{{-~\r\n])(?:{_TOKEN}{short_verb})", re.VERBOSE | re.DOTALL
        )
        while token := tokens.search(self._source, self._position):
            self._add(self._position, token.start())
            self._position = token.end()
            self._read_token(token)
        self._add(self._position, len(self._source))
        self._finish()
        return self._builder.paragraphs

    def _read_token(self, token: re.Match[str]) -> None:
        group = self._groups[-1]
        match token.lastgroup:
            case "blank":
                self._end_paragraph()
            case "break" | "listing":
                self._finish()
            case "url" if token[0].startswith("\\href"):
                pass
            case "code" | "short_code" | "url" | "formula" | "display" as name:
                self._add(*token.span(name), opaque=True)
            case "escaped":
                self._add(*token.span("escaped"))
            case "space" if not group.is_hidden:
                self._builder.substitute(" ", *token.span())
            case "command":
                self._command(token)
            case "definition":
                self._open_argument("-")
            case "label":
                self._finish()
                self._open("]", is_block=True)
            case "begin":
                self._begin(token["begin"])
            case "end":
                self._end(token["end"])
            case "open":
                self._open("}")
            case "close" if token[0] == group.closer:
                self._close()
            case "close" if token[0] == "]":
                self._add(*token.span())

    def _command(self, token: re.Match[str]) -> None:
        name = token["command"]
        if name in commands.BREAKS:
            self._finish()
        if name in commands.ARGUMENTS:
            self._open_argument(commands.ARGUMENTS[name])
        elif name in commands.TYPEWRITER:
            if self._groups[-1].closer == "}":
                self._groups[-1] = replace(self._groups[-1], is_code=True)
        elif name not in commands.BREAKS:
            # With no argument to show, a macro such as \TeX stands for a word that we cannot know.
            following = self._source[token.end() : token.end() + 2]
            if following == "{}" or not following.startswith("{"):
                self._add(*token.span("command"), opaque=True)
                self._position = token.end("command") if following[:1].isascii() else token.end()

    def _open_argument(self, arguments: str) -> None:
        brace = _ARGUMENT.match(self._source, self._position)
        if not arguments or not brace:
            return
        self._position = brace.end()
        outer, role = self._groups[-1], arguments[0]
        is_title = role == "h" and len(self._groups) == 1
        if role in "hn":
            self._finish()
        self._groups.append(
            _Group(
                "}",
                Kind.HEADING if role == "h" else outer.kind,
                is_hidden=role == "-" or (outer.is_hidden and not is_title),
                is_code=role == "c" or outer.is_code,
                is_block=role in "hn",
                # In `\newcommand\name{…}` a command was the first argument.
                next_arguments=arguments[2 if brace[0].startswith("\\") else 1 :],
            )
        )

    def _begin(self, environment: str) -> None:
        self._finish()
        if environment == "document":
            self._groups = [_Group("")]
        # One that a macro's definition opens is closed in another place.
        elif not self._groups[-1].is_hidden:
            kind = commands.ENVIRONMENT_KINDS.get(environment, self._groups[-1].kind)
            self._groups.append(_Group(environment, kind, is_block=True))
            self._open_argument(commands.ENVIRONMENT_ARGUMENTS.get(environment, ""))

    def _end(self, environment: str) -> None:
        if self._groups[-1].is_hidden:
            return
        self._finish()
        while self._groups[-1].closer in ("}", "]"):
            self._groups.pop()
        if environment == "document":
            self._position = len(self._source)
        elif self._groups[-1].closer:
            self._groups.pop()

    def _open(self, closer: str, is_block: bool = False) -> None:
        outer = self._groups[-1]
        self._groups.append(_Group(closer, outer.kind, outer.is_hidden, outer.is_code, is_block))

    def _close(self) -> None:
        if self._groups[-1].is_block:
            self._finish()
        self._open_argument(self._groups.pop().next_arguments)

    def _end_paragraph(self) -> None:
        """Also closes a half-typed `\\ref{`, which would swallow the rest of the document."""
        self._finish()
        while (group := self._groups[-1]).closer in ("}", "]") and (
            group.is_hidden or group.is_code or group.kind is Kind.HEADING
        ):
            self._groups.pop()

    def _add(self, start: int, end: int, opaque: bool = False) -> None:
        group = self._groups[-1]
        if start < end and not group.is_hidden:
            self._builder.add_lines(self._source[start:end], start, opaque or group.is_code)

    def _finish(self) -> None:
        self._builder.finish(self._groups[-1].kind)


MARKUP = Markup(
    "latex",
    suffixes=(".tex", ".ltx", ".latex"),
    language_ids=("latex", "tex", "plaintex"),
    reader=read,
    comment_openers=("%",),
    editing=Editing(signs="\\{}$%&#_^"),
)
