import subprocess
import sys

import pytest

from kotobako.abbreviations.fitting import fitting_terms, may_be_abbreviation, plausible_pairs


@pytest.mark.parametrize("term", ["地連会", "夜配室", "ドラキチ", "就活", "NDO"])
def test_worth_expanding(term):
    assert may_be_abbreviation(term)


@pytest.mark.parametrize(
    "term",
    [
        "会議",
        "設定ファイル",
        "利用者",
        "再起動時",
        "東京",
        "同項中",
        "第百五条",
        "45文字",
        "の",
        "file",
        "",
    ],
)
def test_not_worth_expanding(term):
    assert not may_be_abbreviation(term)


def test_a_term_fits_if_it_holds_the_characters_in_order():
    assert fitting_terms("地連会", ["地域連携推進会議", "連絡地域会", "地連会"]) == [
        "地域連携推進会議"
    ]
    assert fitting_terms("ねこカフェ", ["ネコの森カフェ"]) == ["ネコの森カフェ"]
    assert fitting_terms("NDO", ["night delivery office", "NO"]) == ["night delivery office"]
    assert fitting_terms("^]", ["a^b]", "abc"]) == ["a^b]"]


def test_plausible_pairs():
    terms = [
        "地域連携推進会議",
        "地連会",
        "地域",
        "個人情報",
        "個人情報保護法",
        "ログ量",
        "ログデータ量",
    ]
    assert plausible_pairs(frozenset(terms)) == [("地連会", "地域連携推進会議")]


def test_checking_a_document_does_not_need_numpy():
    code = "import sys, kotobako.abbreviations.fitting; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
