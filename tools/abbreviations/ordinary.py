"""Compounds with no abbreviation, from which restraint learns what to leave alone."""

import random
import re
from functools import cache

from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.abbreviations.units import Term, analyse
from kotobako.abbreviations.vocabulary import zipf_frequency
from kotobako.text.scripts import KANJI, KATAKANA
from tools.abbreviations import jmdict

_LISTED = 5000
_INVENTED = 7000
_NOUN = re.compile(f"[{KANJI}]{{2}}|[{KATAKANA}]{{3,}}")
_COMPOUND = re.compile(f"[{KANJI}{KATAKANA}]{{4,}}")
_COMMON_NOUN = 3.5
_SUFFIXES = "性化率者数値名型時用"


@cache
def ordinary_terms() -> list[Term]:
    """JMdict's compounds, and compounds of common nouns such as writers make up as they go."""
    lexicon, chance = shipped_lexicon(), random.Random(0)
    words = [word for word in jmdict.articles_by_spelling() if jmdict.is_plain_word(word)]
    listed = [w for w in words if _COMPOUND.fullmatch(w) and not lexicon.abbreviations(w)]
    nouns = [
        word
        for word in words
        if _NOUN.fullmatch(word)
        and zipf_frequency(word) >= _COMMON_NOUN
        and analyse(word).morphemes[0].tag in ("名詞-一般", "名詞-サ変可能")
    ]
    # Prose about work is made of verbal nouns, and of the words of computing.
    technical = jmdict.computing_words()
    odds = [
        1 + 2 * ("サ変" in analyse(noun).morphemes[0].tag) + 6 * (noun in technical)
        for noun in nouns
    ]
    invented = [
        "".join(chance.choices(nouns, odds, k=chance.choice([1, 2, 2, 2, 2, 2, 2, 2, 3, 3])))
        + chance.choice(_SUFFIXES) * (chance.random() < 0.15)
        for _ in range(_INVENTED)
    ]
    return [analyse(term) for term in chance.sample(listed, _LISTED) + invented]
