"""Words that one writer spells in kanji and another in kana, with no change of meaning.

Most words are not like that: 時 is a time and とき a case, 物 a thing and もの any one. So these
are listed, rather than taken from the dictionary's lemmas.
"""

from collections.abc import Callable, Sequence

from kotobako.terminology.spelling.occurrences import Speller, neighbours
from kotobako.text.morphemes import Word

_Use = Callable[[Word, Word], str | None]
"""Which use of a word its neighbours show. None is a use that is not compared."""


def _any_use(before: Word, after: Word) -> str:
    return ""


def _auxiliary_or_verb(before: Word, after: Word) -> str:
    """資料を下さい and 見てください are correct together."""
    return "verb" if before.pos == "助詞" and before.subpos != "接続助詞" else "auxiliary"


def _conjunction_or_adverb(before: Word, after: Word) -> str:
    """So are さらに、… and 更に調べる."""
    return "conjunction" if after.surface in ("、", ",") else "adverb"


def _formal_noun(before: Word, after: Word) -> str | None:
    """する事 is すること, but 事を起こす is another matter."""
    is_formal = before.pos in ("動詞", "助動詞", "形容詞", "連体詞") or before.surface == "の"
    return "" if is_formal and after.pos not in ("名詞", "接尾辞") else None


def _free_word(before: Word, after: Word) -> str | None:
    """Outside compounds, which are often names: 子ども家庭課."""
    return None if "名詞" in (before.pos, after.pos) else ""


_SPELLINGS: dict[_Use, str] = {
    _any_use: """
        できる/出来る わかる/分かる/分る/判る/解る おこなう/行う/行なう ない/無い ござる/御座る
        および/及び ならびに/並びに もしくは/若しくは あるいは/或いは ただし/但し なお/尚 かつ/且つ
        すなわち/即ち いわゆる/所謂 まで/迄 すべて/全て さまざま/様々 いろいろ/色々 わずか/僅か
        たとえば/例えば すでに/既に あらかじめ/予め ほとんど/殆ど なぜ/何故 いったん/一旦 まず/先ず
        たくさん/沢山 ちょうど/丁度 もちろん/勿論 しばらく/暫く おそらく/恐らく まったく/全く
        あえて/敢えて おおむね/概ね かならず/必ず なかなか/中々 もともと/元々 すぐ/直ぐ とくに/特に
        よろしく/宜しく ありがとう/有難う/有り難う か月/カ月/ヶ月/ヵ月/ケ月/箇月
    """,
    _auxiliary_or_verb: """
        ください/下さい くださる/下さる いただく/頂く いただける/頂ける いたす/致す
    """,
    _conjunction_or_adverb: "さらに/更に また/又",
    _formal_noun: "こと/事 ため/為",
    _free_word: "子ども/子供",
}
_LISTED = {
    form: (group, use)
    for use, groups in _SPELLINGS.items()
    for group in groups.split()
    for form in group.split("/")
}


def is_listed(form: str) -> bool:
    return form in _LISTED


def speller(word: Word) -> Speller | None:
    form = word.surface if word.surface.endswith("さい") else word.base
    if form not in _LISTED or word.pos in ("助動詞", "接頭辞") or word.subpos == "固有名詞":
        return None
    group, use_of = _LISTED[form]
    # The reading keeps 何故 (なにゆえ) and 事 (じ) out.
    key = f"{group} {word.lemma_reading} "

    def spell(words: Sequence[Word], index: int) -> tuple[str, str] | None:
        before, after = neighbours(words, index)
        if word.lemma == "又" and after.surface == "は":
            return key + "は", form + "は"
        if before.surface == "し" and word.surface.startswith("か"):
            return None  # 正数にしかならず has no かならず.
        use = use_of(before, after)
        return None if use is None else (key + use, form)

    return spell
