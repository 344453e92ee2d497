"""Glossary tables: what each column holds, and the entry that a row makes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations, product
from pathlib import Path

from kotobako.abbreviations.fitting import is_drawn_from
from kotobako.terminology.glossaries.entries import Entries, Relation
from kotobako.terminology.glossaries.violations import Provenance
from kotobako.text.folding import fold
from kotobako.text.scripts import JAPANESE
from kotobako.text.tables import Row


class Column(Enum):
    FORBIDDEN = auto()
    PREFERRED = auto()
    ABBREVIATION = auto()
    LONG_FORM = auto()
    TERM = auto()
    JAPANESE = auto()
    FOREIGN = auto()
    MEANING = auto()
    NOTE = auto()


Header = Sequence[Column | None]

_FORM = (
    "[のな]?(?:表記|表現|用語|語句?|ワード|言葉|名称?|形|例|訳語?|書き方"
    "|(?:term|form|word|spelling|name|variant)s?)?"
)
_NAMES = {
    Column.FORBIDDEN: "(?:使用)?(?:禁止|不可)|禁則|禁句|非推奨|誤り?|誤記|誤用|誤った|間違い"
    "|使わない|使用しない|避ける(?:べき)?|(?:表記)?(?:ゆれ|揺れ)|(?:修正|置換|変更|変換)前|旧|廃止"
    "|forbidden|deprecated|prohibited|banned|avoid|incorrect|wrong|bad|do(?:not|n't)(?:use)?"
    "|notrecommended|patterns?|ng|[×✕❌]",
    Column.PREFERRED: "推奨(?:する)?|正|正しい|統一|標準|ok|[○◯〇⭕]|使う|使用する|言い?換え"
    "|(?:修正|置換|変更|変換)後|新|preferred|recommended|approved|correct|right|good|do"
    "|use(?:instead)?|expected|replacement",
    Column.ABBREVIATION: "略|略記|略称|省略|短縮|頭字|abbr(?:ev(?:iations?)?)?|acronyms?|short",
    Column.LONG_FORM: "正式|正称|フルスペル|フルネーム|元|展開|long|full|expansion|standsfor",
    Column.TERM: "用語|単語|語句?|見出し|名称|表記|キーワード|terms?|words?|name|headword",
    Column.JAPANESE: "日本語|和文|和訳?|訳語?|訳文|対訳|翻訳"
    "|japanese|ja(?:jp)?|jp|target|translation",
    Column.FOREIGN: "英語?|英文|英訳|原語|原文|中国語|韓国語|english|en(?:us|gb)?|source",
    Column.MEANING: "意味|meaning",
    Column.NOTE: "備考|説明|定義|解説|注記?|補足|理由|メモ|コメント"
    "|notes?|comments?|definition|description|remarks?|reason|explanation",
}
_HEADINGS = {column: re.compile(f"(?:{names}){_FORM}") for column, names in _NAMES.items()}
# For headings in a team's own words. The first that fits wins: 禁止の理由 is a note.
_TELLING_WORDS = [
    (Column.NOTE, re.compile("理由|説明|備考|reason")),
    (
        Column.FORBIDDEN,
        re.compile("禁止|非推奨|誤|間違|いけない|使わな|避け|ゆれ|揺れ|forbid|avoid"),
    ),
    (Column.PREFERRED, re.compile("推奨|正しい|統一|prefer")),
    (Column.ABBREVIATION, re.compile("略[語称]|abbrev")),
    (Column.LONG_FORM, re.compile("正式")),
]
_LONGEST_HEADING = 16
_HEADING_NOISE = re.compile(r"[\s_.*:#-]|[0-9]+$")
_BRACKET = re.compile("[()]")
_JAPANESE = re.compile(f"[{JAPANESE}]")
_ACRONYM = re.compile("[A-Z][A-Z0-9&/.-]+s?")
_PLACEHOLDERS = {"", "-", "--", "―", "—", "–", "ー", "なし", "無し", "N/A", "n/a"}

_LINE_BREAK = r"[\r\n]"
# A slash between ASCII characters belongs to the term (I/O), as does a comma between digits.
_LIST = re.compile(rf"{_LINE_BREAK}|[、､，;；|｜／]|,(?![0-9])|(?<![!-~])/(?![!-~])")
_SEPARATORS = {
    Column.FORBIDDEN: _LIST,
    Column.ABBREVIATION: _LIST,
    Column.PREFERRED: re.compile(f"{_LINE_BREAK}|、| / "),
    Column.JAPANESE: re.compile(f"{_LINE_BREAK}|、"),
}


def read_header(cells: Sequence[str]) -> Header:
    return [_column(cell) for cell in cells]


def names_columns(header: Header) -> bool:
    """One known word is no header: a translator's list may well start `term`, 用語."""
    return len(set(header) - {None}) > 1


def _column(heading: str) -> Column | None:
    # 表記（誤） is told by its brackets, and 略語（あれば） by what stands before them.
    parts = _BRACKET.split(fold(heading).lower())[:2]
    names = [_HEADING_NOISE.sub("", part) for part in parts]
    found = [column for name in names for column in Column if _HEADINGS[column].fullmatch(name)]
    if not found and len(names[0]) <= _LONGEST_HEADING:
        return next((column for column, word in _TELLING_WORDS if word.search(names[0])), None)
    return Column.FORBIDDEN if Column.FORBIDDEN in found else next(iter(found), None)


def add_row(row: Row, header: Header, path: Path, entries: Entries) -> None:
    cells: dict[Column, list[str]] = defaultdict(list)
    for column, cell in zip(header, row.cells, strict=False):
        if column:
            parts = _SEPARATORS[column].split(cell) if column in _SEPARATORS else [cell]
            cells[column] += [text for part in parts if (text := part.strip()) not in _PLACEHOLDERS]
    # Beside abbreviations alone, 意味 holds their long forms.
    meanings = cells.pop(Column.MEANING, [])
    is_spelt_out = {*header} & {Column.LONG_FORM, Column.TERM, Column.JAPANESE, Column.PREFERRED}
    is_long_form = Column.ABBREVIATION in header and not is_spelt_out
    cells[Column.LONG_FORM if is_long_form else Column.NOTE][:0] = meanings
    provenance = Provenance(" ".join(cells.pop(Column.NOTE, [])), path, row.line)
    if entries.admits([form for forms in cells.values() for form in forms], provenance):
        _add_entry(cells, provenance, entries)


def _add_entry(cells: dict[Column, list[str]], provenance: Provenance, entries: Entries) -> None:
    terms, preferred = cells[Column.TERM], cells[Column.PREFERRED]
    long_forms, abbreviations = cells[Column.LONG_FORM], cells[Column.ABBREVIATION]
    japanese, foreign = cells[Column.JAPANESE], cells[Column.FOREIGN]
    headwords = preferred or terms or long_forms or japanese or foreign or abbreviations

    for forbidden in cells[Column.FORBIDDEN]:
        is_japanese = _JAPANESE.search(forbidden) and not any(map(_JAPANESE.search, headwords))
        entries.forbid(forbidden, japanese if is_japanese and japanese else headwords, provenance)
    entries.prefer(preferred if japanese or foreign else [*headwords, *long_forms])
    for term, right_form in product(terms, preferred):
        entries.explain(term, right_form, Relation.PREFERRED, provenance)
    for long_form, abbreviation in product(long_forms or headwords, abbreviations or terms):
        if abbreviations or long_forms:
            entries.abbreviate(long_form, abbreviation, provenance)
    languages = [forms for forms in (preferred or terms or long_forms, japanese, foreign) if forms]
    for left, right in combinations(languages, 2):
        for term, translation in product(left, right):
            entries.translate(term, translation, provenance)
    for headword in headwords if provenance.note else ():
        if fold(headword) not in entries.meanings:
            entries.explain(headword, headword, Relation.PREFERRED, provenance)


def add_pair(row: Row, path: Path, entries: Entries) -> None:
    """A row under no known header: two terms, then notes. It feeds hover alone."""
    if len(row.cells) < 2 or not all(row.cells[:2]):
        return
    first, second, *notes = row.cells
    provenance = Provenance(" ".join(filter(None, notes)), path, row.line)
    translations = [part for part in second.split("、") if part]
    if not entries.admits([first, *translations], provenance):
        return
    shorter, longer = sorted([first, second], key=len)
    if _abbreviates(fold(shorter), fold(longer)):
        entries.abbreviate(longer, shorter, provenance)
    else:
        for translation in [second] if _JAPANESE.search(first) else translations:
            entries.translate(first, translation.strip(), provenance)


def _abbreviates(shorter: str, longer: str) -> bool:
    # One character less is another spelling (サーバ), not an abbreviation.
    if len(longer) - len(shorter) < 2:
        return False
    if _ACRONYM.fullmatch(shorter):
        return shorter not in longer
    return bool(_JAPANESE.search(shorter)) and is_drawn_from(shorter, longer)
