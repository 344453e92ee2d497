import pytest

from kotobako.terminology.labels import is_distinctive

COINED = "表計室 地連会 夜配室 棚再協 河美会 灯保会 辻整会 情シス デバガ 番号利用法 独禁法 湖沼水質保全計画 SFC IoT K8s"
ORDINARY = "法 乙 本契約 本サービス 当社 委員会 協議会 利用者 第三者 ログ アプリ 訂正等 新法 旧規則 施行日 基本方針 支援センター 副本部長 機構 お客様 Company"


@pytest.mark.parametrize("label", COINED.split())
def test_a_coined_label_is_distinctive(label):
    assert is_distinctive(label)


@pytest.mark.parametrize("label", ORDINARY.split())
def test_an_ordinary_word_or_a_role_is_not(label):
    assert not is_distinctive(label)


@pytest.mark.parametrize(
    ("label", "name", "is_coined"),
    [
        ("美化会議", "河川美化推進会議", True),
        ("実行委", "夏祭り実行委員会", True),
        ("評価委", "事業評価委員会", True),
        ("文科省", "文部科学省", True),
        ("選管", "市選挙管理委員会", True),
        ("委員会", "事業評価委員会", False),
        ("基本方針", "基本的施策方針", False),
        ("本契約", "本件業務委託契約", False),
        ("支援センター", "地域包括支援センター", False),
        ("認定事業者", "認定を受けた事業者", False),
        ("アプリ", "会員向けアプリケーション", False),
    ],
)
def test_plain_words_are_coined_if_they_contract_their_name(label, name, is_coined):
    assert is_distinctive(label, (name,)) == is_coined
