from tests.text.markup.reading import prose


def test_blocks():
    assert prose("asciidoc", "[注意] 押すのは[保存]") == ["[注意] 押すのは[保存]"]
    assert prose(
        "asciidoc",
        "= 題\n:toc: right\n\n[[札]]\n== 設置\n地域連携\n// 注\n会議\n\n* 甲\n** 乙\n\nNOTE: 注記\n\n用語:: 説明",
    ) == ["# 題", "# 設置", "地域連携会議", "甲", "乙", "注記", "用語", "説明"]
    assert prose("asciidoc", "____\n引用\n____\n\n[quote]\n引用\n\n====\n例\n====") == [
        "> 引用",
        "> 引用",
        "例",
    ]
    assert prose("asciidoc", ".表題\n|===\n|甲 2+|乙\n|===") == ["# 表題", "| 甲", "| 乙"]
    assert prose("asciidoc", "会議の設置\n-----\n本文") == ["# 会議の設置", "本文"]


def test_what_is_not_prose():
    assert prose(
        "asciidoc",
        "----\n符号\n\n符号\n----\n////\n草稿\n////\n\n 字下げ\n\n[source,sh]\n符号\n\ninclude::a.adoc[]\n本文",
    ) == ["本文"]
    assert prose("asciidoc", "次の例。\n----\n符号\n----\n本文") == ["次の例。", "本文"]


def test_inline_markup():
    assert prose("asciidoc", "地域**連携**の *会* は`a_b_`と{name}とa_b_c") == [
        "地域連携の 会 は■と■とa_b_c"
    ]
    assert prose("asciidoc", "https://example.com[案内]と<<札,設置>>と<<札>>image:a.png[図]") == [
        "案内と設置と■"
    ]
