"""A glossary's verbs and adjectives, found and replaced in every inflection."""

from enum import Enum, auto
from typing import NamedTuple

from kotobako.terminology.spelling import respell
from kotobako.text.morphemes import Word, entries, tokenize


class _Slot(Enum):
    NEGATIVE = 0
    CONTINUATIVE = auto()
    PAST = auto()
    TE = auto()
    PLAIN = auto()
    CONDITIONAL = auto()
    IMPERATIVE = auto()
    VOLITIONAL = auto()
    PASSIVE = auto()
    CAUSATIVE = auto()
    POTENTIAL = auto()


def _five_step(vowels: str, past: str) -> tuple[str, ...]:
    a, i, u, e, o = list(vowels)
    te = past[:-1] + {"た": "て", "だ": "で"}[past[-1]]
    return (a, i, past, te, u, e, e, o + "う", a + "れ", a + "せ", e)


def _listed(endings: str) -> tuple[str, ...]:
    return tuple(endings.split(","))


# What follows the stem in each slot.
_FIVE_STEP = {
    vowels[2]: _five_step(vowels, past)
    for vowels, past in [
        ("わいうえお", "った"),
        ("かきくけこ", "いた"),
        ("がぎぐげご", "いだ"),
        ("さしすせそ", "した"),
        ("たちつてと", "った"),
        ("なにぬねの", "んだ"),
        ("ばびぶべぼ", "んだ"),
        ("まみむめも", "んだ"),
        ("らりるれろ", "った"),
    ]
}
_ONE_STEP = _listed(",,た,て,る,れ,ろ,よう,られ,させ,られ")
_IRREGULAR = {
    "する": _listed("し,し,した,して,する,すれ,しろ,しよう,され,させ,でき"),
    "くる": _listed("こ,き,きた,きて,くる,くれ,こい,こよう,こられ,こさせ,こられ"),
    "来る": _listed(",,た,て,る,れ,い,よう,られ,させ,られ"),
    "行く": _five_step("かきくけこ", "った"),
    "いく": _five_step("かきくけこ", "った"),
}
_ADJECTIVE = _listed("い")
_SLOTS = {
    "未然形": _Slot.NEGATIVE,
    "連用形": _Slot.CONTINUATIVE,
    "終止形": _Slot.PLAIN,
    "連体形": _Slot.PLAIN,
    "仮定形": _Slot.CONDITIONAL,
    "命令形": _Slot.IMPERATIVE,
    "意志推量形": _Slot.VOLITIONAL,
}
# Auxiliaries whose own first kana depend on the verb before them.
_JOINED_SLOTS = {
    "た": _Slot.PAST,
    "たり": _Slot.PAST,
    "て": _Slot.TE,
    "てる": _Slot.TE,
    "れる": _Slot.PASSIVE,
    "られる": _Slot.PASSIVE,
    "せる": _Slot.CAUSATIVE,
    "させる": _Slot.CAUSATIVE,
}
LAST_KANA = (*_FIVE_STEP, "い")


class Conjugation(NamedTuple):
    """A form that ends in a verb or an adjective: 分かる, 押下する, 目を通す."""

    form: str
    stem: str
    word: Word
    """The verb or adjective."""
    endings: tuple[str, ...]

    @classmethod
    def of(cls, form: str) -> "Conjugation | None":
        words = tokenize(form).words if form.endswith(LAST_KANA) else []
        if not words or not words[-1].inflection.startswith(("終止形", "連体形")):
            return None
        word = words[-1]
        if word.pos == "助動詞":
            # Alone, ない passes for the auxiliary. A glossary means the adjective.
            word = next((each for each in entries(form) if each.pos == "形容詞"), word)
        if word.pos == "助動詞" or word.surface != word.base:
            return None
        if form.endswith("い"):
            endings = _ADJECTIVE
        elif word.base in _IRREGULAR:
            endings = _IRREGULAR[word.base]
        elif word.conjugation == "サ行変格" and form.endswith("する"):
            endings = _IRREGULAR["する"]
        elif "一段" in word.conjugation:
            endings = _ONE_STEP
        elif word.conjugation.startswith("五段"):
            endings = _FIVE_STEP[form[-1]]
        else:
            return None
        plain = "い" if endings is _ADJECTIVE else endings[_Slot.PLAIN.value]
        return cls(form, form.removesuffix(plain), word, endings)

    @property
    def word_start(self) -> int:
        return len(self.form) - len(self.word.surface)

    def includes(self, word: Word) -> bool:
        """Whether a word of a text is this verb or adjective, or the verb's potential form."""
        if not word.inflection or word.pos == "助動詞":
            return False
        return word.base == self.word.base or self._is_potential(word)

    def replaced(self, written: str, word: Word, after: str, by: "Conjugation") -> tuple[str, int]:
        """An occurrence as `by` is inflected there, or nothing if that cannot be told.

        `after` is the lemma of the next word. The number counts the characters of that word which
        are replaced too: 読ん and だ become 見た.
        """
        if by.endings == self.endings:
            respelt = respell(written, self.form, by.form) or ""
            if by.word.base == "いい" and not respelt.endswith("いい"):
                return by.form[:-2] + "よ" + respelt[len(by.stem) :], 0
            return respelt, 0
        if _ADJECTIVE in (self.endings, by.endings):
            return "", 0
        if self._is_potential(word):
            ending = written[len(self.stem) + 1 :]
            return by.stem + by.endings[_Slot.POTENTIAL.value] + ending, 0
        slot = _JOINED_SLOTS.get(after) or _SLOTS.get(word.inflection.partition("-")[0])
        if slot is None or not (own := self.stem + self.endings[slot.value]).startswith(written):
            return "", 0
        # せず, あらない and 見ちゃう follow no table.
        is_negative = slot is _Slot.NEGATIVE
        if is_negative and (after != "ない" or by.word.lemma == "有る"):
            return "", 0
        if after in ("ちゃう", "とく", "ちまう"):
            return "", 0
        return by.stem + by.endings[slot.value], len(own) - len(written)

    def _is_potential(self, word: Word) -> bool:
        if self.endings is _ADJECTIVE or word.lemma != self.word.lemma:
            return False
        return word.base == self.word.base[:-1] + self.endings[_Slot.POTENTIAL.value] + "る"
