import pytest

from tests.writing import DEFINITION, assert_flags


@pytest.mark.parametrize(
    "text",
    [
        f"{DEFINITION}\n\n地方連絡会（以下「⟦地連会⟧」という。）を置く。",
        "継続的デリバリー（CD）を使う。\n\n継続的デプロイメント（⟦CD⟧）も使う。",
        f"{DEFINITION}\n\n{DEFINITION}",
        f"{DEFINITION}\n\n地方連絡会（以下「⟦地連会⟧」という。）を置く。\n\n{DEFINITION}",
        "継続的デリバリー（CD）。\n\n継続的デプロイメント（⟦CD⟧）。\n\n継続的デプロイメント（CD）。",
        "部品/構成解析（以下「部解」という。）\n\n部品解析（以下「部解」という。）",
        "仮想マシン（VM）を使う。\n\nVirtual Machine（VM）は便利だ。",
        "第一条　甲社（以下この条において「会社」という。）は届け出る。\n\n第二条　乙社（以下この条において「会社」という。）は報告する。",
        f"{DEFINITION}\n\n> 地方連絡会（以下「地連会」という。）を置く。",
    ],
)
def test_flags(text):
    assert_flags("conflicting-definition", text)
