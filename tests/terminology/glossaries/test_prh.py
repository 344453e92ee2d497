import pytest

from kotobako.terminology.glossaries import patterns
from tests.terminology.glossaries.reading import found, meanings, problems

GOOD = "- {expected: 受付箱, pattern: 窓口箱}\n"


@pytest.mark.parametrize(
    ("rule", "prose", "violations"),
    [
        ("{expected: サーバー, pattern: サーバ}", "サーバーとサーバ", [("サーバ", "サーバー")]),
        ("{expected: お問い合わせ, pattern: 問い合わせ}", "お問い合わせ", []),
        ("{expected: サーバ, pattern: サーバー}", "サーバーとサーバ", [("サーバー", "サーバ")]),
        (
            "{expected: 版, patterns: [ヴァージョン, /Ver\\./i]}",
            "ヴァージョンとver.",
            [("ヴァージョン", "版"), ("ver.", "版")],
        ),
        ("{expected: 'いただ$1$2', pattern: '/頂([いく])/'}", "頂く", [("頂く", "いただく$2")]),
        (
            "{expected: '$1$2', pattern: [/旧(箱)/, /元(棚)/]}",
            "旧箱と元棚",
            [("旧箱", "箱"), ("元棚", "棚")],
        ),
        (
            "jQuery",
            "jquery、ＪＱＵＥＲＹ、jQuery",
            [("jquery", "jQuery"), ("ＪＱＵＥＲＹ", "jQuery")],
        ),
        ("Node.js", "node.js、nodexjs", [("node.js", "Node.js")]),
        ("{expected: js, options: {wordBoundary: true}}", "altJSとJS", [("JS", "js")]),
        (
            "{expected: さらに, pattern: '/(変)?更に/', regexpMustEmpty: $1}",
            "変更に更に",
            [("更に", "さらに")],
        ),
        ("{expected: 吉, pattern: '/[\\uD842\\uDFB7]/'}", "𠮷田", [("𠮷", "吉")]),
        ('{expected: 吉, pattern: "\\uD842\\uDFB7"}', "𠮷田", [("𠮷", "吉")]),
        ("{expected: No, pattern: 1.10}", "1.10と1.1", [("1.10", "No")]),
        ("{expected: '', pattern: ※}", "※注", [("※", "")]),
        ("{expected: ' ', pattern: '/(?<=[a-z])(?=を)/'}", "gitを", [("t", "t ")]),
        ("{<<: {expected: 版}, pattern: 刷}", "初刷", [("刷", "版")]),
    ],
)
def test_rules(load, rule, prose, violations):
    glossary = load("prh.yml", f"rules:\n- {rule}\n")
    assert (found(glossary, prose), problems(glossary)) == (violations, [])


@pytest.mark.parametrize("written", ["サーハ\u3099", "ｻｰﾊﾞ"])
def test_rules_see_through_decomposed_and_half_width_kana(load, written):
    glossary = load(
        "prh.yml",
        "rules:\n- {expected: サーバー, pattern: /サーバ(?!ー)/}\n- {expected: 葉, pattern: ハ}",
    )
    assert found(glossary, f"（{written}ー）と{written}") == [(written, "サーバー")]


def test_a_rule_can_be_about_half_width_kana(load):
    assert found(load("prh.yml", "rules: [{expected: カナ, pattern: ｶﾅ}]"), "ｶﾅとカナ") == [
        ("ｶﾅ", "カナ")
    ]


def test_code_is_context_but_never_rewritten(load):
    glossary = load(
        "prh.yml",
        "rules:\n- {expected: '（$1）', pattern: '/\\((.+?)\\)/'}\n- {expected: $1ほか, pattern: '/([^排])他/'}",
    )
    assert found(glossary, "(\ufffc)と\ufffc他") == [("他", "ほか")]


def test_the_first_and_then_the_longest_match_wins(load):
    glossary = load(
        "prh.yml",
        "rules: [{expected: a, pattern: 口箱}, {expected: b, pattern: 窓}, {expected: c, pattern: 窓口}]",
    )
    assert found(glossary, "窓口箱") == [("窓口", "c")]


def test_a_rule_gives_its_note_place_and_preferred_form(load):
    glossary = load(
        "prh.yml",
        "rules:\n\n- expected: 受付箱\n  pattern: 窓口箱\n  prh: 改称した\n",
        encoding="cp932",
    )
    [violation] = glossary.violations("窓口箱")
    assert (violation.note, violation.path.name, violation.line) == ("改称した", "prh.yml", 3)
    assert meanings(glossary, "窓口箱") == [("PREFERRED", "受付箱")]
    assert glossary.prefers("受付箱") and not glossary.prefers("窓口箱")


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{pattern: 棚}", "needs `expected`"),
        ("{expected: 棚, pattern: ''}", "not empty"),
        ("{expected: 棚, patterns: [台, {台: 台}]}", "must be text"),
        ("{expected: 棚, pattern: /台(/}", "not valid at '('"),
        ("{expected: 棚, pattern: /台\\2/}", "unknown group"),
        ("{expected: 棚, pattern: '/(台{999}){999}/'}", "too long"),
        ("{expected: 棚, pattern: 台, regexpMustEmpty: 1}", "such as $1"),
        ("{expected: 棚, pattern: 台, specs: [{from: 台, to: 机}]}", "'台' becomes '棚', not '机'"),
    ],
)
def test_a_bad_rule_is_named_and_the_rest_work(load, rule, cause):
    glossary = load("prh.yml", f"rules:\n- {rule}\n{GOOD}")
    [(_, line, message)] = problems(glossary)
    assert line == 2 and cause in message
    assert found(glossary, "台と窓口箱") == [("窓口箱", "受付箱")]


ALIAS_BOMB = "a0: &a0 [箱, 箱]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rules:\n- expected: [箱\n", "not valid YAML"),
        ("rules:\n- expected: *箱\n", "not valid YAML"),
        ("rules: &a [*a]", "not defined"),
        ("patterns: [箱]", "needs `rules`"),
        pytest.param("[" * 100_000, "nest", id="nesting"),
        pytest.param(ALIAS_BOMB, "repeat too much", id="aliases"),
    ],
)
def test_a_bad_file_is_named(load, text, cause):
    [(name, _, message)] = problems(load("prh.yml", text))
    assert name == "prh.yml" and cause in message


def test_a_runaway_pattern_is_switched_off(load, monkeypatch):
    monkeypatch.setattr(patterns, "MAX_PATTERN_SECONDS", 0.05)
    glossary = load("prh.yml", f"rules:\n- {{expected: あ, pattern: '/(あ|ああ)+$/'}}\n{GOOD}")
    assert found(glossary, "あ" * 60 + "窓口箱") == [("窓口箱", "受付箱")]
    [(_, line, message)] = problems(glossary)
    assert line == 2 and "switched off" in message


IMPORTED = {
    "a.yml": "imports: [b.yml, prh.yml]\nrules: [{expected: 棚, pattern: 台}, {expected: 版, pattern: /刷/}]",
    "b.yml": "rules: [{expected: 箱, pattern: 函}]",
}


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("imports: a.yml", "台刷函"),
        ("imports: [{path: ./a.yml, disableImports: true}]", "台刷"),
        ("imports: [{path: a.yml, ignoreRules: [{expected: 箱}, /刷/gmu]}]", "台"),
        ("imports: [{path: a.yml, ignoreRules: [{pattern: /刷/}]}]", "台函"),
        ("imports: [a.yml]\nrules: [{expected: 棚, pattern: 机}]", "刷函机"),
    ],
)
def test_imports(load, text, flagged):
    glossary = load("prh.yml", text, IMPORTED)
    assert ("".join(written for written, _ in found(glossary, "台刷函机")), problems(glossary)) == (
        flagged,
        [],
    )


def test_imports_are_watched_even_when_missing(load):
    glossary = load("prh.yml", "imports:\n- b.yml\n- c.yml", IMPORTED)
    assert [path.name for path in glossary.files] == ["prh.yml", "b.yml", "c.yml"]
    assert [(name, line) for name, line, _ in problems(glossary)] == [("prh.yml", 3)]


def test_an_import_from_outside_says_how_to_allow_it(load):
    glossary = load("repo/prh.yml", "imports: [../b.yml]", IMPORTED)
    assert found(glossary, "函") == [] and "--glossary" in problems(glossary)[0][2]
