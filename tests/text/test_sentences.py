import pytest

from kotobako.text.sentences import sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["雨が降る。", "風も吹く。"],
        ["会議（以下「会」という。）を置く。", "毎月開く。"],
        ["「行く。すぐ行く。」と言った。", "本当か？", "本当だ！"],
        ["手法を示す．", "精度は０．５である，と述べた．"],
        ["手法を示す.", "Node.jsで動く."],
        ["Mr. Sato met J. Smith, e.g. In Kyoto.", " It cost 1.5 yen.", " Why?"],
        ["閉じない（括弧がある。", "次の文。"],
    ],
)
def test_sentence_boundaries(expected):
    text = "".join(expected)
    assert [span.of(text) for span in sentences(text)] == [each.strip() for each in expected]
