import pytest

from tests.writing import DEFINITION, loaded, meanings, note

SCOPED = "第一条　表示計画調整室（以下この条において「表計室」という。）を置く。{}\n\n第二条　{}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{DEFINITION}‸地連会は毎月開く。", ["地域連携推進会議"]),
        (f"{DEFINITION}地域連‸携推進会議は毎月開く。", ["地連会"]),
        (f"{DEFINITION}地‸連会事務局を置く。", ["地域連携推進会議"]),
        ("地域連携推進会議（以下「‸地連会」という。）を置く。", ["地域連携推進会議"]),
        ("夜間配送調整室（YHCS）を置く。‸ＹＨＣＳに伝える。", ["夜間配送調整室"]),
        (
            "データバックアップガイド（以下「デバガ」という。）を配る。ﾃﾞ‸ﾊﾞｶﾞに従う。",
            ["データバックアップガイド"],
        ),
        ("就業活性化事業（以下「就活」という。）を行う。‸就活は続く。", ["就業活性化事業"]),
        ("地域連携推進法（以下「法」という。）による。‸法第三条を見る。", ["地域連携推進法"]),
        ("訂正又は削除（以下「訂正等」という。）を求める。‸訂正等を行う。", ["訂正又は削除"]),
        (SCOPED.format("‸表計室は予定を作る。", ""), ["表示計画調整室"]),
    ],
)
def test_a_definition_reaches_its_uses(text, expected):
    assert meanings(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("‸就活を始める。", "就職活動"),
        ("就職活‸動を始める。", "就活"),
        ("‸NHKを見る。", "日本放送協会"),
    ],
)
def test_the_dictionary_works_both_ways(text, expected):
    assert expected in meanings(text)


@pytest.mark.parametrize("cursor", range(5))
def test_any_character_selects_the_whole_compound(cursor):
    found = note("厚生労働省"[:cursor] + "‸" + "厚生労働省が決める。"[cursor:])
    assert (found.location.text, found.meanings[0].text) == ("厚生労働省", "厚労省")


def test_the_longest_known_term_within_a_compound():
    assert note("厚生‸労働省担当者名簿を見る。").location.text == "厚生労働省"


@pytest.mark.parametrize(
    "text",
    [
        "就活‸を始める。",
        "‸方法を示す。",
        "45‸文字に収める。",
        "型番は‸XYHC200とする。",
        "‸設定ファイルを開く。",
        "`‸就活` と書く。",
        "就活\n‸",
        "‸",
    ],
)
def test_nothing_to_say(text):
    assert note(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "作業経過記録（以下「ログ」という。）を残す。カタ‸ログを読む。",
        "審査委員会（以下「委員会」という。）を置く。苦情‸委員会室を使う。",
        "訂正又は削除（以下「訂正等」という。）を求める。訂正‸又は削除を行う。",
    ],
)
def test_a_definition_does_not_claim_other_words(text):
    assert meanings(text, guesses="never") == []


def test_a_scoped_definition_stays_in_its_scope():
    assert meanings(SCOPED.format("", "‸表計室は予定を作る。")) == []
    assert meanings("‸表計室は予定を作る。", SCOPED.format("", "")) == []


def test_a_distinctive_label_is_known_across_the_workspace():
    found = note("‸地連会を開く。地連会を閉じる。", DEFINITION + "地域連携推進会議は地連会だ。")
    [meaning] = found.meanings
    assert (meaning.source, meaning.location.path.name) == ("workspace", "other0.md")
    assert (found.uses, meaning.uses) == (3, 1)


def test_an_ordinary_label_never_leaves_its_file():
    assert meanings("‸乙は支払う。", "山田商事株式会社（以下「乙」という。）と契約する。") == []


def test_an_unknown_abbreviation_is_expanded_from_the_workspace():
    [first, *_] = note("‸地連会を開く。", "地域連携推進会議を置く。").meanings
    assert (first.text, first.source) == ("地域連携推進会議", "guess")


@pytest.mark.parametrize(
    "text",
    [
        "‸行数と実行関数を見る。",
        "‸複数キーと複数キーワード対応を見る。",
        "‸OKならOOM Killerを止める。",
        "‸利用可と利用不可を分ける。",
        "‸メトリクスをメトリクスダッシュボードで見る。",
        "‸1ミリ秒と1000ミリ秒を比べる。",
        "‸ハドルのハードルは低い。",
    ],
)
def test_a_plain_term_is_not_expanded_because_it_fits(text):
    assert meanings(text) == []


def test_a_title_in_its_brackets_is_one_name():
    assert (
        note("『‸とまり木のない星の図書館』を読む。", guesses="always").term
        == "とまり木のない星の図書館"
    )


@pytest.mark.parametrize(
    ("text", "long_form"),
    [
        ("‸DMOを置く。Data Management Officeは全社を見る。", "Data Management Office"),
        ("‸KQSを使う。Key-Queue Storeは速い。", "Key-Queue Store"),
        ("‸インフラコストを下げる。", "インフラストラクチャー"),
    ],
)
def test_an_evident_fit_is_shown(text, long_form):
    assert meanings(text)[0] == long_form


@pytest.mark.parametrize("text", ["‸トレイトを実装する。", "‸リプレイスを進める。"])
def test_a_scrap_of_a_loanword_is_not_looked_up(text):
    assert meanings(text, guesses="never") == []


def test_guesses_follow_the_setting():
    assert 1 <= len(meanings("‸設定ファイルを開く。", guesses="always")) <= 3
    assert meanings("‸北関東陶芸振興協議会を開く。") != []
    assert meanings("‸北関東陶芸振興協議会を開く。", guesses="never") == []


def test_the_context_orders_several_meanings():
    others = ("夜間配送調整室（YHC）を置く。", "洋菓子品質委員会（以下「YHC」という。）を置く。")
    assert meanings("品質の件は‸YHCに伝える。", *others)[0] == "洋菓子品質委員会"
    assert meanings("配送の件は‸YHCに伝える。", *others)[0] == "夜間配送調整室"


def test_a_translation_pair_feeds_hover_and_no_warning(tmp_path):
    files = {
        "a.md": "貸出票を書く。",
        "t.csv": "英語,日本語\nloan slip,貸出票\n",
        "kotobako.toml": 'glossaries = ["t.csv"]',
    }
    workspace = loaded(tmp_path, files)
    assert [each.text for each in workspace.explain(tmp_path / "a.md", 0).meanings] == ["loan slip"]
    assert workspace.check(tmp_path / "a.md") == []


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("母は‸サ高住に入った。", "サ高住"),
        ("母はサ高‸住に入った。", "サ高住"),
        ("‸暴排について定める。", "暴排"),
        ("昨日は‸ほくでんの話をした。", "ほくでん"),
    ],
)
def test_an_abbreviation_that_the_tokeniser_misreads_is_found(text, term):
    assert note(text, guesses="never").term == term


def test_the_abbreviation_of_a_part_does_not_hide_that_of_the_name():
    assert note("弘前地方‸裁判所に訴える。").term == "弘前地方裁判所"
