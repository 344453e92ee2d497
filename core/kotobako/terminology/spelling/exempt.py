"""Text that keeps its own spelling: titles, labels on a screen, companies and set phrases."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from kotobako.lazy import lazy_pattern
from kotobako.terminology.spelling.native import NO_WORD
from kotobako.text.morphemes import Morphemes
from kotobako.text.paragraphs import OPAQUE
from kotobako.text.scripts import HIRAGANA, KATAKANA
from kotobako.text.spans import Span

_QUOTED = re.compile(
    "「[^「」]{1,60}」|『[^『』]{1,100}』|“[^“”]{1,60}”|【[^【】]{1,30}】"
    r'|"[^"]{1,60}"|\[[^\[\]]{1,30}\]'
)
_HIRAGANA = re.compile(f"[{HIRAGANA}]")
# What follows the words on a screen, or a work's title.
_NAMES_A_LABEL = lazy_pattern(
    " ?(?:という|の)?(?:ボタン|メニュー|タブ|画面|欄|リンク|ダイアログ|チェックボックス"
    "|オプション|メッセージ|エラー|項目|記事|論文|書籍)"
    "| ?(?:を(?:クリック|タップ|押|選|オン|オフ)|に(?:チェック|入力)|と(?:表示|入力))"
)
_COMPANY_MARK = re.compile(r"株式会社|有限会社|合同会社|[社財]団法人|\(株\)|㈱")
_LONGEST_NAME = 30
_NAME_AFTER = lazy_pattern(rf" ?[^\s{HIRAGANA}、。,.()「」]{{0,{_LONGEST_NAME}}}")
_NAME_BEFORE = lazy_pattern(f"[{KATAKANA}・A-Za-z]* ?$")
_LONGEST_TITLE = 40
_NOUN_PHRASE = lazy_pattern(f"「[^「」。]{{1,{_LONGEST_TITLE}}}」(?<![{HIRAGANA}!?…]」)")
_KANA_WORDS = f"[{HIRAGANA}ー・ -]++"
_GLOSS = re.compile(
    # A reading, or the English for a term.
    rf"\((?:{_KANA_WORDS}(?:[、,]{_KANA_WORDS})*(?=[)、,0-9:])"
    r"|[A-Za-z][a-z][A-Za-z -]*+(?=\)))"
)
_SET_PHRASE = re.compile(
    # The tagger finds a word in each of these, whose sense is lost or never was there.
    "に(?:つい|おい|とっ)て(?!い[るたなま]|き|く)|につき"
    "|(?:を|全く|まったく|まず)もって(?![いおきく])"
    "|すみませ|すまな|しかなら|その他|他方"
    # Here the kanji is meant: a real look, and a point in time.
    "|見(?=て[みお])|時(?=まで|から|にお[いけ])"
    # 訳 is a translation, unless it opens 〜わけだ, 〜わけがない or their like.
    "|訳(?<=[ぁ-ゖ]訳)(?![ぁ-ゖ]?[でにだじなあ無])"
    # 方 is as often a person, unless a judgement follows.
    "|方(?<=[ぁ-ゖ]方)(?=[ぁ-ゖ、。])"
    "(?!が、?(?:[よ良い]い|[よ良][かさ]|[好望適簡楽早速]|[わ分]かり|安全|便利|無難|自然))"
)


def exempt_spans(text: str, morphemes: Morphemes) -> Iterator[Span]:
    for quoted in _QUOTED.finditer(text):
        if _keeps_spelling(quoted, morphemes):
            yield Span(quoted.start() + 1, quoted.end() - 1)
    for mark in _COMPANY_MARK.finditer(text):
        before = _NAME_BEFORE.search(text, max(mark.start() - _LONGEST_NAME, 0), mark.start())
        after = _NAME_AFTER.match(text, mark.end())
        yield Span((before or mark).start(), (after or mark).end())
    for phrase in (*_SET_PHRASE.finditer(text), *_GLOSS.finditer(text)):
        yield Span(*phrase.span())


def may_be_in_title(text: str, offset: int) -> bool:
    """Whether a place is in a quoted phrase that ends in a noun, as 「闘うプログラマー」 does."""
    opening = text.rfind("「", max(offset - _LONGEST_TITLE, 0), offset)
    quoted = _NOUN_PHRASE.match(text, opening) if opening >= 0 else None
    return bool(quoted and offset < quoted.end())


def hidden(text: str, spans: Sequence[Span]) -> str:
    """The text with the spans overwritten, so that offsets stay."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            pieces += [text[done:start], OPAQUE * (end - max(start, done))]
            done = end
    return "".join(pieces) + text[done:]


def without_words(morphemes: Morphemes, spans: Sequence[Span]) -> Morphemes:
    """The morphemes with a blank word for each that one of the spans reaches."""
    words, ends = morphemes.words.copy(), morphemes.ends
    for start, end in spans:
        first, stop = bisect_right(ends, start), min(bisect_left(ends, end) + 1, len(ends))
        words[first:stop] = [NO_WORD] * (stop - first)
    return Morphemes(words, ends)


def _keeps_spelling(quoted: re.Match[str], morphemes: Morphemes) -> bool:
    """A phrase in quotes is the writer's own, but a name or a word alone is shown as it is."""
    text, (start, end) = quoted.string, quoted.span()
    is_one_word = bisect_left(morphemes.ends, end) - bisect_left(morphemes.ends, start + 1) <= 2
    return (
        is_one_word
        or text[start] in "『["
        or not _HIRAGANA.search(text, start, end)
        or bool(_NAMES_A_LABEL.match(text, end))
    )
