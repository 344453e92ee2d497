"""The use of a native word, as its neighbours show it. Spellings are compared within one use.

図を見る and 試してみる are right together, and so are 時を待つ and 押したとき.
"""

from enum import StrEnum

from kotobako.text.morphemes import Word


class WordUse(StrEnum):
    FREE = ""
    GRAMMATICAL = "aux"
    """An auxiliary verb (〜てみる) or a formal noun (〜するとき)."""
    PARTICLE = "particle"
    """A verb that has become a particle: 〜にあたって, 〜にかかわらず."""
    SECOND_VERB = "second"
    """読み始める."""
    LAST_IN_COMPOUND = "last"
    """名前付き, 情報取扱."""
    CONJUNCTION = "conj"
    """さらに、… beside 更に調べる."""
    BEFORE_WA = "wa"
    """又は."""
    BEFORE_NO = "no"
    """他の, which statutes read たの and write beside ほか."""


class Before(StrEnum):
    TE = "te"
    STEM = "stem"
    CLAUSE = "clause"
    DETERMINER = "determiner"
    TO = "to"
    CASE = "case"
    PARTICLE = "particle"
    NOUN = "noun"
    NAME = "name"
    NUMBER = "number"
    PREFIX = "prefix"
    OTHER = "other"


class After(StrEnum):
    ENDING = "ending"
    """What only follows a verb: ます, た, て."""
    NOUN = "noun"
    COMMA = "comma"
    WA = "wa"
    NO = "no"
    OTHER = "other"


# Words that official usage writes in kana where they are grammar, and else in kanji. Each is named
# by its kanji and reading, as in a key.
AUXILIARIES = frozenset(
    ["見 ミル", "行 イク", "来 クル", "置 オク", "居 イル", "有 アル", "上 アゲル", "見 ミセル"]
)
IU = "言 イウ"
_AUXILIARY_ADJECTIVES = ("欲しい", "良い")
_POLITE_AUXILIARIES = ("下さる", "頂く")
_FORMAL_NOUNS = frozenset("事 時 為 物 所 訳 通り 方 内 様 筈 度 後 上 故 程".split())  # noqa: SIM905
_PARTICLE_VERBS = ("当たる", "渡る", "連れる", "関わる", "従う")
_FOLLOWERS = {"、": After.COMMA, ",": After.COMMA, "は": After.WA, "の": After.NO}
# These attach to a whole phrase, and make no compound with its last word.
_LOOSE_SUFFIXES = frozenset(["等", "ら", "上", "中", "後", "時", "前", "ごと", "毎"])


def as_before(word: Word) -> Before:
    match word.pos:
        case "助詞":
            return _particle_as_before(word)
        case "動詞" if word.inflection == "連用形-一般":
            return Before.STEM
        case "形容詞" if word.inflection.startswith("語幹"):
            return Before.STEM
        case "動詞" | "助動詞" | "形容詞" if word.inflection.startswith(("連体形", "終止形")):
            return Before.CLAUSE
        case "連体詞":
            return Before.DETERMINER
        case "接頭辞":
            return Before.PREFIX
        case "名詞" if word.subpos == "固有名詞":
            return Before.NAME
        case "名詞" if word.subpos == "数詞":
            return Before.NUMBER
        case "名詞" | "接尾辞" if word.detail != "副詞可能":
            return Before.NOUN
    return Before.OTHER


def _particle_as_before(word: Word) -> Before:
    if word.subpos == "接続助詞":
        return Before.TE if word.surface in ("て", "で") else Before.OTHER
    if word.subpos != "格助詞":
        return Before.PARTICLE
    return {"と": Before.TO, "の": Before.DETERMINER}.get(word.surface, Before.CASE)


def as_after(word: Word) -> After:
    if word.pos in ("名詞", "接尾辞") and word.subpos not in ("数詞", "形容詞的"):
        is_loose = word.follows_space or word.surface in _LOOSE_SUFFIXES
        return After.OTHER if is_loose else After.NOUN
    if (
        (word.pos == "助動詞" and word.lemma not in ("だ", "です"))
        or word.subpos in ("接続助詞", "形容詞的")
        or word.lemma == "過ぎる"
    ):
        return After.ENDING
    return _FOLLOWERS.get(word.surface, After.OTHER)


def of_verb(before: Before, word: Word, identity: str) -> WordUse | None:
    """Also for an adjective. None is a use that is not compared."""
    if word.lemma in _POLITE_AUXILIARIES:
        return None if before is Before.CASE else WordUse.FREE
    if identity == IU:
        # という名前 and といった例 say nothing. 言った is as often speech, so it is left out.
        is_te_or_ta = word.inflection == "連用形-促音便"
        return (
            None if is_te_or_ta else WordUse.GRAMMATICAL if word.reading == "イウ" else WordUse.FREE
        )
    if word.surface == "行っ" and identity in AUXILIARIES:
        return None  # It is as often おこなっ, after て too: 未来に向けて行った研究.
    if before is Before.TE and (identity in AUXILIARIES or word.lemma in _AUXILIARY_ADJECTIVES):
        return WordUse.GRAMMATICAL
    if identity in AUXILIARIES and word.lemma not in ("有る", "居る"):
        # うまくいく and いけない go nowhere.
        is_doubtful = word.surface in ("いけ", "行け")
        return WordUse.FREE if before is Before.CASE and not is_doubtful else None
    if word.lemma == "良い" and word.inflection.startswith("連用形"):
        return None  # よく also means often.
    if word.lemma in _PARTICLE_VERBS and word.inflection.startswith(("連用形", "未然形")):
        return WordUse.CONJUNCTION if before is Before.OTHER else WordUse.PARTICLE
    if before is Before.NOUN and word.lemma in ("付く", "付ける"):
        return WordUse.LAST_IN_COMPOUND
    return WordUse.SECOND_VERB if before is Before.STEM else WordUse.FREE


def of_noun(before: Before, word: Word, after: After) -> WordUse | None:
    """Also for a suffix. None is a use that is not compared."""
    if word.lemma.startswith("箇"):
        return WordUse.FREE
    if before in (Before.NAME, Before.NUMBER):
        return WordUse.LAST_IN_COMPOUND if word.lemma == "毎" else None
    if word.origin == "漢" and len(word.lemma) > 1:
        return WordUse.FREE
    if word.pos == "接尾辞":
        return WordUse.LAST_IN_COMPOUND
    if after is After.NOUN:
        return None
    if before is Before.NOUN or (word.lemma == "通り" and before is Before.OTHER):
        return WordUse.LAST_IN_COMPOUND
    if word.lemma == "他" and after is After.NO:
        return WordUse.BEFORE_NO
    if word.lemma in _FORMAL_NOUNS:
        # 机の上 is a place, and その方 a person.
        is_concrete = before is Before.DETERMINER and word.lemma in ("上", "物", "後", "所", "内")
        is_formal = before in (Before.CLAUSE, Before.DETERMINER) and not is_concrete
        return WordUse.GRAMMATICAL if is_formal else None
    return WordUse.FREE


def of_adverb(word: Word, after: After) -> WordUse:
    """Also for any other word that does not inflect."""
    if word.lemma == "又" and after is After.WA:
        return WordUse.BEFORE_WA
    return (
        WordUse.CONJUNCTION
        if word.lemma in ("又", "更に") and after is After.COMMA
        else WordUse.FREE
    )
