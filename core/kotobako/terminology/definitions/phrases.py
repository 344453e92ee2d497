"""Where the phrase that a label stands for begins."""

import re
from dataclasses import dataclass, field

from kotobako.abbreviations.fitting import is_drawn_from
from kotobako.terminology.definitions.acronyms import is_acronym
from kotobako.terminology.definitions.brackets import Bracketed, unquoted
from kotobako.terminology.definitions.chunks import LONGEST_NAME, Chunk, Role, units_before
from kotobako.terminology.definitions.names import (
    is_clipping,
    name_spelling,
    proper_name_before,
)
from kotobako.text.spans import Span

_AMENDED = re.compile("改正[前後]|廃止前")
_CITATION = re.compile("第[0-9一二三四五六七八九十百千]+[条項号]|^[前次同][条項号法令]|^別表|^附則")
_KIND_OF_LAW = re.compile("法律|[政省]令|内閣府令|規則|条例|条約|特別措置法|臨時措置法")
_LAW_ENDING = re.compile("[法律令則例約程準式表示]$|第")
_COMPANY = re.compile(
    "(?:(?:株式|有限|合同|合資|合名)会社|(?:社団|財団|学校|医療|活動)法人) ?"
    "(?![のにで又及等若並]|その)[^ 、,。()をはがと]{1,20}$"
)
# 前項の規定により at the head of a sentence gives the ground for its main verb.
_EARLIER_RULES = ("前項", "第一項", "前条")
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
    units = units_before(paragraph, end - text.endswith("。", 0, end))
    if not units or units[-1].role in (Role.BREAK, Role.COMMA, Role.AND):
        return None
    is_collective |= label.endswith("等")
    if not is_collective and (name := _marked_name(paragraph, units, label)):
        return name
    head = units[-1]
    first = _amended_law(units)
    if first is None and not is_collective and _is_name(units, label):
        first = len(units) - 1
    if first is None:
        is_topic = text.startswith("は", paragraph.parentheses.closing.get(end, end) + 1)
        first = _Walk(units, label, is_collective, is_topic).first()
    while first < len(units) - 1 and not _can_begin(units[first]):
        first += 1
    return Span(units[first].start, head.end)


def _marked_name(paragraph: Bracketed, units: list[Chunk], label: str) -> Span | None:
    """A name whose start shows: by the label's initials, by quotation marks, or by 株式会社."""
    text, head = paragraph.text, units[-1]
    if is_acronym(label) and (name := name_spelling(text, units, label)):
        return name
    if (opening := paragraph.quotes.opening.get(head.end - 1)) is not None:
        return unquoted(text, Span(opening, head.end))
    company = _COMPANY.search(text, max(units[0].start, head.end - LONGEST_NAME), head.end)
    return company and Span(min(company.start(), head.start), head.end)


def _can_begin(unit: Chunk) -> bool:
    if unit.role in (Role.AND, Role.COMMA):
        return unit.text.startswith("その他")
    is_particle = unit.text.startswith(("の", "に", "を", "が", "で", "と", "など"))
    return unit.role is Role.NOUN or not is_particle


def _is_name(units: list[Chunk], label: str) -> bool:
    """Whether the last compound says it all: 課すべき⟦地方税法⟧(以下「法」という。)."""
    head = units[-1].text
    if len(units) > 1 and units[-2].text in ("に関する", "に規定する"):
        return False
    if _KIND_OF_LAW.fullmatch(head):
        return False
    if label in _PARTIES or label.isascii():
        return len(units) == 1 or units[-2].text != "の" or len(head) > _LONGEST_COMMON_NOUN
    return is_clipping(label, head)


def _amended_law(units: list[Chunk]) -> int | None:
    """Where 第三条の規定による改正後の… begins. Nothing further left is part of it."""
    if not _LAW_ENDING.search(units[-1].text):
        return None
    for index in range(len(units) - 2, -1, -1):
        unit = units[index]
        if unit.role is Role.BREAK or unit.is_defined or _CITATION.search(unit.text):
            return None
        if _AMENDED.fullmatch(unit.text):
            while index and _can_cite_amendment(units[index - 1]):
                index -= 1
                if units[index].text == "この":
                    break
            return index
    return None


def _can_cite_amendment(unit: Chunk) -> bool:
    return unit.role is Role.NOUN or unit.text in ("この", "の", "による")


@dataclass(slots=True)
class _Walk:
    """Goes left from the head noun, for as long as each unit can belong to it."""

    units: list[Chunk]
    label: str
    is_collective: bool
    is_topic: bool
    """は follows the phrase, so what stands before it has no other verb to belong to."""
    in_clause: bool = False
    """A relative clause has been entered, and can take arguments."""
    in_list: bool = False
    in_title: bool = False
    has_object: bool = False
    awaited: list[str] = field(default_factory=list)

    def first(self) -> int:
        self.in_clause = self.units[-1].role is Role.PREDICATE
        index = self._antecedent()
        while index and self._takes(index - 1):
            index -= 1
        return index

    def _antecedent(self) -> int:
        """The head noun. In Aであって…もの and Aであって…A, that is A."""
        head = self.units[-1].text
        for index in range(len(self.units) - 2, 0, -1):
            noun, link = self.units[index - 1].text, self.units[index].text
            if link == "は":
                break
            if link in _NARROWING and head in ("もの", noun):
                return index - 1
        return len(self.units) - 1

    def _takes(self, index: int) -> bool:
        unit, right = self.units[index], self.units[index + 1]
        match unit.role:
            case Role.NOUN:
                return right.text not in ("この", "その")
            case Role.MODIFIER:
                if unit.text in ("に関する", "を改正する") and _KIND_OF_LAW.match(right.text):
                    self.in_title = True
                if unit.text in _CORRELATIVES:
                    self.awaited.append(_CORRELATIVES[unit.text])
                return True
            case Role.PREDICATE:
                return self._takes_clause(right)
            case Role.CLAUSAL:
                if unit.text in self.awaited:
                    self.awaited.remove(unit.text)
                    return True
                return self.in_clause and self._takes_argument(index)
            case Role.AND:
                return self._takes_conjunct(index)
            case Role.COMMA:
                return right.role is Role.AND or (self.in_list and self._takes_conjunct(index))
        return False

    def _takes_clause(self, right: Chunk) -> bool:
        # In 課すべき法第三条に規定する税, the clause describes the tax, not the cited article.
        is_citation = _CITATION.search(right.text) and not _KIND_OF_LAW.match(right.text)
        if not self.in_clause and (is_citation or right.text.startswith("当該")):
            return False
        self.in_clause, self.has_object = True, False
        return True

    def _takes_argument(self, index: int) -> bool:
        unit = self.units[index]
        if unit.text in _NARROWING:
            return False
        if unit.text == "を":
            # A verb has one object, so a second belongs to the sentence around the phrase.
            had_object, self.has_object = self.has_object, True
            return not had_object
        if unit.text == "により" and index > 2 and self.units[index - 3].text in _EARLIER_RULES:
            return self.is_topic
        if unit.text == "て":
            self.has_object = False
        return True

    def _takes_conjunct(self, index: int) -> bool:
        if index == 0:
            return False
        unit, left, right = self.units[index], self.units[index - 1], self.units[index + 1]
        if unit.role is Role.COMMA and left.role is not Role.NOUN and left.text != "まで":
            return False
        if left.is_defined and not self.is_collective:
            return False
        if self.in_title:
            is_taken = not (_CITATION.search(left.text) or left.text.endswith("規定"))
        elif self.in_clause:
            is_taken = unit.text != "並びに"
        else:
            so_far = "".join(taken.text for taken in self.units[index + 1 :])
            joins_citations = _CITATION.search(left.text) and _CITATION.search(right.text)
            is_taken = (
                unit.role is Role.COMMA
                or unit.text.startswith("その他")
                or bool(joins_citations)
                or (self.is_collective and self.label not in so_far)
                or not is_drawn_from(self.label, so_far)
            )
        self.in_list |= is_taken
        return is_taken
