"""Putting one Japanese verb or adjective in the place of another, with the same endings."""

from collections.abc import Sequence
from typing import NamedTuple

from kotobako.text.morphemes import Word

LAST_KANA = tuple("うくぐすつぬぶむるい")
"""What the dictionary form of a verb or adjective can end in."""

# By a godan verb's last kana: its forms in a, i, e and o, and what stands before た.
_GODAN = {
    "う": "わいえおっ",
    "く": "かきけこい",
    "ぐ": "がぎげごい",
    "す": "さしせそし",
    "つ": "たちてとっ",
    "ぬ": "なにねのん",
    "ぶ": "ばびべぼん",
    "む": "まみめもん",
    "る": "らりれろっ",
}
_VOICED = {"た": "だ", "て": "で", "ち": "じ"}
_UNVOICED = {voiced: plain for plain, voiced in _VOICED.items()}
_EUPHONIC_ENDINGS = frozenset(["た", "て", "たり", "てる", "ちゃう"])
# The same ending after 高 and after 重要. The first that fits is taken.
_ADJECTIVE_ENDINGS = (
    ("かっ", "だっ"),
    ("かっ", "であっ"),
    ("くて", "であって"),
    ("くありま", "ではありま"),
    ("くな", "ではな"),
    ("くな", "でな"),
    ("くな", "じゃな"),
    ("くはな", "ではな"),
    ("ければ", "ならば"),
    ("ければ", "であれば"),
    ("いです", "です"),
    ("かったです", "でした"),
    ("いだろう", "だろう"),
    ("いでしょう", "でしょう"),
    ("い", "だ"),
    ("い", "である"),
    ("く", "に"),
    ("く", "であり"),
    ("くて", "で"),
    ("い", "な"),
)


class VerbForms(NamedTuple):
    negative: str
    before_zu: str
    passive: str
    """Up to れる."""
    causative: str
    """Up to せる."""
    continuative: str
    euphonic: str
    conditional: str
    imperative: str
    volitional: str
    potential: str


def dictionary_form(words: Sequence[Word]) -> str:
    """Of a verb or adjective, which may be a compound: 派遣/でき is 派遣する, and 使え is 使う."""
    *first, last = words
    base = last.base if last.conjugation else last.surface
    if last.lemma == "為る" or (first and last.lemma in ("出来る", "致す")):
        base = base if base == "ずる" else "する"
    elif _is_potential(last):
        base = base[:-2] + last.lemma[-1]
    return "".join([*(word.surface for word in first), base])


def verb_like(new: Sequence[Word], old: Sequence[Word], endings: Sequence[Word]) -> str | None:
    """A verb followed by the endings of another: 書く like 与え/た is 書いた. None if it cannot."""
    verb, model = dictionary_form(new), old[-1]
    is_suru = verb.endswith("する") and (len(new) > 1 or new[-1].lemma == "為る")
    kind = "サ行変格" if is_suru else new[-1].conjugation
    forms = verb_forms(verb, "五段" if _is_potential(new[-1]) else kind)
    if forms and (_is_potential(model) or (len(old) > 1 and model.lemma == "出来る")):
        verb = forms.potential
        forms = verb_forms(verb, "一段")
    if not forms:
        return None
    tail = "".join(word.surface for word in endings)
    following = endings[0].lemma if endings else ""
    if following in _EUPHONIC_ENDINGS:
        sound = _UNVOICED.get(tail[0], tail[0])
        is_voiced = verb[-1] in "ぐぬぶむ"
        return forms.euphonic + (_VOICED[sound] if is_voiced else sound) + tail[1:]
    if following in ("れる", "られる"):
        return forms.passive + tail.removeprefix("ら")
    if following in ("せる", "させる"):
        return forms.causative + tail.removeprefix("さ")
    if following == "べし" and kind == "サ行変格":
        return verb[:-1] + tail
    if following == "ない" and verb in ("ある", "有る"):
        return tail
    return {
        "未然形": forms.before_zu if following == "ず" else forms.negative,
        "連用形": forms.continuative,
        "仮定形": forms.conditional,
        "命令形": forms.imperative,
        "意志推量形": forms.volitional,
    }.get(model.inflection.partition("-")[0], verb) + tail


def adjective_like(
    new: Sequence[Word], old: Sequence[Word], endings: Sequence[Word], *, before_noun: bool
) -> str | None:
    """An adjective with the endings of another: 重要 like 高かっ/た is 重要だった."""
    adjective, model = dictionary_form(new), old[-1]
    if new[-1].pos == "連体詞":
        return adjective if before_noun else None
    ends_in_i = new[-1].pos == "形容詞"
    stem = adjective[:-1] if ends_in_i else adjective
    tail = "".join(word.surface for word in endings)
    if model.pos == "形容詞":
        tail = model.surface[len(model.base) - 1 :] + tail
    if before_noun and not (tail or ends_in_i) and model.pos in ("形状詞", "接尾辞"):
        return stem  # Part of a compound, as in 重要文化財.
    if before_noun and tail in ("", "い", "な"):
        return stem + ("い" if ends_in_i else "な")
    if ends_in_i == (model.pos == "形容詞"):
        return stem + tail
    if not tail:
        return adjective
    for pair in _ADJECTIVE_ENDINGS:
        if tail.startswith(pair[ends_in_i]):
            return stem + pair[not ends_in_i] + tail.removeprefix(pair[ends_in_i])
    return None


def _is_potential(word: Word) -> bool:
    """UniDic files 使える under 使う."""
    row = _GODAN.get(word.lemma[-1], "")
    is_ichidan = word.pos == "動詞" and word.conjugation.startswith("下一段")
    return is_ichidan and word.base[-2:-1] == row[2:3] and word.lemma[-2:] != word.base[-2:]


def verb_forms(verb: str, conjugation: str) -> VerbForms | None:
    """Of a verb in dictionary form, by UniDic's kind of conjugation. A literary verb has none."""
    stem = verb[:-1]
    if conjugation.startswith("五段") and verb[-1] in _GODAN:
        a, i, e, o, euphonic = (stem + kana for kana in _GODAN[verb[-1]])
        if verb.endswith("行く") or verb == "いく":
            euphonic = stem + "っ"
        elif verb.endswith(("問う", "請う", "乞う")):
            euphonic = verb
        return VerbForms(a, a, a, a, i, euphonic, e, e, o + "う", e + "る")
    if conjugation == "サ行変格" and verb.endswith("する"):
        endings = "し せ さ さ し し すれ しろ しよう できる"
        return VerbForms(*(verb[:-2] + ending for ending in endings.split()))
    if conjugation == "カ行変格" and verb.endswith("くる"):
        endings = "こ こ こら こさ き き くれ こい こよう こられる"
        return VerbForms(*(verb[:-2] + ending for ending in endings.split()))
    if conjugation == "サ行変格" and verb.endswith("ずる"):
        stem = verb[:-2] + "じ"
    elif not ("一段" in conjugation or conjugation in ("カ行変格", "助動詞-レル")):
        return None
    imperative = "い" if conjugation == "カ行変格" else "ろ"
    suffixes = ("", "", "ら", "さ", "", "", "れ", imperative, "よう", "られる")
    return VerbForms(*(stem + suffix for suffix in suffixes))
