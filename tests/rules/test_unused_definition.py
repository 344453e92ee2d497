import pytest

from tests.writing import DEFINITION, assert_flags

RULE = "unused-definition"


@pytest.mark.parametrize(
    "text",
    [
        "地域連携推進会議（以下「⟦地連会⟧」という。）を置く。",
        f"{DEFINITION}地連会事務局を置く。",
        "作業経過記録（以下「⟦ログ⟧」という。）をカタログに載せる。",
        "夜間配送調整室（YHCS）を置く。",
        "第一条　甲社（以下この条において「⟦会社⟧」という。）は届け出る。\n\n第二条　会社は報告する。",
    ],
)
def test_flags(text):
    assert_flags(RULE, text)


def test_a_use_in_another_file_counts():
    assert_flags(RULE, DEFINITION, "地連会は毎月開く。")
