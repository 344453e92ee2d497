from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kotobako.workspace.questions.search import new_searcher
from tests.similarity.searching import corpus_of, draft

INFLUENCE = [
    "円安は輸出に影響を与えた。",
    "天候が収穫に影響を強く与える。",
    "法改正は実務に影響を与えない。",
    "噴火は気候に影響を及ぼした。",
    "騒音は睡眠に影響をおよぼす。",
    "震災は物流に影響を及ぼしている。",
    *[f"第{number}章は先行研究の影響を受けた。" for number in range(9)],
]
ROLES = [
    "She played an important role.",
    "Temples play a role in the town.",
    "He has played a very central role.",
    "The result depends heavily on the weather.",
    "They depended on rice.",
]


def ask(query, *sentences):
    unsaved = {Path("a.txt"): draft("\n".join(sentences))}
    return new_searcher([], list, None).find_wordings(query, unsaved=unsaved)


def counts(query, *sentences):
    return {each.text: each.count for each in ask(query, *sentences).wordings}


def test_wordings_are_counted_over_inflection_spelling_and_modifiers():
    assert counts("影響をあげる", *INFLUENCE) == {
        "影響を与える": 3,
        "影響を及ぼす": 3,
        "影響を受ける": 9,
    }


def test_the_querys_own_wording_is_counted_and_not_listed():
    found = ask("影響をあたえました", *INFLUENCE)
    assert found.count == 3
    assert [each.text for each in found.wordings if "与え" in each.text] == []


def test_a_converse_ranks_below_a_rarer_paraphrase():
    assert list(counts("影響を与える", *INFLUENCE)) == ["影響を及ぼす", "影響を受ける"]


def test_an_example_marks_the_wording_and_has_its_place():
    (example,) = ask("影響をあげる", "前置き。", "ｶﾞｽ代に影響を強く与える。").wordings[0].examples
    assert example.matches[0].of(example.text) == "影響を強く与える"
    assert example.places[0].line == 1


@pytest.mark.parametrize(
    ("query", "sentence", "text", "replacement"),
    [
        ("会議を参加した", "会議には参加しない。", "会議に参加する", "会議に参加した"),
        ("損害を受けて", "被害を受けた。", "被害を受ける", "被害を受けて"),
        ("重い影響", "重大な影響がある。", "重大な影響", "重大な影響"),
        ("兵を送らず", "兵を派遣できる。", "兵を派遣する", "兵を派遣せず"),
        (
            "問題を議論する",
            "問題について議論した。",
            "問題について議論する",
            "問題について議論する",
        ),
        (
            "重要文化財を指定する",
            "重要文化財に指定された。",
            "重要文化財に指定する",
            "重要文化財に指定する",
        ),
        ("歌を読んだ", "歌を詠む。", "歌を詠む", "歌を詠んだ"),
        ("ＡＰＩを呼んだ", "APIを叩く。", "APIを叩く", "ＡＰＩを叩いた"),
        ("「影響をあげた」", INFLUENCE[0], "影響を与える", "「影響を与えた」"),
        ("did a role", ROLES[0], "play a role", "played a role"),
        ("Depends of", ROLES[3], "depend on", "Depends on"),
        ("has made a photo", "We took a photo.", "take a photo", "has taken a photo"),
        (
            "a big influence",
            "It had enormous influence.",
            "an enormous influence",
            "an enormous influence",
        ),
    ],
)
def test_any_one_word_may_differ(query, sentence, text, replacement):
    (wording,) = ask(query, sentence).wordings
    assert (wording.text, wording.replacement) == (text, replacement)


@pytest.mark.parametrize("blank", "*＊〜～")
def test_a_blank_is_filled_from_the_commonest_down(blank):
    found = ask(f"影響を{blank}", *INFLUENCE)
    assert (found.count, found.wordings[0].text, len(found.wordings)) == (15, "影響を受ける", 3)


def test_blanks_in_other_places():
    assert counts("an * role", *ROLES) == {"an important role": 1}
    assert counts("* a role", *ROLES) == {"play a role": 3}
    assert counts("depend *", *ROLES) == {"depend on": 2}
    assert counts("会議＊参加する", "会議に参加した。") == {"会議に参加する": 1}


@pytest.mark.parametrize(
    "sentence", ["影響を、与える。", "影響を見て与える。", "悪影響を与える。", "影響を\n与える。"]
)
def test_words_that_do_not_belong_together_are_no_wording(sentence):
    assert ask("影響を与える", sentence).count == 0


def test_a_passive_is_no_example_of_its_active():
    assert counts("影響が出る", "影響が与えられた。") == {"影響が与えられる": 1}


@pytest.mark.parametrize(
    ("query", "count"), [("ました", 1), ("雨", 2), ("昨日は朝から雨が降り、道が川になった。", 0)]
)
def test_what_is_no_phrase_has_a_count_and_no_wordings(query, count):
    found = ask(query, "雨が降りました。", "雨だ。")
    assert (found.count, found.wordings) == (count, ())


NOUNS = ["影響", "被害", "計画"]
VERBS = {
    "与える": ["与えた", "与えない", "与えます"],
    "防ぐ": ["防いだ", "防ぎます", "防ぐ"],
    "調査する": ["調査した", "調査しない", "調査している"],
}
CLAUSES = st.builds(
    "{}{}を{}{}。".format,
    st.sampled_from(["", "市は", "大きな"]),
    st.sampled_from(NOUNS),
    st.sampled_from(["", "すぐ", "強く"]),
    st.sampled_from([form for forms in VERBS.values() for form in forms]),
)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.lists(st.lists(CLAUSES, min_size=1, max_size=12), min_size=1, max_size=3), st.lists(CLAUSES)
)
def test_a_count_agrees_with_a_literal_scan(tmp_path_factory, files, rewritten):
    folder = tmp_path_factory.mktemp("corpus")
    for number, lines in enumerate(files):
        corpus_of(folder, {f"{number}.txt": "\n".join(lines)}).refresh()
    corpus = corpus_of(folder, {"0.txt": "\n".join([*rewritten, "書き直した。"])})
    lines = [line for lines in [rewritten, *files[1:]] for line in lines]

    def scanned(text):
        noun, verb = text.split("を")
        return sum(f"{noun}を" in line and line[:-1].endswith(tuple(VERBS[verb])) for line in lines)

    for noun in NOUNS:
        found = corpus.find_wordings(f"{noun}を与える")
        listed = {each.text: each.count for each in found.wordings}
        assert found.count == scanned(found.query)
        assert listed == {text: scanned(text) for text in listed}
        assert listed.get(f"{noun}を防ぐ", 0) == scanned(f"{noun}を防ぐ")


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from(
            [
                *"*〜「」、。-をがにてお ́\u200b",
                "影響",
                "与え",
                "られ",
                "た",
                "高く",
                "a ",
                "play ",
                "role",
            ]
        ),
        max_size=6,
    )
)
def test_any_query_gets_an_answer(pieces):
    found = ask("".join(["影響", *pieces]), *INFLUENCE, *ROLES)
    assert all(each.count > 0 and each.examples for each in found.wordings)


def test_an_adverb_is_no_example_of_its_adjective():
    assert ask("差が大きい", "差が大きく開く。", "差が大きく、困る。").count == 1
