"""What each word does in its phrase, from its dictionary entry and its two neighbours."""

from enum import IntFlag, auto
from typing import NamedTuple

import numpy as np

from kotobako.similarity.ragged import Array
from kotobako.text import english
from kotobako.text.morphemes import Word


class Tag(IntFlag):
    """A word has every role that it can play until `settled` picks one, and some features."""

    # The roles. Of several that remain, the first wins.
    BREAK = auto()
    ENDING = auto()
    """Inflection and politeness, which no wording depends on."""
    PARTICLE = auto()
    """Also an English preposition."""
    DETERMINER = auto()
    NOUN = auto()
    VERB = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    OTHER = auto()

    PREFIX = auto()
    SUFFIX = auto()
    NUMERAL = auto()
    SURU = auto()
    LIKE_SURU = auto()
    """できる and いたす, which stand for する after a noun."""
    NARU = auto()
    AUXILIARY = auto()
    POSTPOSITION = auto()
    """The verb inside a compound particle: について, に対して."""
    PASSIVE = auto()
    CAUSATIVE = auto()
    ADVERBIAL = auto()
    """An adjective's form before a verb: 強く, and the に of 明らかに."""
    FOCUS = auto()
    GA = auto()
    WO = auto()
    NI = auto()
    TO = auto()
    TE = auto()
    NA = auto()
    JAPANESE = auto()
    ENGLISH = auto()
    HAVE = auto()
    PARTICIPLE = auto()
    BEFORE_VERB = auto()


ROLE_BITS = Tag.OTHER.bit_length()
ROLES = Tag((1 << ROLE_BITS) - 1)
_ANY = Tag(2 * Tag.BEFORE_VERB - 1)

_BY_PART_OF_SPEECH = {
    "名詞": Tag.NOUN,
    "代名詞": Tag.NOUN,
    "記号": Tag.NOUN,
    "接頭辞": Tag.NOUN | Tag.PREFIX,
    "接尾辞": Tag.NOUN | Tag.SUFFIX,
    "動詞": Tag.VERB,
    "形容詞": Tag.ADJECTIVE,
    "形状詞": Tag.ADJECTIVE,
    "連体詞": Tag.ADJECTIVE,
    "副詞": Tag.ADVERB,
    "助詞": Tag.PARTICLE,
    "助動詞": Tag.ENDING,
}
_BY_SUBCLASS = {
    ("名詞", "数詞"): Tag.NOUN | Tag.NUMERAL,
    ("接尾辞", "形状詞的"): Tag.ADJECTIVE | Tag.SUFFIX,
    ("接尾辞", "形容詞的"): Tag.ENDING,
    ("接尾辞", "動詞的"): Tag.VERB | Tag.SUFFIX,
    ("動詞", "非自立可能"): Tag.VERB | Tag.AUXILIARY,
    ("形容詞", "非自立可能"): Tag.ADJECTIVE | Tag.AUXILIARY,
    ("形状詞", "助動詞語幹"): Tag.ENDING,
    ("助詞", "係助詞"): Tag.PARTICLE | Tag.FOCUS,
    ("助詞", "接続助詞"): Tag.ENDING,
    ("助詞", "終助詞"): Tag.ENDING,
}
_BY_LEMMA = {
    ("動詞", "為る"): Tag.VERB | Tag.SURU,
    ("動詞", "出来る"): Tag.VERB | Tag.LIKE_SURU,
    ("動詞", "致す"): Tag.VERB | Tag.LIKE_SURU | Tag.AUXILIARY,
    ("動詞", "成る"): Tag.VERB | Tag.NARU | Tag.AUXILIARY,
    ("助詞", "たり"): Tag.ENDING,
    ("接頭辞", "御"): Tag.ENDING,
    **{("助動詞", lemma): Tag.ENDING | Tag.PASSIVE for lemma in ("れる", "られる")},
    **{("助動詞", lemma): Tag.ENDING | Tag.CAUSATIVE for lemma in ("せる", "させる")},
    **{("連体詞", lemma): Tag.DETERMINER for lemma in ("此の", "其の", "彼の", "何の")},
}
_PARTICLES = {"が": Tag.GA, "を": Tag.WO, "に": Tag.NI, "と": Tag.TO, "て": Tag.TE}
# に対し and により need no て.
_POSTPOSITIONS = dict.fromkeys(["つい", "おい", "よっ", "とっ"], Tag(0))
_POSTPOSITIONS |= dict.fromkeys(["対し", "関し", "際し", "より"], Tag.TE)
_QUOTATION_MARKS = frozenset('「」『』“”"')
_ENGLISH_CLASSES = {"noun": Tag.NOUN, "verb": Tag.VERB, "adj": Tag.ADJECTIVE, "adv": Tag.ADVERB}


class _Rule(NamedTuple):
    """A word with all the tags of `word` changes if each neighbour has one of the given tags."""

    word: Tag
    becomes: Tag
    after: Tag = _ANY
    before: Tag = _ANY


_JOINED_PARTICLE = Tag.PARTICLE | Tag.SUFFIX
_ADVERBIAL = Tag.ADVERB | Tag.ADVERBIAL
_PREDICATE = Tag.VERB | Tag.ADJECTIVE
_JAPANESE_RULES = (
    _Rule(Tag.POSTPOSITION, _JOINED_PARTICLE | Tag.POSTPOSITION, after=Tag.NI, before=Tag.TE),
    _Rule(Tag.SURU, _JOINED_PARTICLE | Tag.POSTPOSITION, after=Tag.TO, before=Tag.TE),
    _Rule(Tag.TE, _JOINED_PARTICLE, after=Tag.PARTICLE),
    _Rule(Tag.ADVERBIAL | Tag.NI, Tag.PARTICLE | Tag.NI, after=Tag.NOUN),
    _Rule(Tag.ADVERBIAL | Tag.NI, _ADVERBIAL | Tag.SUFFIX, after=Tag.ADJECTIVE),
    _Rule(Tag.FOCUS, Tag.ENDING, after=Tag.ENDING | Tag.ADVERBIAL),
    _Rule(Tag.LIKE_SURU, Tag.VERB | Tag.SURU, after=Tag.NOUN),
    _Rule(Tag.AUXILIARY, Tag.ENDING, after=Tag.ENDING | Tag.VERB),
    _Rule(Tag.AUXILIARY | Tag.ADJECTIVE, Tag.ENDING, after=Tag.ADVERBIAL),
    _Rule(Tag.FOCUS, Tag.ENDING, after=Tag.PARTICLE),
    _Rule(Tag.ADVERBIAL | Tag.ADJECTIVE, _ADVERBIAL, before=_PREDICATE | Tag.NOUN | Tag.ADVERB),
    _Rule(Tag.NOUN | Tag.ADVERB, Tag.ADVERB, after=Tag.PARTICLE, before=_PREDICATE | Tag.NOUN),
    _Rule(Tag.NOUN | Tag.ADJECTIVE, Tag.ADJECTIVE, before=Tag.NA),
)
_ENGLISH_RULES = (
    _Rule(Tag.HAVE, Tag.ENDING, before=Tag.PARTICIPLE),
    _Rule(Tag.NOUN | Tag.VERB, Tag.NOUN, after=Tag.DETERMINER),
    _Rule(Tag.VERB, Tag.ADJECTIVE, after=Tag.DETERMINER),
    _Rule(Tag.VERB, Tag.VERB, before=Tag.DETERMINER),
    _Rule(Tag.VERB, Tag.VERB, after=Tag.BEFORE_VERB),
    _Rule(Tag.ADJECTIVE, Tag.ADJECTIVE, before=Tag.NOUN | Tag.ADJECTIVE),
    _Rule(Tag.VERB, Tag.VERB, after=Tag.BREAK),
)
_RULES = [
    (int(rule.word | language), int(rule.becomes | language), int(rule.after), int(rule.before))
    for language, rules in ((Tag.JAPANESE, _JAPANESE_RULES), (Tag.ENGLISH, _ENGLISH_RULES))
    for rule in rules
]


def tags_of(word: Word) -> Tag:
    if word.surface == "-" and not word.follows_space:
        return Tag.OTHER  # What follows a hyphen starts no clause.
    if not any(map(str.isalnum, word.surface)):
        return Tag.ENDING if word.surface in _QUOTATION_MARKS else Tag.BREAK
    if word.surface.isascii() and word.surface.isalpha():
        return Tag.ENGLISH | _english_tags(word.surface)
    return Tag.JAPANESE | _japanese_tags(word)


def settled(tags: Array) -> Array:
    """The tags of some words, with one role each. The last word must be a break."""
    tags = tags.copy()
    for word, becomes, after, before in _RULES:
        at = np.flatnonzero(tags & word == word)
        if len(at):
            tags[at[(tags[at - 1] & after > 0) & (tags[at + 1] & before > 0)]] = becomes
    roles = tags & int(ROLES)
    one_each: Array = tags - roles + (roles & -roles)
    return one_each


def _japanese_tags(word: Word) -> Tag:
    tags = (
        _BY_LEMMA.get((word.pos, word.lemma))
        or _BY_SUBCLASS.get((word.pos, word.subpos))
        or _BY_PART_OF_SPEECH.get(word.pos, Tag.OTHER)
    )
    match word.pos, word.inflection:
        case "助詞", _ if word.lemma in _PARTICLES:
            return tags | _PARTICLES[word.lemma]
        case "動詞", _ if word.surface in _POSTPOSITIONS:
            return tags | Tag.POSTPOSITION | _POSTPOSITIONS[word.surface]
        case "形容詞", "連用形-一般":
            return tags | Tag.ADVERBIAL
        case "助動詞", "連用形-ニ":
            return tags | Tag.ADVERBIAL | Tag.NI
        case "助動詞", _ if word.surface == "な":
            return tags | Tag.NA
        case "名詞", _ if word.detail == "副詞可能":
            return tags | Tag.ADVERB
        case "名詞", _ if word.detail.endswith("形状詞可能"):
            return tags | Tag.ADJECTIVE
    return tags


def _english_tags(surface: str) -> Tag:
    word = surface.lower()
    tags = Tag.BEFORE_VERB if word in english.BEFORE_VERBS else Tag(0)
    if word in english.DETERMINERS:
        return Tag.DETERMINER
    if word in english.PREPOSITIONS:
        return tags | Tag.PARTICLE
    if word in english.FORMS_OF_BE:
        return Tag.ENDING
    if tags or word in english.OTHER_FUNCTION_WORDS:
        return tags | Tag.OTHER
    for reading in english.readings(word):
        tags |= _ENGLISH_CLASSES[reading.word_class]
        if reading.lemma == "have":
            tags |= Tag.HAVE
        if reading[1:] == ("verb", english.PARTICIPLE):
            tags |= Tag.PARTICIPLE
    return tags or Tag.NOUN
