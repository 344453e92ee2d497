"""LaTeX, read without expanding any macro."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kotobako.lazy import lazy_pattern
from kotobako.text.markup import latex_commands as commands
from kotobako.text.markup import latex_syntax as syntax
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.cuts import cut_at, read_through
from kotobako.text.markup.declaration import Editing, Markup
from kotobako.text.markup.inline import in_order
from kotobako.text.markup.unknown import with_sentences_free
from kotobako.text.paragraphs import Hold, Kind, Paragraph


class _Group(NamedTuple):
    """A pair of braces or brackets, or an environment."""

    closer: str
    kind: Kind = Kind.BODY
    is_hidden: bool = False
    is_code: bool = False
    hold: Hold | None = None
    """Inside a command or environment that may do anything with its text."""
    is_block: bool = False
    is_note: bool = False
    next_arguments: str = ""

    def inner(self, closer: str) -> "_Group":
        return _Group(closer, self.kind, self.is_hidden, self.is_code, self.hold)


def read(source: str) -> list[Paragraph]:
    reader = _LatexReader(source)
    read_through(reader.fresh_starts())
    return in_order(list(map(with_sentences_free, reader.paragraphs)))


class _LatexReader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._position = 0
        self._builder = ParagraphBuilder()
        self.paragraphs = self._builder.paragraphs
        self._interrupted: list[ParagraphBuilder] = []
        """The paragraphs that go on after the open footnotes."""
        self._groups = [_Group("")]
        self._short_verbs = frozenset[str]()

    def fresh_starts(self) -> Iterator[int]:
        """Reads the source, and gives the offsets from which a new reader would read the same."""
        while token := syntax.tokens(self._short_verbs).search(self._source, self._position):
            self._add(self._position, token.start())
            self._position = token.end()
            self._read_token(token)
            if token.lastgroup == "blank" and self._forget_groups() and not self._short_verbs:
                yield self._position
        self._add(self._position, len(self._source))
        self._finish()
        self._close_from(1)

    def _read_token(self, token: re.Match[str]) -> None:
        group = self._groups[-1]
        match token.lastgroup:
            case "blank":
                self._end_paragraph()
            case "break" | "listing":
                self._finish()
            case "false":
                self._skip_branch()
            case "short_verb":
                self._short_verbs |= {token["short_verb"]}
            case "url" if token[0].startswith("\\href"):
                pass
            case (
                "code"
                | "short_code"
                | "piped"
                | "url"
                | "formula"
                | "displayed"
                | "display" as name
            ):
                self._add(*token.span(name), opaque=True)
            case "escaped":
                self._add(*token.span("escaped"))
            case "space" if not group.is_hidden:
                self._builder.substitute(" ", *token.span())
            case "code_point" if not group.is_hidden:
                character = chr(int(token["code_point"], 16))
                self._builder.substitute(character, *token.span(), opaque=group.is_code)
            case "command":
                self._command(token)
            case "definition":
                self._open_argument("-")
            case "bracketed":
                self._open_bracketed(token["bracketed"])
            case "begin":
                self._begin(token["begin"])
            case "end":
                self._end(token["end"])
            case "open":
                self._groups.append(group.inner("}"))
            case "close" if token[0] == group.closer:
                self._open_argument(self._pop().next_arguments)
            case "close" if token[0] == "]":
                self._add(*token.span())

    def _command(self, token: re.Match[str]) -> None:
        name, group = token["command"], self._groups[-1]
        opens_preamble = name == "documentclass" and self._opens_line(token.start())
        if name in commands.BREAKS or opens_preamble:
            self._finish()
        if opens_preamble and len(self._groups) == 1:
            self._groups = [_Group("", is_hidden=True)]
        arguments = commands.ARGUMENTS.get(name)
        if arguments == "k" and (keys := syntax.KEYS.match(self._source, self._position)):
            self._position = keys.end()
            if not group.is_hidden:
                self._builder.add_key(*keys.span())
        elif arguments is not None:
            self._open_argument(arguments)
        elif name in commands.TYPEWRITER:
            if group.closer == "}":
                self._groups[-1] = group._replace(is_code=True)
        elif name not in commands.BREAKS:
            self._unknown_command(token)

    def _unknown_command(self, token: re.Match[str]) -> None:
        """With no argument to show, a macro such as \\TeX stands for a word that we cannot know."""
        following = self._source[token.end() : token.end() + 2]
        if following == "{}" or not self._open_argument("?"):
            self._add(*token.span("command"), opaque=True)
            self._position = token.end("command") if following[:1].isascii() else token.end()

    def _open_argument(self, arguments: str) -> bool:
        role = arguments[:1]
        pattern = syntax.FURTHER_ARGUMENT if role == "?" else syntax.ARGUMENT
        if not (role and (brace := pattern.match(self._source, self._position))):
            return False
        self._position = brace.end()
        # In `\newcommand\name{…}` a command was the first argument.
        rest = arguments[2 if brace[0].startswith("\\") else 1 :]
        self._open("}", role, "?" if role == "?" else rest)
        return True

    def _open_bracketed(self, command: str) -> None:
        """An item's label, or the short form of a caption or heading."""
        arguments = commands.ARGUMENTS.get(command, "")
        self._open("]", arguments[:1] or "b", arguments)

    def _open(self, closer: str, role: str, next_arguments: str) -> None:
        outer = self._groups[-1]
        is_title = role == "h" and len(self._groups) == 1
        if role == "n":
            self._interrupted.append(self._builder)
            self._builder = ParagraphBuilder()
            self._builder.paragraphs = self.paragraphs
        elif role in "hb":
            self._finish()
        self._groups.append(
            _Group(
                closer,
                Kind.HEADING if role == "h" else outer.kind,
                is_hidden=role == "-" or (outer.is_hidden and not is_title),
                is_code=role in "ck" or outer.is_code,
                hold=Hold.KEY if role == "?" else outer.hold,
                is_block=role in "hbn",
                is_note=role == "n",
                next_arguments=next_arguments,
            )
        )

    def _pop(self) -> _Group:
        if self._groups[-1].is_block:
            self._finish()
        if self._groups[-1].is_note:
            self._builder = self._interrupted.pop()
        return self._groups.pop()

    def _skip_branch(self) -> None:
        """To the `\\else` or `\\fi` of a condition that is never true."""
        depth = 0
        for token in syntax.CONDITIONAL.finditer(self._source, self._position):
            if token["end"] and not depth:
                self._position = token.end()
                return
            depth += bool(token["if"]) - (token["end"] == "fi")
        self._position = len(self._source)

    def _begin(self, environment: str) -> None:
        self._finish()
        if environment == "document":
            self._close_from(1)
            self._groups = [_Group("")]
        # An environment that a macro's definition opens is closed elsewhere, so it is ignored.
        elif not (outer := self._groups[-1]).is_hidden:
            is_known = environment in commands.PROSE_ENVIRONMENTS
            self._groups.append(
                outer.inner(environment)._replace(
                    kind=commands.ENVIRONMENT_KINDS.get(environment, outer.kind),
                    hold=outer.hold or (None if is_known else Hold.UNKNOWN),
                )
            )
            self._open_argument(commands.ENVIRONMENT_ARGUMENTS.get(environment, "?"))

    def _end(self, environment: str) -> None:
        if self._groups[-1].is_hidden:
            return
        self._finish()
        # A manual of LaTeX may show it as the argument of some macro.
        if environment == "document" and self._groups[-1].closer != "}":
            self._position = len(self._source)
        while self._groups[-1].closer in ("}", "]"):
            self._close_from(len(self._groups) - 1)
        if self._groups[-1].closer == environment:
            self._pop()

    def _opens_line(self, offset: int) -> bool:
        before = self._source[max(offset - 8, 0) : offset].rstrip(" \t")
        return not before or before[-1] in "\r\n"

    def _end_paragraph(self) -> None:
        """Also closes a half-typed `\\ref{`, which would swallow the rest of the document."""
        self._finish()
        while (group := self._groups[-1]).closer in ("}", "]") and (
            group.is_hidden or group.is_code or group.kind is Kind.HEADING
        ):
            self._close_from(len(self._groups) - 1)

    def _close_from(self, depth: int) -> None:
        while len(self._groups) > depth:
            self._pop()
            self._finish()

    def _forget_groups(self) -> bool:
        """Forgets the open groups if none of them changes how text reads."""
        if any(group != _Group(group.closer) for group in reversed(self._groups)):
            return False
        del self._groups[1:]
        return True

    def _add(self, start: int, end: int, opaque: bool = False) -> None:
        # A macro may begin the document. No preamble has a line of prose.
        if (
            len(self._groups) == 1
            and self._groups[0].is_hidden
            and syntax.PROSE.search(self._source, start, end)
        ):
            self._groups = [_Group("")]
        group = self._groups[-1]
        if start < end and not group.is_hidden:
            self._builder.add_lines(self._source[start:end], start, opaque or group.is_code)
            if group.hold:
                self._builder.hold(start, end, group.hold)

    def _finish(self) -> None:
        self._builder.finish(self._groups[-1].kind)


MARKUP = Markup(
    "latex",
    suffixes=(".tex", ".ltx", ".latex"),
    language_ids=("latex", "tex", "plaintex"),
    reader=read,
    cut=cut_at(lambda source: _LatexReader(source).fresh_starts()),
    comment_openers=("%",),
    apparatus=syntax.APPARATUS,
    editing=Editing(
        signs="\\{}$%&#_^~[]",
        held={
            # pTeX takes Japanese letters into a command's name, and \input needs no braces.
            Hold.KEY: lazy_pattern(
                r"\\[A-Za-z@]++(?<!\\item)[^\W\0-\x7f]++|\\(?:input|csname)\s++[^\s\\]++"
            ),
            Hold.RUBY: lazy_pattern(r"\\[a-z]?ruby(?:\[[^\[\]]*+\])?\{[^{}]*+"),
            # Many packages have a command that takes its argument as \verb does.
            Hold.CODE: lazy_pattern(r"\\[A-Za-z]++(?:\{\w*+\})?(?:\|.*?\||\+.*?\+|!.*?!)"),
        },
    ),
)
