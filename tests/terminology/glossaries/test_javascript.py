import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from kotobako.terminology.glossaries.javascript import (
    PatternSyntaxError,
    PatternTooLargeError,
    translate,
)
from tests.terminology.glossaries.invariants import PATTERN_FRAGMENTS, check_pattern


@pytest.mark.parametrize(
    ("pattern", "text", "matches"),
    [
        (r"\bJS\b", "今日もJS祭り、altJS", ["JS"]),
        (r"\d+", "１2３", ["2"]),
        (r"\w+", "箱ab箱", ["ab"]),
        (r"[\W\d]+", "a箱1b", ["箱1"]),
        (r"箱\s箱", "箱　箱", ["箱　箱"]),
        (r"^箱|箱$", "箱箱箱\r箱", ["箱", "箱", "箱"]),
        (r"箱.", "箱\u2028箱𠮷", ["箱𠮷"]),
        (r"箱[^]", "箱\n", ["箱\n"]),
        (r"[[&&~~]+", "[&~", ["[&~"]),
        (r"(?<!旧|臨時)箱.", "旧箱1臨時箱2新箱3", ["箱3"]),
        (r"(旧)?箱\1です", "箱です", ["箱です"]),
        (r"(?<x>.)\k<x>", "箱をを置く", ["をを"]),
        (r"\u{20BB7}\x41\u7bb1", "𠮷A箱", ["𠮷A箱"]),
        (r"\p{Script=Hiragana}+", "箱をおく", ["をおく"]),
        (r"(?i:ss)", "SS ß", ["SS"]),
        (r"a{,2}", "aa a{,2}", ["a{,2}"]),
    ],
)
def test_patterns_mean_what_they_do_in_javascript(pattern, text, matches):
    assert [match[0] for match in regex.finditer(translate(pattern).source, text)] == matches


@pytest.mark.parametrize(
    ("pattern", "clues"),
    [
        ("(?<!旧)窓口箱", {"窓口箱"}),
        ("頂([いく])|戴く", {"頂い", "頂く", "戴く"}),
        ("[CcＣｃ][DdＤｄ]", {"cd"}),
        ("お?問い合+せ", {"問い"}),
        ("箱|[ァ-ヶ]", {"箱", ""}),
    ],
)
def test_clues(pattern, clues):
    assert translate(pattern).clues == clues


@pytest.mark.parametrize(
    "pattern", ["(箱", "箱)", "[箱", "*箱", "箱**", "[z-a]", "箱{2,1}", r"\A", "箱\\", "(?R)"]
)
def test_invalid_patterns(pattern):
    with pytest.raises(PatternSyntaxError):
        translate(pattern)


@pytest.mark.parametrize("pattern", ["((箱{999}){999}){999}", "(" * 5000])
def test_patterns_that_would_fill_the_memory(pattern):
    with pytest.raises(PatternTooLargeError):
        translate(pattern)


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PATTERN_FRAGMENTS), max_size=8).map("".join))
def test_no_match_escapes_the_clues(pattern):
    check_pattern(pattern)
