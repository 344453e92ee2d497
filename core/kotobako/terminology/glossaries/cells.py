"""The forms in a cell of wrong or right spellings, without the remarks around them."""

import re
from typing import NamedTuple

from kotobako.terminology.glossaries import marks
from kotobako.terminology.glossaries.likeness import is_respelling, resembles
from kotobako.text.folding import fold
from kotobako.text.morphemes import Word, tokenize

# A slash between ASCII characters belongs to the term (I/O), as does a comma between digits.
LIST_SEPARATOR = re.compile(r"[\r\n、､，;；|｜／]|,(?![0-9])|(?<![!-~])/(?![!-~])|(?<=」)(?=「)")
_CHOICE_SEPARATOR = re.compile(
    rf"{LIST_SEPARATOR.pattern}|(?<=\S)\s*(?:または|又は|もしくは|あるいは)\s*(?=\S)| or "
)
_QUOTED = re.compile(r"[「『“]([^「」『』“”]+)[」』”]")
_STAND_IN = "(?:[〜～~…]+|[○〇◯]{2,})"
_OPEN_ENDS = re.compile(rf"^{_STAND_IN}(?=\w)|(?<=\w){_STAND_IN}$|^[→⇒] ?(?=\w)")
_ASIDE = re.compile(
    r"(?<=\S)\s*(?:[(（\[［【<＜][^)）\]］】>＞]+[)）\]］】>＞]$|※|[:：](?=\W|[^!-~]))"
)
_READING = re.compile(r"\W*[ぁ-ゖ]+\W*")
# Words about writing, which a remark uses and a replacement hardly ever does.
_ABOUT_WRITING = re.compile(
    "ひらがな|平仮名|かな書き|カタカナ|片仮名|漢字|送り(?:仮名|がな)|長音|[半全]角|[大小]文字|数字"
    "|[動名副容続助]詞|表記|表現|文脈|場合|用法|意味|言い?換え|書き?換え|置き?換え|使い分け|具体的"
    "|(?:使用|利用)(?:し[なま]|せず|禁止|不可|を)|使わ[なず]|用いな|書かな|避け|控え|統一|原則|適宜"
    "|推奨|[上下左右]記|別[紙表途]|備考|同[上左右]|[にと]同じ|そのまま|ママ$|(?:変更|修正)(?:なし|不要)"
    "|要(?:確認|検討|相談|注意|修正)|(?:確認|検討|調整)中|次第|どちら|いずれ|のみ$|以外|除く|[→⇒←]"
    "|^(?:トル|とる|[ひ開]ら?く)(?:ツメ)?$|正式名称|[をに]参照|^=|[\x00-\x1f]|</?[a-z]+>"
    "|(?:確認|判断|参照|相談|検討|保留中?|不使用|なし|同じ|ケースバイケース|[?？])$"
    r"|^(?:use|write|see|avoid|replace|remove|delete|omit|spell|never|only|do not|don't) "
    r"|\b(?:instead|rephrase|reword|rewrite|depends|depending|context|lowercase|uppercase)\b",
    re.IGNORECASE,
)
_ALSO_ORDINARY = re.compile("表[記現]法?|文脈|場合|用法|意味|数字|統一|具体的|次第|判断|相談")
# These may be an instruction to the writer, or the replacement itself: 削除 for 消去.
_ORDER = re.compile("(?:削除|省略|参照|確認|検討|変更|修正)(?:する)?|delete|remove|omit", re.I)
_SENTENCE_END = re.compile("(?<=\\w)(?:。|[すうくるい]こと$)")
_AFTERTHOUGHT = re.compile(r"\s|[*＊?？等]|(?<![ぁ-ゖ])[ぁ-ゖ]")
# No marks, and no 〇, which may stand for other words.
_PLAIN = re.compile(r"[^\W_〇]+(?: [^\W_〇]+)*")
_HIRAGANA = re.compile("[ぁ-ゖ]")
_FINITE = ("終止形", "連体形", "命令形")


class Forms(NamedTuple):
    texts: tuple[str, ...]
    is_certain: bool = True
    """False if a person must judge each place, as with ください（補助動詞の場合）."""
    remark: str = ""
    """The cell, if it says more than its forms."""


def wrong_forms(cell: str, right_cell: str) -> list[Forms]:
    """Each forbidden form that a cell lists."""
    if "/" in fold(cell) and is_respelling(cell, right_cell) and cell.strip("/／"):
        return [Forms((_bare(cell),))]  # オン／オフ for オン/オフ is no list.
    parts = [_bare(part) for part in _split(cell, LIST_SEPARATOR)]
    if len(parts) == 1 and all(is_respelling(each, right_cell) for each in parts[0].split("・")):
        parts = parts[0].split("・")
    found = []
    for part in parts:
        if marks.is_blank(part) or marks.is_sign(part):
            if part and right_cell and is_respelling(part, right_cell):
                found.append(Forms((part,)))
        elif (aside := _ASIDE.search(part)) and _is_comment(part[aside.start() :]):
            found.append(Forms((_bare(part[: aside.start()]),), False, part))
        else:
            found.append(Forms((part,), not marks.is_mark(part) or resembles(part, right_cell)))
    return found


def right_forms(cell: str, wrong: str) -> Forms:
    """What a cell offers in place of one forbidden form."""
    if (bare := _bare(cell)) and bare.isprintable() and is_respelling(bare, wrong):
        if (unmarked := bare.rstrip("?？*＊※。")) and unmarked != bare and wrong[-1].isalnum():
            return Forms((unmarked,), False, cell)
        return Forms((bare,))
    if marks.is_blank(cell):
        return Forms(())
    if "://" in cell:
        return Forms((), False, cell)
    choices = [_choice(_bare(part), wrong) for part in _split(cell, _CHOICE_SEPARATOR)]
    return Forms(
        tuple(text for choice in choices for text in choice.texts),
        all(choice.is_certain for choice in choices),
        cell if any(choice.remark for choice in choices) else "",
    )


def possible_forms(cell: str) -> list[str]:
    """All that a cell of plain words can yield, without tokenising: itself, then its starts.

    For any other cell, the list is empty.
    """
    if not _PLAIN.fullmatch(cell) or _CHOICE_SEPARATOR.search(cell):
        return []
    return [cell, *(cell[: found.start()].rstrip() for found in _AFTERTHOUGHT.finditer(cell, 1))]


def is_phrase(text: str) -> bool:
    return any(word.subpos in ("格助詞", "係助詞") for word in _words(text) if word.surface != "の")


def _choice(text: str, wrong: str) -> Forms:
    if text.isprintable() and is_respelling(text, wrong):
        return Forms((text,))
    if (aside := _ASIDE.search(text)) and not _ASIDE.search(wrong):
        return Forms(_choice(_bare(text[: aside.start()]), wrong).texts, False, text)
    if spelt := _leading_respelling(text, wrong):
        return Forms((spelt,), False, text)
    if _ORDER.fullmatch(text):
        return Forms((text,) if _may_mean(text, wrong) else (), False, text)
    if _ALSO_ORDINARY.fullmatch(text):
        return Forms((text,))
    if _is_remark(text, wrong):
        quoted = [each for each in _QUOTED.findall(text) if each != wrong]
        return Forms(tuple(quoted), False, text)
    is_new_phrase = is_phrase(text) and not is_phrase(wrong)
    if is_new_phrase and not _is_noun(text):
        return Forms((), False, text)
    is_other_grammar = _is_finite(text) and not _is_finite(wrong)
    is_unusual = is_new_phrase or "・" in text or marks.is_mark(text)
    return Forms((text,), not (is_other_grammar or (is_unusual and not resembles(text, wrong))))


def _leading_respelling(text: str, wrong: str) -> str:
    """The right spelling, where more words follow it: サーバーでOK, サーバー *1."""
    if wrong.isascii():
        return ""
    starts = (_bare(text[: found.start()]) for found in _AFTERTHOUGHT.finditer(text, 1))
    return next((each for each in starts if each != wrong and is_respelling(each, wrong)), "")


def _is_remark(text: str, wrong: str) -> bool:
    """Whether a cell is a remark. Signs of one that the forbidden form has too do not count."""
    if marks.is_blank(text) or marks.is_sign(text):
        return True
    if marks.forbids(text, tick_forbids=False):
        return not resembles(text, wrong)
    if text[0] in "(（[［【<＜※" and (text[0] == "※" or text[-1] in ")）]］】>＞"):
        return wrong[0].isalnum()
    signs = (_ABOUT_WRITING, _SENTENCE_END, _QUOTED)
    return any(
        not is_respelling(found[0], wrong) and not _shares_end(found, wrong)
        for sign in signs
        if not sign.search(wrong) and (found := sign.search(text))
    )


def _shares_end(found: re.Match[str], wrong: str) -> bool:
    """Whether a word about writing merely ends a name: 正規表現, as the replacement of 正規式."""
    name = found.string[: found.start()]
    return len(name) > 1 and wrong.startswith(name) and wrong != name and _is_noun(found.string)


def _is_comment(aside: str) -> bool:
    """Whether an aside is a comment. The brackets of 山田（株） are part of the form."""
    return bool("※" in aside or _ABOUT_WRITING.search(aside) or _READING.fullmatch(aside))


def _may_mean(order: str, wrong: str) -> bool:
    if order.isascii():
        return wrong.isascii()
    return any(word.detail.startswith("サ変") or word.pos == "動詞" for word in _words(wrong))


def _is_finite(text: str) -> bool:
    return bool(_HIRAGANA.match(text[-1])) and _words(text)[-1].inflection.startswith(_FINITE)


def _is_noun(text: str) -> bool:
    return not _HIRAGANA.match(text[-1]) or _words(text)[-1].pos in ("名詞", "接尾辞")


def _words(text: str) -> list[Word]:
    return tokenize(fold(text)).words


def _bare(text: str) -> str:
    """Without quotation marks, or the 〜 that stands for the rest of a sentence."""
    quoted = _QUOTED.fullmatch(text := text.strip())
    return _OPEN_ENDS.sub("", quoted[1] if quoted else text).strip()


def _split(cell: str, separator: re.Pattern[str]) -> list[str]:
    """Split a cell at the separators that stand outside parentheses."""
    masked = re.sub(r"(?<=[(（])[^()（）]*(?=[)）])", lambda inside: "x" * len(inside[0]), cell)
    cuts = [0, *(end for found in separator.finditer(masked) for end in found.span()), len(cell)]
    parts = (cell[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [part for part in parts if fold(_bare(part)).strip()]
