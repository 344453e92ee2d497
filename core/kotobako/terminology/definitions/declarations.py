"""Declared labels: 長い形(以下「X」という。), (以下、X), 以下、長い形を「X」と呼ぶ."""

import re
from collections.abc import Iterator

from kotobako.terminology.definitions.acronyms import is_acronym
from kotobako.terminology.definitions.brackets import QUOTED, Bracketed, unquoted
from kotobako.terminology.definitions.definition import Definition, Style
from kotobako.terminology.definitions.names import english_before, is_clipping, proper_name_before
from kotobako.terminology.definitions.phrases import phrase_before
from kotobako.terminology.definitions.units import LONGEST_PHRASE, Role, units_before
from kotobako.terminology.scopes import Scope, read_scope
from kotobako.text.paragraphs import OPAQUE
from kotobako.text.spans import Span

_CALL = (
    "と(?:い[ういっ]|言[ういっ]|云[うい]|総称|称[すし]|呼[ぶびんば]|呼称|略|表記|記[すし載述]"
    "|表[すし]|書[くき]|定義|する|します|し[、,])"
)
_HEREAFTER = "以[下降後]"
_LABEL = re.compile(QUOTED)
_QUOTED_LABELS = re.compile(
    f"(?P<labels>{QUOTED}(?:[ 、,・/や]?(?:又は|または|若しくは|もしくは|及び|および|あるいは)?"
    f"(?:単に)? ?{QUOTED}){{0,7}}) ?(?:(?P<call>{_CALL})|[。.]?\\))"
)
_BARE_LABEL = re.compile(
    f"{_HEREAFTER}(?<![^(。.、, ]..)(?:[^()「」。]{{0,30}}?(?:において|では)|は)?"
    "[、,: ]*(?:単に|略して)?"
    f'(?P<label>[^()「」『』“”"。、,:]{{1,40}}?) ?(?:(?P<call>{_CALL})|[。.]?\\))'
)
_PROMISE = re.compile(
    f"{_HEREAFTER}|において|単に|総称|[併合あ]わ?せて|本[稿書文章節]|本論文|ここでは"
)
_HEREINAFTER = re.compile(
    r"(?i)\((?:(?:here(?:in)?after|collectively|together|each|the|an?|referred to as|called),? )*"
    f"(?P<label>{QUOTED})\\)|\\(here(?:in)?after,? (?:referred to as )?(?:the )?"
    r"(?P<bare>[\w -]{1,40})\)"
)
_OWN_SUBJECT = re.compile(
    f"(?:を|(?<![でて])は(?=[、,]?{_HEREAFTER}))[、,]?(?:{_HEREAFTER}[、,]?)?(?:総称して|[併合あ]わ?せて|まとめて|単に)?[、,]? ?$"
)
_CONJUNCTION = re.compile("及び|および|又は|または|並びに|[、,]")
# (以下略) and its like say what follows, and name nothing.
_REMARK = re.compile(
    "同じ|同様|同順|同文|参照|参考|略|余白|抜粋|引用|原文|順不同|続く|詳細|詳述|後述|[通とど]お?り"
    "|^[例図表式注]$|^[図表式]? ?[0-9]|^[のにはでがを]|ネタバレ"
)


def declarations(paragraph: Bracketed) -> Iterator[Definition]:
    text = paragraph.text
    for match in _QUOTED_LABELS.finditer(text):
        labels = [
            unquoted(text, Span(*label.span()))
            for label in _LABEL.finditer(text, *match.span("labels"))
        ]
        yield from _declared(paragraph, match, match.start(), labels)
    for match in _BARE_LABEL.finditer(text):
        start, end = match.span("label")
        label = unquoted(text, Span(max(start, text.rfind("を", start, end) + 1), end))
        if _is_bare_label(paragraph, label, match["call"] is not None):
            yield from _declared(paragraph, match, label.start, [label])


def english_declarations(text: str) -> Iterator[Definition]:
    """Acme Widgets Inc. (the "Company")."""
    for match in _HEREINAFTER.finditer(text):
        label = unquoted(text, Span(*match.span(str(match.lastgroup))))
        name = english_before(text, match.start(), label.of(text))
        if name is None and label.of(text)[:1].isupper():
            name = proper_name_before(text, match.start())
        if name:
            yield Definition(label, name, Span(name.start, match.end()), Style.DECLARED)


def _is_bare_label(paragraph: Bracketed, label: Span, is_called: bool) -> bool:
    """Without quotes, only a compound noun is a label."""
    written = label.of(paragraph.text)
    if not written or OPAQUE in written or (not is_called and _REMARK.search(written)):
        return False
    units = units_before(Bracketed(written), len(written))
    return bool(units) and all(
        unit.role is Role.NOUN or (is_called and index and unit.text == "の")
        for index, unit in enumerate(units)
    )


def _declared(
    paragraph: Bracketed, match: re.Match[str], start: int, labels: list[Span]
) -> Iterator[Definition]:
    text = paragraph.text
    aside = paragraph.parentheses.around(start)
    floor = max(aside.start + 1 if aside else 0, start - LONGEST_PHRASE)
    sentence_start = max(floor, *(text.rfind(stop, floor, start) + 1 for stop in "。."))
    wording = text[sentence_start:start]
    is_promise = bool(_PROMISE.search(wording))
    own_subject = _OWN_SUBJECT.search(wording) if is_promise and match["call"] else None
    if own_subject and not wording.endswith(("これら", "これ"), 0, own_subject.start()):
        if match["call"] in ("とする", "とします", "とし、", "とし,", "と書く", "と書き"):
            return
        subject_end, end = sentence_start + own_subject.start(), match.end()
        wording = wording[: max(wording.rfind("において"), wording.rfind("では"), 0)]
    elif aside and _is_naming(wording, match["call"], is_promise):
        subject_end, end = aside.start, aside.end
    else:
        return
    labels = [label for label in labels if label.of(text).strip(OPAQUE)]
    scope = _scope(wording, text[max(subject_end - LONGEST_PHRASE, 0) : sentence_start])
    for index, label in enumerate(labels):
        long_form = phrase_before(paragraph, subject_end, label.of(text))
        if long_form and "それぞれ" in wording:
            long_form = _conjunct(text, long_form, index, len(labels))
        if long_form and (is_promise or match["call"] or _is_evident(text, label, long_form)):
            # 本稿では、…を「X」と呼ぶ explains a word that may well have come up before.
            is_explanation = own_subject and not re.search(_HEREAFTER, text[sentence_start:start])
            style = Style.MEANING if is_explanation else Style.DECLARED
            yield Definition(label, long_form, Span(long_form.start, end), style, scope)


def _is_naming(wording: str, call: str | None, is_promise: bool) -> bool:
    """Whether an aside gives a name, as opposed to (成功すると「完了」と表示する)."""
    if not wording.strip():
        return call is None or call.startswith(("とい", "と総称", "と称"))
    ending = wording.rstrip("、,: ")
    return is_promise and ending.endswith(
        ("以下", "以降", "以後", "て", "は", "に", "を", "それぞれ", "これら", "略称")
    )


def _is_evident(text: str, label: Span, long_form: Span) -> bool:
    """A bare (「X」) is more often an example than a label, unless it looks like one."""
    written = label.of(text)
    return (
        written in "甲乙丙丁"
        or written.startswith(("本", "当"))
        or is_clipping(written, long_form.of(text))
        or is_acronym(written)
    )


def _scope(wording: str, context: str) -> Scope:
    # A citation before 以下 belongs to the explanation: (第三条の者を含み、以下「X」という。)
    if "を除き" not in wording and "以下" in wording:
        wording = wording[wording.index("以下") :]
    return read_scope(wording, context)


def _conjunct(text: str, phrase: Span, index: int, count: int) -> Span:
    """A or B in A及びB(以下それぞれ「a」及び「b」という。), if they can be told apart."""
    joints = list(_CONJUNCTION.finditer(text, *phrase))
    if len(joints) != count - 1:
        return phrase
    starts = [phrase.start, *(joint.end() for joint in joints)]
    ends = [*(joint.start() for joint in joints), phrase.end]
    return Span(starts[index], ends[index])
