"""Declared labels: 長い形(以下「X」という。), (以下、X), 以下、長い形を「X」と呼ぶ."""

import re
from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.terminology.definitions.acronyms import is_acronym
from kotobako.terminology.definitions.brackets import QUOTED, Bracketed, unquoted
from kotobako.terminology.definitions.chunks import LONGEST_PHRASE, Role, chunks_before
from kotobako.terminology.definitions.definition import Definition, Style
from kotobako.terminology.definitions.names import is_short_for
from kotobako.terminology.definitions.phrases import phrase_before
from kotobako.terminology.scopes import Scope, read_scope
from kotobako.text.paragraphs import OPAQUE
from kotobako.text.spans import Span

_HEREAFTER = "以[下降後]"
# The writer names something. と呼ばれる and と称した only report what others did.
_NAMES = (
    "[い言云][うい]|呼[ぶび]|"
    "(?:総称|呼称|略称|略記|表記|記載|記述|定義|[称略記表])[すし](?!た|て[いお])"
)
_ENDING = (
    f" ?(?:と(?:(?P<names>{_NAMES})|(?P<sets>する|します|し?[、,]|書[くき]|略|表記))|[。.]?\\))"
)
_LABEL = lazy_pattern(QUOTED)
_OR = "[ 、,・/や]?(?:又は|または|若しくは|もしくは|及び|および|あるいは)?(?:単に)? ?"
_QUOTED_LABELS = lazy_pattern(f"(?P<labels>{QUOTED}(?:{_OR}{QUOTED}){{0,7}}){_ENDING}")
_BARE_LABEL = lazy_pattern(
    f"{_HEREAFTER}(?<![^(。.、, ]..)(?<![0-9] ..)"
    "(?:[^()「」。]{0,30}?(?:において|では)|は)?[、,: ]{0,3}"
    f'(?:単に|略して)?(?P<label>[^()「」『』“”"。、,:]{{1,40}}?){_ENDING}'
)
_FROM_HERE = lazy_pattern(f"(?<![^、, をは]){_HEREAFTER}")
_AS_TOPIC = lazy_pattern(f"{_HEREAFTER}は")
_IN_THIS_TEXT = lazy_pattern(
    "(?<![^、, をは])(?:ここ|(?:本|この)[^、,をはがの]{1,8}?)(?:では|において)"
    "|[条項号章節款目編表則](?:の[一二三四五六七八九十]+|まで)?(?:において|では?[、, ]*$)"
)
_SCOPED = lazy_pattern("(?:において|を除き)[、,]?(?:これらを)?(?:単に|総称して)?$")
_MANNER = "(?:総称して|[併合あ]わ?せて|まとめて|単に|略して|それぞれ)"
_LEADS_TO_LABEL = lazy_pattern(f"(?:{_HEREAFTER}|{_MANNER}|[てではにを]|除き|これら|略称)[、,: ]*$")
_SUBJECT_MARK = lazy_pattern(
    f"(?:(?<!これ)(?<!これら)を|(?<![でて])は(?=[、,]?{_HEREAFTER}))"
    f"[、,]?(?:{_HEREAFTER}[、,]?)?{_MANNER}?[、,]? ?$"
)
_SIMPLY_NAMED = lazy_pattern("(?:いう|いいます|言う|(?:総称|称)(?:する|します))[。.]?\\)|いい[、,]")
_COLLECTIVELY = lazy_pattern("総称|[併合あ]わ?せて|まとめて|これら|それぞれ")
_PARTY = lazy_pattern("[甲乙丙丁]|当社|本.{2,5}")
_POINTS_BACK = lazy_pattern("[こそ](?:れ|の)")
_CONJUNCTION = lazy_pattern("及び|および|又は|または|並びに|[、,]")
# (以下略) and its like say what follows, and name nothing.
_REMARK = lazy_pattern(
    "同じ|同様|同順|同文|参照|参考|略$|余白|抜粋|引用|原文|順不同|詳細|詳述|後述|[通とど]お?り"
    "|^[同例図表式注]$|^[図表式]? ?[0-9]+[^A-Za-z0-9]*$|ネタバレ|追記|を"
)


def declarations(paragraph: Bracketed) -> Iterator[Definition]:
    text = paragraph.text
    for match in _QUOTED_LABELS.finditer(text):
        quotations = _LABEL.finditer(text, *match.span("labels"))
        labels = [unquoted(text, Span(*quotation.span())) for quotation in quotations]
        yield from _declared(paragraph, match, match.start(), labels)
    for match in _BARE_LABEL.finditer(text):
        start, end = match.span("label")
        if match["names"] or match["sets"]:
            start = max(start, text.rfind("を", start, end) + 1)
        elif _REMARK.search(match["label"]):
            continue
        label = unquoted(text, Span(start, end))
        if _is_noun_phrase(label.of(text)):
            yield from _declared(paragraph, match, label.start, [label])


def _is_noun_phrase(label: str) -> bool:
    chunks = chunks_before(Bracketed(label), len(label))
    roles = [chunk.role for chunk in chunks if chunk.text != "の" or chunk is chunks[0]]
    return OPAQUE not in label and set(roles) == {Role.NOUN}


def _declared(
    paragraph: Bracketed, match: re.Match[str], start: int, labels: list[Span]
) -> Iterator[Definition]:
    """What the words from the start of the sentence up to `start` declare the labels to be."""
    text = paragraph.text
    aside = paragraph.parentheses.around(start)
    floor = max(aside.start + 1 if aside else 0, start - LONGEST_PHRASE)
    sentence_start = max(floor, *(text.rfind(stop, floor, start) + 1 for stop in "。."))
    wording = text[sentence_start:start]
    is_from_here = _FROM_HERE.search(wording)
    # With no verb of naming, (ここでは「X」) gives an example.
    is_said = match["names"] or match["sets"] or "ここでは" not in wording
    is_scoped = (aside and _SCOPED.search(wording)) or (is_said and _IN_THIS_TEXT.search(wording))
    is_promise = is_from_here or is_scoped
    style = Style.DECLARED
    if is_promise and (subject_mark := _SUBJECT_MARK.search(wording)):
        # 以下の値を「0」とする sets a value.
        if not match["names"]:
            return
        subject_end, end = sentence_start + subject_mark.start(), match.end()
        wording = wording[: max(wording.rfind("において"), wording.rfind("では"), 0)]
        # 本稿では、…を「X」と呼ぶ explains a word that may well have come up before.
        style = Style.DECLARED if is_from_here or aside else Style.MEANING
    elif aside and (_LEADS_TO_LABEL.search(wording) if is_promise else _is_unadorned(wording)):
        subject_end, end = aside
    else:
        return
    scope = _scope(wording, text[max(subject_end - LONGEST_PHRASE, 0) : sentence_start])
    is_collective = bool(_COLLECTIVELY.search(text, sentence_start, match.end()))
    for index, label in enumerate(labels):
        written = label.of(text)
        long_form = phrase_before(paragraph, subject_end, written, is_collective)
        if long_form is None or not written.strip(OPAQUE):
            continue
        # 本稿では、これを「X」と呼ぶ has its meaning in an earlier sentence.
        if style is Style.MEANING and _POINTS_BACK.match(text, long_form.start):
            continue
        if "それぞれ" in wording:
            long_form = _conjunct(text, long_form, index, len(labels))
        if (is_promise and not _may_only_contrast(match)) or _is_evident(
            match, written, long_form.of(text)
        ):
            yield Definition(label, long_form, Span(long_form.start, end), style, scope)


def _may_only_contrast(match: re.Match[str]) -> bool:
    """With neither quotation marks nor a verb, (以降は有料) says how things are from then on."""
    return not (match["names"] or match["sets"]) and bool(_AS_TOPIC.match(match[0]))


def _is_unadorned(wording: str) -> bool:
    return wording.strip("、, ") in ("", "単に", "総称して", "併せて", "これらを総称して")


def _is_evident(match: re.Match[str], label: str, long_form: str) -> bool:
    """With no 以下, a quotation in an aside is more often an example or a source than a label."""
    if match["names"] and _SIMPLY_NAMED.match(match.string, match.start("names")):
        return True
    # A label of an English contract is left to `english_declarations`.
    if long_form.isascii() and label.isascii() and not is_acronym(label):
        return False
    is_party = match[0].startswith("「") and _PARTY.fullmatch(label)
    return match[0].endswith(")") and bool(is_party or is_short_for(label, long_form))


def _scope(wording: str, context: str) -> Scope:
    # A citation before 以下 belongs to the explanation: (第三条の者を含み、以下「X」という。)
    if "を除き" not in wording and "以下" in wording:
        wording = wording[wording.index("以下") :]
    return read_scope(wording, context)


def _conjunct(text: str, phrase: Span, index: int, count: int) -> Span:
    """A or B in A及びB(以下それぞれ「a」及び「b」という。), if they can be told apart."""
    joints = list(_CONJUNCTION.finditer(text, *phrase))
    starts = [phrase.start, *(joint.end() for joint in joints)]
    ends = [*(joint.start() for joint in joints), phrase.end]
    if len(starts) != count or starts[index] == ends[index]:
        return phrase
    return Span(starts[index], ends[index])
