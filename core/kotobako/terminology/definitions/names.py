"""The name that a short form shortens, where the two themselves must show the link."""

import re
from collections.abc import Iterator

from kotobako.abbreviations.fitting import is_drawn_from
from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.terminology.definitions.acronyms import english_spelling, letters_explained
from kotobako.terminology.definitions.chunks import Chunk, Role
from kotobako.text.morphemes import tokenize
from kotobako.text.spans import Span

# Two letters of three: translation is loose (世界保健機関), but one letter matches by chance.
_ENOUGH_EXPLAINED = 0.66
# A compound with about a word to a letter needs fewer: MTBF(平均故障間隔).
_TERM_OF_ART = 3
_HALF_EXPLAINED = 0.5
_SOME_EXPLAINED = 0.33
# These follow all sorts of nouns, to say in what form a thing comes: 申請書類一式(PDF).
_ANNOTATIONS = frozenset(
    ["CSV", "FAX", "HTML", "JPEG", "JSON", "PDF", "PNG", "TEL", "URL", "XML", "YAML", "ZIP"]
)
_FINAL_ACRONYM = re.compile("[A-Z]{2,}$")
_FINAL_NUMBER = re.compile("(?<=[A-Za-z])[0-9]+$")
_NAME_JOINT = re.compile(" +|(?<![ァ-ー])・")
_ORGANISATION = re.compile(
    ".{4}(?:[室局庁省部課会団所院]|会議|機構|機関|組合|連盟|連合|大学|センター|チーム|グループ)$"
)
_PROPER_NAME = re.compile(
    r"\b(?!The )[A-Z][\w.&-]*+(?:,? (?:(?:of|and|for|&) )?[A-Z][\w.&-]*+)*+(?= ?$)", re.ASCII
)
_LONGEST_ENGLISH = 120
_MOST_UNITS = 5
_LONGEST_CLIPPING = 8


def is_clipping(label: str, name: str) -> bool:
    """Whether the label keeps some of the name's characters, in order, and drops the others."""
    return len(label) < len(name) and is_drawn_from(label, name)


def is_evident_clipping(short: str, long: str) -> bool:
    """A mere part of a name is more often a broader term, as in 検索機能(検索)."""
    if not 2 <= len(short) <= min(_LONGEST_CLIPPING, len(long) - 2) or short[0] != long[0]:
        return False
    if short in long:
        return all("ァ" <= kana <= "ー" for kana in long) and len(tokenize(long).words) == 1
    # In 実行時間(実行待機時間), the longer one only has a word more.
    words = {word.surface for word in tokenize(long).words}
    is_reworded = any(word.surface not in words for word in tokenize(short).words)
    return is_clipping(short, long) and is_reworded and "・" not in long


def is_translation(acronym: str, name: str) -> bool:
    """Whether the dictionary, or nearly every letter, shows that an acronym means a name."""
    if name in shipped_lexicon().long_forms(acronym):
        return True
    is_name = len(tokenize(name).words) <= len(acronym) + 2 and acronym not in name
    return is_name and len(acronym) > 2 and letters_explained(name, acronym) >= _ENOUGH_EXPLAINED


def english_before(text: str, end: int, acronym: str) -> Span | None:
    """The English words that end at `end` and spell the acronym."""
    start = end
    while start > max(end - _LONGEST_ENGLISH, 0) and _is_english(text[start - 1]):
        start -= 1
    end = start + len(text[start:end].rstrip())
    if end == start or not text[end - 1].isalnum():
        return None
    return english_spelling(text, Span(start, end), acronym)


def proper_name_before(text: str, end: int) -> Span | None:
    """The capitalised English words that end at `end`: Bank of Aoba Co., Ltd."""
    name = _PROPER_NAME.search(text, max(end - _LONGEST_ENGLISH, 0), end)
    return Span(*name.span()) if name else None


def _is_english(character: str) -> bool:
    return (character.isascii() and character.isalnum()) or character in " ,&/'’–-"


def name_spelling(text: str, units: list[Chunk], acronym: str) -> Span | None:
    """The name at the end of `units` that best accounts for the acronym, if any does."""
    if not units or units[-1].role is not Role.NOUN:
        return None
    end = units[-1].end
    if english := english_before(text, end, acronym):
        return english
    names = [Span(start, end) for start in _starts_in_compound(units)]
    if fitting := [name for name in names if stands_for(acronym, name.of(text))]:
        return max(fitting, key=lambda name: letters_explained(name.of(text), acronym))
    # With more words to choose from, some letters would fit by chance.
    for start in _starts_before_compound(units):
        phrase = text[start:end]
        if stands_for(acronym, phrase) and letters_explained(phrase, acronym) == 1:
            return Span(start, end)
    return None


def stands_for(acronym: str, name: str, is_expansion: bool = False) -> bool:
    """Whether a Japanese name is what an acronym means, and not a remark beside it.

    An expansion follows the acronym in parentheses, where a term of art is seldom anything else.
    """
    number = _FINAL_NUMBER.search(acronym)
    if name.isascii() or acronym in name or (number and number[0] not in name):
        return False
    if name in shipped_lexicon().long_forms(acronym):
        return True
    # JFM(TFM) sets one acronym beside another, while 仮想DOM(VDOM) builds on one.
    if (last := _FINAL_ACRONYM.search(name)) and last[0] not in acronym:
        return False
    explained = letters_explained(name, acronym)
    if acronym in _ANNOTATIONS:
        return explained == 1
    if explained >= _ENOUGH_EXPLAINED:
        return True
    words = tokenize(name).words
    is_compound = all(word.pos != "助詞" for word in words)
    is_term = is_compound and max(_TERM_OF_ART, len(acronym) - 1) <= len(words) <= len(acronym) + 1
    needed = _SOME_EXPLAINED if is_expansion else _HALF_EXPLAINED
    if is_term and len(acronym) >= _TERM_OF_ART and explained >= needed:
        return True
    # A body's English name is seldom a translation word for word.
    return acronym.isalpha() and bool(_ORGANISATION.search(name))


def _starts_in_compound(units: list[Chunk]) -> Iterator[int]:
    """The shortest name first: after each space or dot, at the start, and at an adjective."""
    head = units[-1]
    if head.end - head.start == len(head.text):
        for joint in reversed(list(_NAME_JOINT.finditer(head.text))):
            yield head.start + joint.end()
    yield head.start
    if len(units) > 2 and units[-2].text == "な" and not units[-3].text.endswith("的"):
        yield units[-3].start


def _starts_before_compound(units: list[Chunk]) -> Iterator[int]:
    """Across の and な: モノのインターネット."""
    for unit in units[-2 : -_MOST_UNITS - 1 : -1]:
        if unit.role is Role.NOUN:
            yield unit.start
        elif unit.text not in ("の", "な"):
            return
