from tests.text.markup.reading import prose


def test_translations_are_the_prose():
    assert prose(
        "gettext",
        'msgid ""\nmsgstr "Language: ja\\n"\n\n# 注\nmsgid "Council"\nmsgstr ""\n"地域連"\n"携会議"\n\n#~ msgstr "旧"',
    ) == ["地域連携会議"]
    assert prose("gettext", 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "\\"甲\\"\\n乙"') == [
        '"甲"',
        "乙",
    ]
    assert prose("gettext", 'msgid "x = 1"\nmsgstr "x = 1"\nmsgid "a"\nmsgstr "書きかけ') == [
        "書きかけ"
    ]


def test_markup_inside_strings():
    assert prose(
        "gettext",
        'msgid "a"\nmsgstr ":term:`略"\n"語`\\\\ は``a"\n"b``と%(n)sと{name}と<b>太字</b>"',
    ) == ["略語は■と■と■と太字"]
