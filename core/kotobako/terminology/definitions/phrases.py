"""Where the phrase that a label stands for begins."""

from dataclasses import dataclass, field

from kotobako.abbreviations.fitting import is_drawn_from
from kotobako.lazy import lazy_pattern
from kotobako.terminology.definitions.acronyms import is_acronym
from kotobako.terminology.definitions.brackets import Bracketed, unquoted
from kotobako.terminology.definitions.chunks import LONGEST_NAME, Chunk, Role, chunks_before
from kotobako.terminology.definitions.names import (
    is_clipping,
    name_spelling,
    proper_name_before,
)
from kotobako.terminology.scopes.numbering import NUMERAL
from kotobako.text.morphemes import tokenize
from kotobako.text.spans import Span

_AMENDED = lazy_pattern("改正[前後]|廃止前")
_CITATION = lazy_pattern(
    "第[0-9一二三四五六七八九十百千]+[条項号]|^[前次同][条項号法令]|^別表|^附則"
)
# A provision near at hand. One with an article's number may belong to another law.
_NEARBY_PROVISION = lazy_pattern(f"[前次同][条項号]|第{NUMERAL}[項号]")
_KIND_OF_LAW = lazy_pattern("法律|[政省]令|内閣府令|規則|条例|条約|特別措置法|臨時措置法")
_LAW_ENDING = lazy_pattern("[法律令則例約程準式表示]$|第")
_COMPANY = lazy_pattern(
    "(?:(?:株式|有限|合同|合資|合名)会社|(?:社団|財団|学校|医療|活動)法人) ?"
    "(?![のにで又及等若並]|その)[^ 、,。()をはがと]{1,20}$"
)
_CORRELATIVES = {"まで": "から", "までの": "から", "との": "と"}
_NARROWING = ("であって", "であつて", "うち")
# After の, a word this short (長, 窓口, 管理者) is no name by itself.
_LONGEST_COMMON_NOUN = 3
_PARTIES = frozenset(["甲", "乙", "丙", "丁", "当社", "弊社"])


def phrase_before(
    paragraph: Bracketed, end: int, label: str, is_collective: bool = False
) -> Span | None:
    """The phrase that ends at `end`, or before the asides that stand there.

    A collective label (総称する, …等) stands for a whole list, not for its last member.
    """
    text = paragraph.text
    if text.endswith(("Ltd.", "Inc.", "Corp.", "Co."), 0, end):
        return proper_name_before(text, end)
    chunks = chunks_before(paragraph, end - text.endswith("。", 0, end))
    if not chunks or chunks[-1].role in (Role.BREAK, Role.COMMA, Role.AND):
        return None
    is_collective |= label.endswith("等")
    if not is_collective and (name := _marked_name(paragraph, chunks, label)):
        return name
    head = chunks[-1]
    first = _amended_law(chunks)
    if first is None and not is_collective and _is_name(chunks, label):
        first = len(chunks) - 1
    if first is None:
        is_topic = text.startswith("は", paragraph.parentheses.closing.get(end, end) + 1)
        first = _PhraseWalk(chunks, label, is_collective, is_topic).first()
    while first < len(chunks) - 1 and not _can_begin(chunks[first]):
        first += 1
    return Span(chunks[first].start, head.end)


def _marked_name(paragraph: Bracketed, chunks: list[Chunk], label: str) -> Span | None:
    """A name whose start shows: by the label's initials, by quotation marks, or by 株式会社."""
    text, head = paragraph.text, chunks[-1]
    if is_acronym(label) and (name := name_spelling(text, chunks, label)):
        return name
    if (opening := paragraph.quotes.opening.get(head.end - 1)) is not None:
        return unquoted(text, Span(opening, head.end))
    company = _COMPANY.search(text, max(chunks[0].start, head.end - LONGEST_NAME), head.end)
    return company and Span(min(company.start(), head.start), head.end)


def _can_begin(chunk: Chunk) -> bool:
    if chunk.role in (Role.AND, Role.COMMA):
        return chunk.text.startswith("その他")
    is_particle = chunk.text.startswith(("の", "に", "を", "が", "で", "と", "など"))
    return chunk.role is Role.NOUN or not is_particle


def _is_name(chunks: list[Chunk], label: str) -> bool:
    """Whether the last compound says it all: 課すべき⟦地方税法⟧(以下「法」という。)."""
    head = chunks[-1].text
    if len(chunks) > 1 and chunks[-2].text in ("に関する", "に規定する"):
        return False
    if _KIND_OF_LAW.fullmatch(head):
        return False
    if label in _PARTIES or label.isascii():
        return len(chunks) == 1 or chunks[-2].text != "の" or len(head) > _LONGEST_COMMON_NOUN
    return is_clipping(label, head)


def _amended_law(chunks: list[Chunk]) -> int | None:
    """Where 第三条の規定による改正後の… begins. Nothing further left is part of it."""
    if not _LAW_ENDING.search(chunks[-1].text):
        return None
    for index in range(len(chunks) - 2, -1, -1):
        chunk = chunks[index]
        if chunk.role is Role.BREAK or chunk.is_defined or _CITATION.search(chunk.text):
            return None
        if _AMENDED.fullmatch(chunk.text):
            while index and _can_cite_amendment(chunks[index - 1]):
                index -= 1
                if chunks[index].text == "この":
                    break
            return index
    return None


def _can_cite_amendment(chunk: Chunk) -> bool:
    return chunk.role is Role.NOUN or chunk.text in ("この", "の", "による")


@dataclass(slots=True)
class _PhraseWalk:
    """Goes left from the head noun, for as long as each chunk can belong to it."""

    chunks: list[Chunk]
    label: str
    is_collective: bool
    is_topic: bool
    """Whether は follows the phrase, so that all before it must belong to it."""
    in_clause: bool = False
    """A relative clause has been entered, and can take arguments."""
    in_list: bool = False
    in_title: bool = False
    has_object: bool = False
    awaited: list[str] = field(default_factory=list)

    def first(self) -> int:
        self.in_clause = self.chunks[-1].role is Role.PREDICATE
        index = self._antecedent()
        while index and self._takes(index - 1):
            index -= 1
        return index

    def _antecedent(self) -> int:
        """The index of the head noun. In Aであって…もの and Aであって…A, that is A."""
        head = self.chunks[-1].text
        for index in range(len(self.chunks) - 2, 0, -1):
            noun, link = self.chunks[index - 1].text, self.chunks[index].text
            if link == "は":
                break
            if link in _NARROWING and head in ("もの", noun):
                return index - 1
        return len(self.chunks) - 1

    def _takes(self, index: int) -> bool:
        chunk, right = self.chunks[index], self.chunks[index + 1]
        match chunk.role:
            case Role.NOUN:
                return right.text not in ("この", "その")
            case Role.MODIFIER:
                if chunk.text in ("に関する", "を改正する") and _KIND_OF_LAW.match(right.text):
                    self.in_title = True
                if chunk.text in _CORRELATIVES:
                    self.awaited.append(_CORRELATIVES[chunk.text])
                return True
            case Role.PREDICATE:
                return self._takes_clause(right)
            case Role.CLAUSAL:
                if chunk.text in self.awaited:
                    self.awaited.remove(chunk.text)
                    return True
                if chunk.text == "と" and self.is_collective and not self.in_clause:
                    return self._is_member(index - 1) and self._takes_conjunct(index)
                return self.in_clause and self._takes_argument(index)
            case Role.AND:
                return self._takes_conjunct(index)
            case Role.COMMA:
                is_listed = self.in_list or self._is_bare_list(index)
                return right.role is Role.AND or (is_listed and self._takes_conjunct(index))
        return False

    def _is_bare_list(self, comma: int) -> bool:
        """Whether commas alone join a list, as in 講座、相談会、助成金(以下「支援策」という。).

        One comma may as well end a phrase of the sentence, so it takes a collective label.
        """
        head = self.chunks[-1].text
        if self.in_clause or not self._is_member(comma - 1):
            return False
        if self.is_collective or head.endswith(("など", "等")):
            return True
        has_third = comma > 2 and self.chunks[comma - 2].role is Role.COMMA
        names_head = self.label.isascii() or self.label[-2:] in head or self.label in _PARTIES
        return has_third and self._is_member(comma - 3) and not names_head

    def _is_member(self, index: int) -> bool:
        """Whether a noun can be listed, unlike one that serves as an adverb: 毎年、"""
        if index < 0 or self.chunks[index].role is not Role.NOUN:
            return False
        words = tokenize(self.chunks[index].text).words
        return not all(word.detail == "副詞可能" or word.pos == "接頭辞" for word in words)

    def _takes_clause(self, right: Chunk) -> bool:
        # In 課すべき法第三条に規定する税, the clause describes the tax, not the cited article.
        is_citation = _CITATION.search(right.text) and not _KIND_OF_LAW.match(right.text)
        if not self.in_clause and (is_citation or right.text.startswith("当該")):
            return False
        self.in_clause, self.has_object = True, False
        return True

    def _takes_argument(self, index: int) -> bool:
        chunk = self.chunks[index]
        if chunk.text in _NARROWING:
            return False
        if chunk.text == "を":
            # A verb has one object, so a second belongs to the sentence around the phrase.
            had_object, self.has_object = self.has_object, True
            return not had_object
        # 第二項の規定により gives the ground for the sentence's main verb, not for the clause's.
        if (
            chunk.text == "により"
            and index > 2
            and _NEARBY_PROVISION.match(self.chunks[index - 3].text)
        ):
            return self.is_topic
        if chunk.text == "て":
            self.has_object = False
        return True

    def _takes_conjunct(self, index: int) -> bool:
        if index == 0:
            return False
        chunk, left, right = self.chunks[index], self.chunks[index - 1], self.chunks[index + 1]
        if chunk.role is Role.COMMA and not self._is_member(index - 1) and left.text != "まで":
            return False
        if left.is_defined and not self.is_collective:
            return False
        if self.in_title:
            is_taken = not (_CITATION.search(left.text) or left.text.endswith("規定"))
        elif self.in_clause:
            is_taken = chunk.text != "並びに"
        else:
            so_far = "".join(taken.text for taken in self.chunks[index + 1 :])
            joins_citations = _CITATION.search(left.text) and _CITATION.search(right.text)
            is_taken = (
                chunk.role is Role.COMMA
                or chunk.text.startswith("その他")
                or bool(joins_citations)
                or (self.is_collective and self.label not in so_far)
                or not is_drawn_from(self.label, so_far)
            )
        self.in_list |= is_taken
        return is_taken
