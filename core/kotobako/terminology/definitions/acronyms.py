"""Whether Latin letters are the initials of some words, English or Japanese."""

import re
from collections.abc import Sequence
from functools import lru_cache

from kotobako.terminology.definitions.translations import translation_initials
from kotobako.text.morphemes import Word, tokenize
from kotobako.text.spans import Span

ACRONYM = r"(?=[a-z0-9]{0,2}[A-Z])[A-Za-z0-9](?:[&/-]?[A-Za-z0-9]){1,11}"
"""A pattern for what may be an acronym. `is_acronym` has the last word."""

_ACRONYM = re.compile(f"(?!.*[a-z]{{4}}){ACRONYM}")
_ENGLISH_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*(?:['’]s)?|[0-9]+")
_REPEATED = re.compile("([A-Z])([2-4])(?=[A-Z])")
_MINOR_WORDS = frozenset(
    ["a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"]
)
# The letters that an English word, or the romaji of a Japanese one, may begin with.
_SOUNDS = {
    kana: letters
    for row, letters in {
        "ア": "aueoi", "イ": "ieyu", "ウ": "uwv", "エ": "eaxlmnsf", "オ": "oa",
        "カキクケコ": "kcq", "ガギグゲゴ": "g", "サスセソ": "sct", "シ": "sc", "ザズゼゾ": "z",
        "ジヂ": "jgz", "タツテト": "t", "チ": "ct", "ダヅデド": "d", "ナニヌネノ": "n",
        "ハヒヘホ": "h", "フ": "fph", "バビブベボヴ": "bv", "パピプペポ": "p", "マミムメモ": "m",
        "ヤヨ": "y", "ユ": "yu", "ラリルレロ": "rl", "ワ": "wo",
    }.items()
    for kana in row
}  # fmt: skip
# A loanword this long may be two English words: パスワード, ハイパーテキスト.
_SHORTEST_DOUBLE_LOANWORD = 5


def is_acronym(label: str) -> bool:
    """SFC, IoT, mTLS and W3C are. GitLab, L3 and PostgreSQL are not."""
    capitals = sum(map(str.isupper, label))
    return (
        capitals >= 2
        and sum(map(str.islower, label)) <= capitals + 1
        and bool(_ACRONYM.fullmatch(label))
    )


def english_spelling(text: str, span: Span, acronym: str) -> Span | None:
    """The fewest words at the end of `span` that spell the acronym."""
    words = list(_ENGLISH_WORD.finditer(text, *span))[-2 * len(acronym) - 2 :]
    letters = "".join(filter(str.isalnum, acronym)).lower()
    # W3C is WWWC, and CMKs is the plural of CMK.
    written_out = _REPEATED.sub(lambda match: match[1] * int(match[2]), acronym).lower()
    for first in range(len(words) - 2, -1, -1):
        start = words[first].start()
        if start > span.start and text[start - 1].isalnum() and text[start - 1].isascii():
            continue
        spelt = [word[0].lower() for word in words[first:]]
        if acronym.lower() in spelt:
            return None
        is_phrase = len(set(spelt) - _MINOR_WORDS) > 1
        if is_phrase and (_spells(spelt, letters) or _spells(spelt, written_out)):
            return Span(start, span.end)
    return None


def _spells(words: Sequence[str], letters: str) -> bool:
    """Each word gives its initial, and perhaps later letters. Minor words may give none."""
    reached = {0}
    for word in words:
        after = set(reached) if word in _MINOR_WORDS else set()
        initials = (word[0], "x") if word.startswith(("ex", "cross", "trans")) else (word[0],)
        for used in reached:
            if letters.startswith(initials, used):
                rest = iter(word[1:])
                after.add(used := used + 1)
                while used < len(letters) and letters[used] in rest:
                    after.add(used := used + 1)
        reached = after
    return len(letters) in reached


@lru_cache(maxsize=1024)
def letters_explained(name: str, acronym: str) -> float:
    """The share of an acronym's letters that the words of a Japanese name account for.

    Either they are initials of the romaji, all and in order (日本放送協会, NHK), or each is the
    initial of an English translation of a different word, in any order (目標復旧時間, RTO).
    """
    letters = [letter.lower() for letter in acronym if letter.isupper()]
    words = [
        word for word in tokenize(name).words if word.pos not in ("助詞", "助動詞", "補助記号")
    ]
    sounds = iter(_SOUNDS.get(word.reading[:1], "") for word in words)
    if len(letters) > 2 and all(any(letter in sound for sound in sounds) for letter in letters):
        return 1.0
    slots = [slot for word in words for slot in _initials(word)]
    slots += ["o"] * name.count("の")  # The "of" in QOL.
    return _most_matched(letters, slots) / len(letters)


def _initials(word: Word) -> list[str]:
    """For each English word that this one may stand for, the letters that it may begin with."""
    surface = word.surface
    if surface.isascii():
        parts = surface if surface.isupper() else _ENGLISH_WORD.findall(surface)
        return [part[0].lower() for part in parts]
    if (translated := translation_initials(word.lemma)) or surface[0] not in _SOUNDS:
        return [translated or translation_initials(surface)]
    english = word.lemma.partition("-")[2].lower()
    first = english[:1] if english[:1].isascii() and english else _SOUNDS[surface[0]]
    if english.startswith(("ex", "cross")):
        first += "x"
    if len(surface) < _SHORTEST_DOUBLE_LOANWORD or (english and " " not in english):
        return [first]
    return [first, "".join(_SOUNDS.get(kana, "") for kana in surface[2:-1])]


def _most_matched(letters: Sequence[str], slots: Sequence[str]) -> int:
    """The size of a maximum bipartite matching, by augmenting paths."""
    holder: dict[int, str] = {}

    def place(letter: str, tried: set[int]) -> bool:
        for index, slot in enumerate(slots):
            if letter in slot and index not in tried:
                tried.add(index)
                if index not in holder or place(holder[index], tried):
                    holder[index] = letter
                    return True
        return False

    return sum(place(letter, set()) for letter in letters)
