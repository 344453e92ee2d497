import pytest

from kotobako.text.morphemes import tokenize
from kotobako.text.terms import compounds


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("厚生労働省が就職活動を支える", ["厚生労働省", "就職活動"]),
        ("毎月地連会を開く", ["地連会"]),
        ("当該行政機関と各委員会", ["行政機関", "委員会"]),
        ("ドン・キホーテの企画・運営", ["ドン・キホーテ", "企画", "運営"]),
        ("Web APIとUTF-8", ["Web API", "UTF-8"]),
        ("従業員ごとに開発者たちが選ぶ", ["従業員", "開発者"]),
        ("議題 予算案", ["議題", "予算案"]),
        ("第三者委員会の継続的デリバリー", ["第三者委員会", "継続的デリバリー"]),
    ],
)
def test_compounds(text, expected):
    assert [span.of(text) for span in compounds(text, tokenize(text))] == expected
