"""The paragraphs that a typesetter broke into lines, columns and pages, joined again."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kotobako.text.containers.printed_lines import PrintedLine
from kotobako.text.scripts import is_wide

# Distances are in ems. The lines of a paragraph, even double-spaced, are at most this far apart.
_WIDEST_LEADING = 2.8
# Line-breaking rules leave a full line of Japanese this much short of the margin.
_RAGGED = 2.2
_SHORTEST_FULL_LINE = 9
_SAME_SIZE = 0.07
_HEADING_SIZE = 1.12
_SENTENCE_END = re.compile(r"(?:[。．！？]|[.!?](?= |$))[」』）)”\"]*")
_ENDS_SENTENCE = re.compile(f"(?:{_SENTENCE_END.pattern}|[:：」』])$")
_ITEM_MARK = re.compile(
    r"(?:[•●⚫■◆▶・\uf06c-\uf0d8]|[*∗†※]\d*|[–-](?![!-~])|[①-⑳]"
    r"|[(（\[] ?\d{1,3} ?[)）\]]|\d{1,2}[.)](?!\d))"
    r"(?![をはがにのでと，、,.．。])\s*"
)
_OPENS_ITEM = re.compile(rf"{_ITEM_MARK.pattern}|(?:図|表|Fig\.|Figure|Table) ?[\d.-]+[ :：\u3000]")
_NUMBER = re.compile(r"\d+")
_HIRAGANA = re.compile("[ぁ-ん]")
_FIRST_WORD = re.compile("[!-~]*")

_Block = list[PrintedLine]


@dataclass(eq=False)
class PrintedParagraph:
    text: str
    last_line: PrintedLine
    is_cut: bool = False
    """Whether its column or page ends in the middle of a sentence."""
    is_heading: bool = False


def printed_paragraphs(pages: Sequence[Sequence[PrintedLine]]) -> list[list[PrintedParagraph]]:
    """The paragraphs of each page. A sentence belongs wholly to the page on which it starts."""
    result = []
    cut: list[PrintedParagraph] = []
    body_size = _commonest_size(pages)
    for blocks in _without_running_heads([list(_blocks(lines)) for lines in pages]):
        page: list[PrintedParagraph] = []
        for block in blocks:
            paragraphs = list(_paragraphs(block))
            # Footnotes, running heads and captions stand between a sentence's two parts.
            if earlier := next((each for each in reversed(cut) if _resumes(each, block)), None):
                cut.remove(earlier)
                paragraphs[:1] = _moved_back(paragraphs[0], earlier, cut)
            page += paragraphs
            cut = [*cut[-3:], *(each for each in paragraphs[-1:] if each.is_cut)]
        for each in page:
            if mark := _ITEM_MARK.match(each.text):
                each.text = each.text[mark.end() :]
            is_large = each.last_line.size > _HEADING_SIZE * body_size
            each.is_heading = is_large and not _SENTENCE_END.search(each.text[-2:])
        cut = [each for each in cut if each in page] if page else cut
        result.append(page)
    return result


def _without_running_heads(pages: list[list[_Block]]) -> list[list[_Block]]:
    """Drop headers and footers: text at one height on several pages, alike but for its numbers."""

    def keys(block: _Block) -> list[tuple[str, int]]:
        return [(_NUMBER.sub("0", line.text), round(line.level / line.size)) for line in block]

    def is_running(block: _Block, lines: list[PrintedLine]) -> bool:
        if len(block) > 2 or any(_SENTENCE_END.search(line.text[-1]) for line in block):
            return False
        is_repeated = all(counts[key] > max(1, len(pages) // 10) for key in keys(block))
        return is_repeated and _is_outermost(block, lines)

    counts = Counter(key for page in pages for key in {k for block in page for k in keys(block)})
    return [
        [block for block in page if not is_running(block, lines)]
        for page in pages
        for lines in [[line for block in page for line in block]]
    ]


def _is_outermost(block: _Block, lines: Sequence[PrintedLine]) -> bool:
    levels = [line.level for line in lines if line.direction == block[0].direction]
    margin = 2 * block[0].size
    return block[0].level < min(levels) + margin or block[-1].level > max(levels) - margin


def _commonest_size(pages: Sequence[Sequence[PrintedLine]]) -> float:
    lengths = Counter[float]()
    for line in (line for lines in pages for line in lines):
        lengths[round(line.size, 1)] += len(line.text)
    return max(lengths, key=lengths.__getitem__, default=0.0)


def _blocks(lines: Sequence[PrintedLine]) -> Iterator[_Block]:
    """Lines of one size that stand each under the last."""
    block: _Block = []
    for line in lines:
        if block and not _follows(block[-1], line):
            yield block
            block = []
        block.append(line)
    if block:
        yield block


def _follows(above: PrintedLine, line: PrintedLine) -> bool:
    leading = (line.level - above.level) / line.size
    overlaps = line.start < above.end and above.start < line.end + 2 * line.size
    return _is_alike(above, line) and overlaps and 0.5 < leading < _WIDEST_LEADING


def _is_alike(one: PrintedLine, other: PrintedLine) -> bool:
    # Japanese fonts are often scaled a little, so a mostly Latin line has another size.
    has_one_script = _is_japanese(one) == _is_japanese(other)
    tolerance = _SAME_SIZE if has_one_script else 2 * _SAME_SIZE
    return one.direction == other.direction and abs(one.size / other.size - 1) < tolerance


def _is_japanese(line: PrintedLine) -> bool:
    return 2 * len(line.text.encode("ascii", "ignore")) < len(line.text)


def _paragraphs(block: _Block) -> Iterator[PrintedParagraph]:
    text, first = "", 0
    for index, line in enumerate(block):
        text = _joined(text, line.text)
        following = block[index + 1 : index + 3]
        # The margin is that of its own paragraph: an abstract above it may be twice as wide.
        beside = block[index - 1 : index] if index > first else following
        if not following:
            yield PrintedParagraph(text, line, _is_cut(line, beside or block[-3:-1]))
        elif not _wraps(line, beside, following[0]):
            yield PrintedParagraph(text, line)
            text, first = "", index + 1


def _wraps(line: PrintedLine, beside: Sequence[PrintedLine], following: PrintedLine) -> bool:
    if _ENDS_SENTENCE.search(line.text):
        is_indented = following.start - line.start > line.size / 2
        if is_indented or following.text.startswith("\u3000"):
            return False
    elif line.text.endswith(("、", "，")) and not _OPENS_ITEM.match(following.text):
        return True
    return not _OPENS_ITEM.match(following.text) and _is_full(line, beside, following.text)


def _is_cut(last: PrintedLine, above: Sequence[PrintedLine]) -> bool:
    """Whether a block's last line stops in the middle of a sentence.

    Unlike a title or a cell, such a line reaches the margin of the lines above, or reads as prose.
    """
    is_justified = any(abs(each.end - last.end) < last.size / 2 for each in above)
    is_prose = 5 * len(_HIRAGANA.findall(last.text)) > len(last.text)
    is_open = _is_full(last, above, "") and not _ENDS_SENTENCE.search(last.text)
    return is_open and (is_justified or is_prose or (last.text.isascii() and len(above) > 0))


def _is_full(line: PrintedLine, beside: Sequence[PrintedLine], following: str) -> bool:
    """Whether the next word would not have fitted on the line."""
    word = _FIRST_WORD.match(following)
    room = max((each.end for each in beside), default=line.end) - line.end
    needed = _RAGGED + (0.6 * word.end() if word else 0)
    return line.end - line.start >= _SHORTEST_FULL_LINE * line.size and room < needed * line.size


def _resumes(earlier: PrintedParagraph, block: _Block) -> bool:
    line = block[0]
    if not _is_alike(earlier.last_line, line) or _OPENS_ITEM.match(line.text):
        return False
    if earlier.last_line.text.isascii() and not line.text.isascii() and len(block) == 1:
        return False
    ends_sentence = _SENTENCE_END.search(line.text[-2:]) is not None
    if len(block) == 1:
        return ends_sentence
    is_indented = line.start - block[1].start > line.size / 2 and not ends_sentence
    return not is_indented and (ends_sentence or _is_full(line, block[1:3], block[1].text))


def _moved_back(
    rest: PrintedParagraph, earlier: PrintedParagraph, cut: list[PrintedParagraph]
) -> list[PrintedParagraph]:
    """Ends the earlier paragraph's sentence, and returns what is left."""
    end = _SENTENCE_END.search(rest.text)
    length = end.end() if end else len(rest.text)
    earlier.text, rest.text = _joined(earlier.text, rest.text[:length]), rest.text[length:].lstrip()
    if not end and rest.is_cut:
        cut.append(earlier)
    return [rest] if rest.text else []


def _joined(text: str, line: str) -> str:
    if text.endswith("\u00ad"):
        return text[:-1] + line
    is_apart = text and not (is_wide(text[-1]) or is_wide(line[0]) or text[-1] in "-/")
    return text + " " * bool(is_apart) + line
