import pytest

from kotobako.terminology.definitions import find_definitions
from kotobako.terminology.scopes import Level, Outline, is_title, read_division
from kotobako.text.folding import fold

# Each provision ends in a letter that names it.
STATUTE = """目次
第一章　総則（第一条―第二条の二）
第二章　雑則
附則
第一章　総則
（目的）
第一条　a
第二条　b
２　c
一　d
二　e
イ　f
３　g
（特例）h
第二条の二　i
第二章　雑則
第一節　届出
第三条　j
２　k
第二節　罰則
第四条　l
一　m
二　n
附　則
第一条　o
第二条　p
附　則　（令和三年四月一日条例第五号）　抄
第一条　q
第二条　r
別表第一（第三条関係）s
""".replace("（特例）h", "（h）")

CONTRACT = """第１条（目的）a
第2条（委託）
1. b
2. c
(1) d
(2) e
第3条 f
"""


def reached(document, letter, definition):
    """The letters that a definition reaches when it is written just before `letter`."""
    text = fold(document.replace(letter, definition + letter))
    divisions, start, found = {}, 0, []
    for line in text.split("\n"):
        heading = line.startswith("#")
        if division := read_division(line.lstrip("# "), heading):
            divisions[start] = division
        found += [(each.scope, start + each.abbreviation.start) for each in find_definitions(line)]
        start += len(line) + 1
    spans = Outline(tuple(divisions.values()), list(divisions), len(text)).reach(*found[0])
    return "".join(each for span in spans for each in span.of(text) if "a" <= each <= "z")


@pytest.mark.parametrize(
    ("letter", "wording", "expected"),
    [
        ("c", "以下", "abcdefghijklmnopqrs"),
        ("c", "以下この条において", "cdefg"),
        ("c", "以下この項において", "cdef"),
        ("e", "以下この号において", "ef"),
        ("b", "次項において", "cdef"),
        ("b", "次項第二号イにおいて", "f"),
        ("g", "以下この条及び次条において", "ghi"),
        ("i", "以下この章及び第四条において", "ilmn"),
        ("j", "以下この節において", "jk"),
        ("a", "次章第二節において", "lmn"),
        ("a", "第二条第三項及び第三条において", "gjk"),
        ("a", "第二条第一項及び第三項において", "bg"),
        ("a", "第二条の二から第三条までにおいて", "hijk"),
        ("a", "第四条第二号において", "n"),
        ("a", "第三条第一項及び同条第二項において", "jk"),
        ("a", "附則第二条及び別表第一において", "ps"),
        ("a", "第九条において", ""),
        ("g", "次項において", ""),
        ("a", "第二条を除き、以下", "ahijklmnopqrs"),
        ("q", "以下", "qr"),
        ("q", "附則第二条において", "r"),
    ],
)
def test_scopes_in_a_statute(letter, wording, expected):
    assert reached(STATUTE, letter, f"会議（{wording}「会」という。）") == expected


@pytest.mark.parametrize(
    ("letter", "definition", "expected"),
    [
        ("d", "水辺（岸をいう。）", "d"),
        ("l", "水辺（岸をいう。以下同じ。）", "lmnopqrs"),
        ("j", "水辺（岸をいう。次項において同じ。）", "k"),
        ("j", "この章において「水辺」とは、岸をいう。", "jklmn"),
        ("j", "この条例において「水辺」とは、岸をいう。", "abcdefghijklmnopqrs"),
        ("a", "第三条第二項の会議（同項において「会」という。）", "k"),
    ],
)
def test_scopes_of_meanings_and_back_references(letter, definition, expected):
    assert reached(STATUTE, letter, definition) == expected


def test_listed_terms_take_the_scope_of_their_introduction():
    statute = STATUTE.replace("l", "この節において、次の各号に掲げる用語の意義は、次による。l")
    assert reached(statute, "m", "水辺　岸をいう。") == "lmn"


@pytest.mark.parametrize(
    ("letter", "wording", "expected"),
    [("b", "以下本条において", "bcde"), ("b", "次項において", "cde"), ("d", "次号において", "e")],
)
def test_scopes_in_a_contract(letter, wording, expected):
    assert reached(CONTRACT, letter, f"会議（{wording}「会」という。）") == expected


def test_the_article_stands_in_for_paragraphs_that_have_no_numbers():
    assert reached("第1条 a\nb\n第2条 c", "a", "会議（次項において「会」という。）") == "ab"


@pytest.mark.parametrize(
    ("document", "wording", "expected"),
    [
        ("# 準備\na\nb\n# 実験\nc", "本節では", "ab"),
        ("# 1 準備\n# 1.1 道具\na\n# 1.2 材料\nb\n# 2 実験\nc", "本章では", "ab"),
        ("# 1 準備\n# 1.1 道具\na\n# 1.2 材料\nb\n# 2 実験\nc", "本節では", "a"),
    ],
)
def test_scopes_follow_headings(document, wording, expected):
    assert reached(document, "a", f"会議（{wording}「会」と呼ぶ）") == expected


@pytest.mark.parametrize(
    "text",
    ["第三条の規定による。", "第三条（届出）の規定による。", "第一章　総則（第一条・第二条）", "第1条 目的 …… 3", "2.5倍になる。", "附則で定める。"],
)  # fmt: skip
def test_what_opens_no_division(text):
    assert read_division(fold(text)) is None


def test_an_inserted_article_has_a_branch_number():
    division = read_division("第百二十三条の四 知事は、")
    assert (division.level, division.number) == (Level.ARTICLE, (123, 4))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("第二章　届出", True),
        ("第二章　届出（第三条―第五条）", True),
        ("（届出の期限）", True),
        ("第3条（届出）", True),
        ("第三条　届出は書面でする。", False),
        ("届出", False),
    ],
)
def test_titles_of_divisions(text, expected):
    assert is_title(fold(text)) is expected
