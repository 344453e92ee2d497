"""Puts paragraphs together from the pieces that a reader finds between its markup."""

import re

from kotobako.lazy import lazy_pattern
from kotobako.text.paragraphs import OPAQUE, Held, Hold, Kind, Paragraph
from kotobako.text.scripts import is_wide
from kotobako.text.spans import OffsetMap, Run, Span

_ADDRESS = lazy_pattern(r"""(?x)
    (?<![A-Za-z]) (?:[A-Za-z]{2,12}://|www\.(?=[a-z0-9]))
    (?: [#-&*+\-/0-9=@-Z_a-z~]+
      | [!',.:;?]{1,3} (?=[#-&*+\-/0-9=@-Z_a-z~])
      | \( [\w%.,-]{0,80} \) (?<![^ -~]\))
      | (?<=[/=#_]) [^\Wぁ-ゟ]+           # a Japanese path, but not the particle after it
    )*+
    | (?<![A-Za-z0-9._+-]) [A-Za-z0-9._+-]++ @ [A-Za-z0-9-]+ (?:\.[A-Za-z0-9-]+)+
    """)
# A shorter link text is the writer's own word or two, not the title of the linked page.
_SHORTEST_TITLE = 12
_KEY_SIGN = "□"
_LINE_BREAK = lazy_pattern(r"[\r\n]\s*")


def masked(text: str, pattern: re.Pattern[str]) -> str:
    return pattern.sub(lambda match: OPAQUE * len(match[0]), text)


def without_addresses(text: str) -> str:
    """The text with its URLs and e-mail addresses masked."""
    return masked(text, _ADDRESS) if "://" in text or "@" in text or "www." in text else text


class ParagraphBuilder:
    """Takes pieces in source order. Space at either end of a line is left out."""

    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self._pieces: list[tuple[str, int, int, bool]] = []
        self._gap: tuple[int, int, bool] | None = None
        self._links: list[Span] = []
        self._held: list[Held] = []
        self._notes: list[Paragraph] = []

    @property
    def is_empty(self) -> bool:
        return not self._pieces

    def add(self, text: str, start: int, opaque: bool = False) -> None:
        """Text from one line, which stands at `start` just as it reads."""
        end = start + len(text)
        if self._gap or not self._pieces:
            text = text.lstrip()
            start = end - len(text)
        self.substitute(text, start, end, opaque)

    def add_lines(self, text: str, start: int, opaque: bool = False) -> None:
        """Like `add`, for text that may be wrapped."""
        position = 0
        for line_break in _LINE_BREAK.finditer(text):
            self.add(text[position : line_break.start()], start + position, opaque)
            self.soft_break(start + line_break.start())
            position = line_break.end()
        self.add(text[position:], start + position, opaque)

    def substitute(self, text: str, start: int, end: int, opaque: bool = False) -> None:
        """Text that the source spells another way, as with `&amp;`."""
        if self._gap or not self._pieces:
            if not text.strip():
                return
            self._bridge_gap(text[0])
        if text:
            self._pieces.append((text, start, end, opaque))

    def add_key(self, start: int, end: int) -> None:
        """A key that is printed as something else, such as a citation's number."""
        if end - start > len(_KEY_SIGN):
            self.substitute(_KEY_SIGN, start, end, opaque=True)

    def add_image_text(self, text: str, start: int, kind: Kind) -> None:
        """An image's text is a paragraph apart. In ASCII, it is mostly a badge's or a file's."""
        if not text.isascii():
            image = ParagraphBuilder()
            image.add_lines(text, start)
            image.finish(kind if kind is Kind.QUOTATION else Kind.CELL)
            (self._notes if self._pieces else self.paragraphs).extend(image.paragraphs)

    def soft_break(self, offset: int) -> None:
        """A line break, which reads as a space unless it touches Japanese."""
        self._trim()
        self._gap = self._gap or (offset, offset + 1, False)

    def space(self, start: int, end: int) -> None:
        """Markup that keeps its neighbours apart, in any script."""
        self._trim()
        self._gap = (start, end, True)

    def link_elsewhere(self, start: int, end: int) -> None:
        """The source of a link to another site, whose text may be that page's title."""
        self._links.append(Span(start, end))

    def hold(self, start: int, end: int, reason: Hold, growth: range = range(0)) -> None:
        """Source of the current paragraph that an edit must leave alone."""
        self._held.append(Held(Span(start, end), reason, growth))

    def finish(self, kind: Kind = Kind.BODY) -> None:
        """Ends the paragraph, if there is one."""
        self._trim()
        self._gap = None
        if not self._pieces:
            self._held.clear()
            return
        runs: list[Run] = []
        texts, proses = [], []
        length = 0
        for text, start, end, opaque in self._pieces:
            texts.append(text)
            proses.append(OPAQUE * len(text) if opaque else text)
            runs.append(Run(length, length := length + len(text), start, end))
        self._pieces.clear()
        text = "".join(texts)
        prose = text if proses == texts else "".join(proses)
        offsets = OffsetMap(tuple(runs))
        titles = self._take_titles(offsets) if self._links else ()
        held = self._take_held(offsets) if self._held else ()
        prose = without_addresses(prose)
        self.paragraphs.append(Paragraph(text, prose, kind, offsets, titles, held))
        if self._notes:
            self.paragraphs += self._notes
            self._notes.clear()

    def _take_held(self, offsets: OffsetMap) -> tuple[Held, ...]:
        held, self._held = self._held, []
        return tuple(Held(span, *each[1:]) for each in held if (span := offsets.within(each.span)))

    def _take_titles(self, offsets: OffsetMap) -> tuple[Span, ...]:
        texts = filter(None, map(offsets.within, self._links))
        self._links = []
        return tuple(text for text in texts if text.end - text.start >= _SHORTEST_TITLE)

    def _bridge_gap(self, following: str) -> None:
        if self._gap and self._pieces:
            start, end, always = self._gap
            preceding = self._pieces[-1][0][-1]
            # A URL that ends its line must not take the next line for its path.
            if always or preceding in "/=#_" or not (is_wide(preceding) or is_wide(following)):
                self._pieces.append((" ", start, end, False))
        self._gap = None

    def _trim(self) -> None:
        while self._pieces and self._pieces[-1][0][-1].isspace():
            text, start, end, opaque = self._pieces.pop()
            if len(text) == end - start and (text := text.rstrip()):
                self._pieces.append((text, start, start + len(text), opaque))
