from hypothesis import given
from hypothesis import strategies as st

from kotobako.text.morae import morae
from kotobako.text.morphemes import tokenize


def test_words_carry_their_dictionary_fields():
    noun, particle, verb, _ = tokenize("影響を与えた").words
    assert (noun.reading, particle.pos, verb.base) == ("エイキョウ", "助詞", "与える")


@given(st.text([*'就職活動のa1,"* \t\n\r\x00\x0b\u3000\u00a0𠮷\u2028', "\ud83d"]))
def test_every_span_holds_its_word(text):
    found = tokenize(text)
    assert all(span.of(text) == word.surface for word, span in found)
    assert "".join(word.surface for word in found.words).count("活") == text.count("活")


def test_a_million_characters_on_one_line():
    text = "あいうえお漢字" * 150_000 + "会議"
    assert tokenize(text).ends[-1] == len(text)


def test_small_kana_join_their_mora():
    assert morae("キャッシュー") == ["キャ", "ッ", "シュ", "ー"]
