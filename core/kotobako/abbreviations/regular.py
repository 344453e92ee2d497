"""The short form that any name of its kind takes: 名古屋地裁, 中根橋小, 三陸道."""

import re

from kotobako.abbreviations.fitting import is_drawn_from
from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.abbreviations.names import head_of
from kotobako.abbreviations.units import SplitTerm

# How newspapers shorten these endings.
_ENDINGS = {
    "大学": "大",
    "高等学校": "高",
    "高校": "高",
    "中学校": "中",
    "小学校": "小",
    "研究所": "研",
    "委員会": "委",
    "審議会": "審",
    "銀行": "銀",
    "新聞社": "新聞",
    "自動車道": "道",
    "高速道路": "高速",
}
_FOUNDER = re.compile(".{2,6}[都道府県市区町村]立(?=.{2,}(学校|高校)$)")


def regular_form(name: SplitTerm) -> str | None:
    """The name with only its ending shortened: as the lexicon does (地方裁判所), or by custom."""
    if not head_of(name.text):
        return None
    words = [morpheme.surface for morpheme in name.morphemes]
    for index in range(1, len(words)):
        stem, ending = "".join(words[:index]), "".join(words[index:])
        if short := _ENDINGS.get(ending) or _known_clipping(ending):
            founder = _FOUNDER.match(name.text)
            return stem[founder.end() if founder else 0 :] + short
    return None


def _known_clipping(ending: str) -> str | None:
    shorts = shipped_lexicon().abbreviations(ending)
    return next((s for s in shorts if s not in ending and is_drawn_from(s, ending)), None)
