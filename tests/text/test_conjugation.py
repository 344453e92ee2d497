import pytest

from kotobako.similarity.wordings.phrases import units_in
from kotobako.text.conjugation import adjective_like, verb_like


@pytest.mark.parametrize(
    "line",
    [
        "書く 与えた 書いた",
        "泳ぐ 与えて 泳いで",
        "与える 読んでいる 与えている",
        "待つ 読んだり 待ったり",
        "行く 与えた 行った",
        "問う 与えた 問うた",
        "買う 与えない 買わない",
        "ある 存在しない ない",
        "派遣する 送らず 派遣せず",
        "派遣する 送られた 派遣された",
        "与える 派遣させる 与えさせる",
        "及ぼす 与えられます 及ぼされます",
        "来る 訪れなければ 来なければ",
        "生ずる 起こった 生じた",
        "検討する 考えるべきだ 検討すべきだ",
        "書く 与えれば 書けば",
        "検討する 考えよう 検討しよう",
        "書く 派遣できない 書けない",
        "利用する 使えます 利用できます",
        "使えた 与える 使う",
        "書く 与えてください 書いてください",
    ],
)
def test_a_verb_takes_the_endings_of_another(line):
    new, old, expected = line.split()
    new, old = (units_in(f"それに{verb}。")[2] for verb in (new, old))
    assert verb_like(new.words, old.words, old.endings) == expected


@pytest.mark.parametrize(
    "line",
    [
        "強い 高かった 強かった",
        "重要だ 高かった 重要だった",
        "高い 重要ではない 高くない",
        "高い 重要です 高いです",
    ],
)
def test_an_adjective_takes_the_endings_of_another(line):
    new, old, expected = line.split()
    new, old = (units_in(f"それが{adjective}。")[2] for adjective in (new, old))
    assert adjective_like(new.words, old.words, old.endings, before_noun=False) == expected
