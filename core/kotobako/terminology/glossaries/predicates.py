"""A glossary's verbs and adjectives, found and replaced in every inflection."""

from typing import NamedTuple

from kotobako.terminology.spelling import respell
from kotobako.text.conjugation import LAST_KANA, dictionary_form, verb_like
from kotobako.text.morphemes import Word, entries, tokenize

# The only contractions that `verb_like` follows are てる and ちゃう.
_CONTRACTIONS = ("とく", "ちまう", "てく", "とる")


class Predicate(NamedTuple):
    """A form that ends in a verb or an adjective: 分かる, 押下する, 目を通す."""

    form: str
    word: Word
    """The verb or adjective."""

    @classmethod
    def of(cls, form: str) -> "Predicate | None":
        words = tokenize(form).words if form.endswith(LAST_KANA) else []
        if not words or not words[-1].inflection.startswith(("終止形", "連体形")):
            return None
        word = words[-1]
        if word.pos == "助動詞":
            # Alone, ない passes for the auxiliary. A glossary means the adjective.
            word = next((each for each in entries(form) if each.pos == "形容詞"), word)
        return cls(form, word) if word.pos != "助動詞" and word.surface == word.base else None

    @property
    def stem(self) -> str:
        """What all its inflections start with."""
        is_irregular = "変格" in self.word.conjugation and not self.form.endswith("来る")
        return self.form[: -2 if is_irregular else -1]

    @property
    def word_start(self) -> int:
        return len(self.form) - len(self.word.surface)

    def includes(self, word: Word) -> bool:
        """Whether a word of a text is this verb or adjective, or the verb's potential form."""
        if not word.inflection or word.pos == "助動詞":
            return False
        is_same_lemma = word.lemma == self.word.lemma
        return self.word.base in (word.base, is_same_lemma and dictionary_form([word]))

    def replaced(self, word: Word, following: Word | None, by: "Predicate") -> tuple[str, int]:
        """An occurrence as `by` is inflected there, or nothing if that cannot be told.

        The number counts the characters of the next word that are replaced too: 読ん and だ become
        見た.
        """
        written = self.form[: self.word_start] + word.surface
        are_adjectives = [each.word.conjugation == "形容詞" for each in (self, by)]
        if all(are_adjectives):
            is_irregular = by.word.base == "いい" and word.surface != word.base
            form = by.form[:-2] + "よい" if is_irregular else by.form
            return respell(written, self.form, form) or "", 0
        if any(are_adjectives):
            return "", 0
        is_same_word = by.word.base_reading == self.word.base_reading
        is_respelt = is_same_word and by.word.conjugation == self.word.conjugation
        if is_respelt and (respelt := respell(written, self.form, by.form)):
            return respelt, 0
        return self._as_other_verb(word, following, by)

    def _as_other_verb(
        self, word: Word, following: Word | None, by: "Predicate"
    ) -> tuple[str, int]:
        has_potential = any(dictionary_form([each.word]) != each.word.base for each in (self, by))
        if has_potential or (following and following.lemma in _CONTRACTIONS):
            return "", 0
        is_ending = following and (following.pos == "助動詞" or following.subpos.endswith("助詞"))
        endings = [following] if following and is_ending else []
        if not (text := verb_like([by.word], [word], endings)):
            return "", 0
        text, tail = by.form[: by.word_start] + text, "".join(each.surface for each in endings)
        if tail and text.endswith(tail) and text != tail:
            return text.removesuffix(tail), 0
        return text, len(tail)
