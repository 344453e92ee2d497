from tests.text.markup.reading import prose


def test_headings_paragraphs_and_lists():
    source = "={intro} はじめに\n\n地域連携\n推進会議\n#@# 覚え\n\n * 甲\n   の続き\n ** 乙\n本文\n\n : 語\n   意味"
    assert prose("review", source) == [
        "# はじめに",
        "地域連携推進会議",
        "甲の続き",
        "乙",
        "本文",
        "語",
        "意味",
    ]
    assert prose("review", "===[column] 余談\n\n本文\n\n===[/column]") == ["# 余談", "本文"]


def test_a_block_gives_its_caption_and_its_prose():
    assert prose("review", "//list[main][主な例][c]{\n会\n\n//}\n//image[a][図\\]の題]") == [
        "主な例",
        "図]の題",
    ]
    assert prose("review", "//note[注意]{\n甲\n\n//emlist{\n乙\n//}\n//}\n//quote{\n丙\n//}") == [
        "注意",
        "甲",
        "> 丙",
    ]
    assert prose("review", "//table[a][表]{\n名\t値\n------------\n.\t..gitの話\n//}") == [
        "表",
        "| 名",
        "| 値",
        "| .gitの話",
    ]


def test_inline_commands():
    source = (
        "@<b>{会}@<fn>{a}は@<code>|}|と@<ruby>{岬,みさき}の@<href>{https://a.jp/, 頁}と@<img>{a}。"
    )
    assert prose("review", source) == ["会は■と岬の頁と■。"]
    assert prose("review", "@<kw>{仮想マシン, VM}は@<i>{a\\}b}だ。") == [
        "仮想マシン（VM）はa}bだ。"
    ]


def test_a_half_typed_command_is_text():
    assert prose("review", "@<b>{会\n\n議") == ["@<b>{会", "議"]
