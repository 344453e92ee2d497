import pytest

from tests.writing import DEFINITION, assert_flags

RULE = "undefined-abbreviation"


@pytest.mark.parametrize(
    "text",
    [
        "経済産業省が調べた。⟦経産省⟧は報告した。経産省は公表もした。",
        "地域連携推進会議を開く。⟦地連会⟧は毎月ある。",
        "経済産業省（以下「経産省」という。）が調べた。経産省は報告した。",
        "Night Delivery Officeを置く。⟦NDO⟧が手配する。",
        "スマートフォンを買う。スマホとパソコンとパーソナルコンピューターは便利だ。",
        "経産省は報告した。",
        "アプリケーションを作る。アプリは便利だ。",
        "経済産業省が調べた。\n\n> 経産省は報告した。",
        "| 経産省    | **経済産業省**（所管） |\n|---|---|",
        "経済産業省は、よく「経産省」の形に略されます。",
        "経済産業省が調べた。⟦経産省⟧は略して書く。",
        "個人情報保護法は個人情報を守る。",
    ],
)
def test_flags(text):
    assert_flags(RULE, text)


def test_another_file_can_make_the_pair_known():
    assert_flags(RULE, "地域連携推進会議を開く。⟦地連会⟧は毎月ある。", DEFINITION)
