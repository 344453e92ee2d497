import pytest

from tests.writing import DEFINITION, assert_flags


@pytest.mark.parametrize(
    "text",
    [
        f"{DEFINITION}⟦地域連携推進会議⟧は毎月開く。",
        f"地域連携推進会議の話。\n\n{DEFINITION}",
        f"{DEFINITION}\n\n## 地域連携推進会議の運営",
        f"{DEFINITION}全国地域連携推進会議とは別だ。",
        f"{DEFINITION}\n\n{DEFINITION}",
        "仮想マシン（VM）を使う。仮想マシンは便利だ。",
    ],
)
def test_flags(text):
    assert_flags("long-form-after-definition", text)
