"""Words that one writer spells in kanji and another in kana, with no change of meaning.

Most words are not like that: 時 is a time and とき a case, 物 a thing and もの any one. So these
are listed, rather than taken from the dictionary's lemmas.
"""


from kotobako.terminology.spelling.occurrences import Speller
from kotobako.text.morphemes import Word

_ANYWHERE = """
    できる/出来る すべて/全て および/及び さまざま/様々 たとえば/例えば すでに/既に あらかじめ/予め
    ただし/但し ほとんど/殆ど ならびに/並びに もしくは/若しくは あるいは/或いは なぜ/何故 なお/尚
    かつ/且つ いったん/一旦 たくさん/沢山 ちょうど/丁度 もちろん/勿論 しばらく/暫く おそらく/恐らく
    まったく/全く さらに/更に いろいろ/色々 ぜひ/是非 わずか/僅か あえて/敢えて したがって/従って
    わかる/分かる/分る 子ども/子供/こども か月/カ月/ヶ月/ヵ月/ケ月/箇月 ため/為 まで/迄 また/又
    ください/下さい いただく/頂く/戴く いたす/致す ござる/御座る ありがとう/有難う/有り難う
"""
_KEYS = {form: group for group in _ANYWHERE.split() for form in group.split("/")}


def speller(word: Word) -> Speller | None:
    form = word.surface if word.surface in _KEYS else word.base
    if form not in _KEYS:
        return None
    spelling = f"{word.pos} {word.lemma_reading} {_KEYS[form]}", form
    return lambda words, index: spelling
