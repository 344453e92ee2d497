"""What `--fix` makes of a sentence, given a table as teams write them."""

import pytest

from tests.terminology.glossaries.reading import fixed, found, problems


@pytest.mark.parametrize(
    "table",
    [
        "修正対象,修正案\nサーバ,サーバー",
        "表記,修正案\nサーバ,サーバー",
        "Before,After\nサーバ,サーバー",
        "to,from\nサーバー,サーバ",
        "Old term,New term\nサーバ,サーバー",
        "Find,Replace\nサーバ,サーバー",
        "Instead of,Use\nサーバ,サーバー",
        "Words to avoid,Words to use\nサーバ,サーバー",
        "置換元,置換先\nサーバ,サーバー",
        "検索文字列,置換文字列\nサーバ,サーバー",
        "元の表記,統一後の表記\nサーバ,サーバー",
        "現行,改定案\nサーバ,サーバー",
        "NG例,OK例\nサーバ,サーバー",
        "❌ 使用しない表記,✅ 推奨する言い方\nサーバ,サーバー",
        "カテゴリ,推奨,揺れパターン\n長音,サーバー,サーバ",
        "使ってはいけない言葉,代替表現\nサーバ,サーバー",
        "用語,禁止表記,推奨度\nサーバー,サーバ,必須",
        "用語,禁止表記,推奨レベル\nサーバー,サーバ,なるべく",
        "用語,禁止表記,推奨環境\nサーバー,サーバ,社内",
        "用語,禁止表記,統一状況\nサーバー,サーバ,完了",
        "用語,禁止表記,推奨\nサーバー,サーバ,○",
        "用語,禁止表記,推奨\nサーバー,サーバ,A\nユーザー,ユーザ,B",
        "用語,禁止表記,正\nサーバー,サーバ,TRUE",
        "用語,禁止表記,修正\nサーバー,サーバ,済",
        "Term,Avoid,Approved\nサーバー,サーバ,2026-04-01",
        "Term,Avoid,Preferred since\nサーバー,サーバ,spring",
        "用語,禁止表記,正しい例\nサーバー,サーバ,サーバーの起動",
        "誤,正,禁止の範囲,備考（旧表記）\nサーバ,サーバー,止める,止める",
        "用語,表記,禁止表記\nサーバー,サーバー,サーバ",
        "用語,区分,推奨表記\nサーバ,禁止,サーバー\n止める,推奨,",
        "用語,非推奨,代替\nサーバ,○,サーバー\n止める,,",
        "誤,正\n「サーバ」,「サーバー」",
        "誤,正\n〜サーバ,→ サーバー",
        "誤,正\nさーば・サーバ,サーバー",
        "誤,正\nユーザ、サーバ,ユーザー、サーバー",
        "誤,正,,誤,正\nユーザ,ユーザー,,サーバ,サーバー",
        "誤,正\nユーザ,ユーザー\n\n正,誤\nサーバー,サーバ",
        "No,表記,,備考\n,誤,正,\n1,サーバ,サーバー,長音",
        "誤,正,備考\nユーザ,ユーザー,長音\nサーバ,サーバー,同上",
        "誤,正\nサーバ,サーバー,長音を付ける",
    ],
)
def test_the_replacement_comes_from_the_right_column(load, table):
    glossary = load("a.csv", table)
    assert (fixed(glossary, "サーバを止める。"), problems(glossary)) == ("サーバーを止める。", [])


@pytest.mark.parametrize(
    "cell",
    [
        *"使用しない 使わない 使用禁止 削除 （削除） 削除する トル 要確認 検討中 未定 × ○ 3 - ？".split(),  # noqa: SIM905
        *"文脈による 長音を付ける 長音あり 別の語に言い換える 備考参照 同左 #N/A ※下記".split(),  # noqa: SIM905
        *"校閲に確認 前項参照 代替なし ↓ =B2 https://example.com/a 伸ばし棒を足すこと 担当者に聞く。".split(),  # noqa: SIM905
        "do not use",
        "see note 3",
        "Remove",
    ],
)
def test_a_remark_is_no_replacement(load, cell):
    glossary = load("a.csv", f"誤,正\nユーザ,ユーザー\nサーバ,{cell}\n")
    assert found(glossary, "サーバを止める。") == [("サーバ",)]


@pytest.mark.parametrize(
    ("table", "suggested"),
    [
        ("誤,正\nサーバ,サーバー（機器の場合、単独で）", ["サーバー"]),
        ("誤,正\nサーバ,サーバー ※製品名を除く", ["サーバー"]),
        ('誤,正\nサーバ,"サーバー\n（製品名を除く）"', ["サーバー"]),
        ("誤,正\nサーバ,「サーバー」に統一する", ["サーバー"]),
        ("誤,正\nサーバ（機器の場合）,サーバー", ["サーバー"]),
        ("誤,正\nサーバ,サーバー／ホスト", ["サーバー", "ホスト"]),
        ("誤,正\nサーバ,サーバーまたはホスト", ["サーバー", "ホスト"]),
        ("誤,正\nサーヴァ,サーバー\nサーバ,同上", ["サーバー"]),
        ("誤,正\nサーヴァ,サーバー\nサーバ,〃", ["サーバー"]),
        ("誤,正\nサーバ,同上", []),
        ("誤,正\nサーバ,サーヴァ,サーバー", ["サーヴァ"]),
        ("誤,正\nユーザ,ユーザー\nサーバ,必須", ["必須"]),
        ("禁止,推奨\nサーバ,必須\nユーザ,任意", []),
        ("禁止,推奨度\nサーバ,なるべく", []),
        ("用語,禁止,推奨\nサーバー,サーバ,なるべく", ["サーバー", "なるべく"]),
        ("用語,推奨表記\nサーバ,ホスト", ["ホスト"]),
        ("誤,正\nサーバ,サーバーを使う", ["サーバー"]),
        ("誤,正\nサーバ,サーバー　JIS準拠", ["サーバー"]),
        ("誤,正\nサーバ,伸ばす", ["伸ばす"]),
        ("用語,非推奨,備考\nサーバ,1,\n止める,0,", []),
        ("用語,使用可否\nサーバ,×\n止める,○", []),
        ("英語,禁止表記\nserver,サーバ", []),
        ("用語,禁止訳\nserver,サーバ", []),
    ],
)
def test_in_doubt_there_is_a_warning_and_no_edit(load, table, suggested):
    glossary, prose = load("a.csv", table), "1台のサーバを止める。"
    assert (found(glossary, prose), fixed(glossary, prose)) == ([("サーバ", *suggested)], prose)


@pytest.mark.parametrize(
    "rule",
    [
        "無し,なし",
        "有り,あり",
        "平仮名,ひらがな",
        "ギットハブ,GitHub",
        "AWS,Amazon Web Services",
        "utilize,use",
        "TCPIP,TCP/IP",
        "オン／オフ,オン/オフ",
        "（株）,株式会社",
        "山田（株）,山田株式会社",
        "障害者,障害のある人",
        "コンテキスト,文脈",
        "正規式,正規表現",
        "本人認証,本人確認",
        "利用しない,使用しない",
        "することができる,できる",
        "頭痛が痛い,頭が痛い",
        "ユーザーインターフェース,ユーザー・インターフェース",
        "#タグ,ハッシュタグ",
    ],
)
def test_a_form_that_only_looks_like_a_remark_is_applied(load, rule):
    wrong, right = rule.split(",")
    assert fixed(load("a.csv", f"誤,正\n{rule}\n"), f"「{wrong}」") == f"「{right}」"


WORDS = (
    "誤,正\n時,とき\n所,ところ\n物,もの\n等,など\n事,こと\n方,ほう\n後,あと\n様,よう\n達,たち\n毎,ごと\n"
    "通り,とおり\nヶ月,か月\n才,歳\n迄,まで\n御,ご\n位,くらい\n為,ため\n上,うえ\n中,なか\n箱,ケース\nない,無い\n様に,ように"
)


@pytest.mark.parametrize(
    "prose",
    [
        "10時に研究所で出版物を読み、1等を取る。",
        "起動時と 10 時と三時に、時系列で並べる。",
        "使い方は5分後に田中様がお客様に話す。",
        "予定通り2通りの案で3位に入る。",
        "等間隔の一等地に事務所を置く。",
        "画面上で作業中の心配事を書く。",
        "ゴミ箱と段ボール箱と3箱。",
        "今日は行かない。",
    ],
)
def test_a_suffix_or_counter_is_not_the_forbidden_word(load, prose):
    assert fixed(load("a.csv", WORDS), prose) == prose


@pytest.mark.parametrize(
    ("prose", "result"),
    [
        ("押した時に、見た物の事を書く。", "押したときに、見たもののことを書く。"),
        ("次の通り、その為に箱を置く。", "次のとおり、そのためにケースを置く。"),
        ("子供達が章毎に書類等を御確認。", "子供たちが章ごとに書類などをご確認。"),
        ("3ヶ月で10才になる。明日迄待つ。", "3か月で10歳になる。明日まで待つ。"),
    ],
)
def test_a_word_is_replaced_and_so_is_a_suffix_that_sounds_the_same(load, prose, result):
    assert fixed(load("a.csv", WORDS), prose) == result


@pytest.mark.parametrize(
    ("rule", "prose", "result"),
    [
        (
            "分かる,わかる",
            "分からない、分かった、分かれば。道が分かれる。",
            "わからない、わかった、わかれば。道が分かれる。",
        ),
        ("行なう,行う", "行なった。行なわれる。行なえます。", "行った。行われる。行えます。"),
        ("出来る,できる", "出来ない出来事が出来ました。", "できない出来事ができました。"),
        ("良い,よい", "良くて、良ければ、良かった。", "よくて、よければ、よかった。"),
        ("良い,いい", "良い。良くない。", "いい。よくない。"),
        ("無い,ない", "金が無くて、無かった。", "金がなくて、なかった。"),
        ("易い,やすい", "読み易く、使い易かった。", "読みやすく、使いやすかった。"),
        ("問合せる,問い合わせる", "問合せた。問合せを送る。", "問い合わせた。問合せを送る。"),
        ("来る,くる", "春が来た。誰も来ない。", "春がきた。誰もこない。"),
        ("押下する,クリックする", "押下して、押下される。", "クリックして、クリックされる。"),
        ("押下する,押す", "押下して、押下しない、押下された。", "押して、押さない、押された。"),
        (
            "用いる,使う",
            "用いた。用いて、用います。用いられる。用いれば",
            "使った。使って、使います。使われる。使えば",
        ),
        ("読む,見る", "読んだら、読もう。読めない。", "見たら、見よう。見られない。"),
        ("走る,駆ける", "走った。走らない。", "駆けた。駆けない。"),
        ("記す,書く", "記さず、記しちゃう。記せば", "書かず、書いちゃう。書けば"),
        ("使える,利用できる", "使えない。", "使えない。"),
        ("向かう,行く", "駅へ向かった。", "駅へ行った。"),
        ("存在する,ある", "存在した。存在しない。", "あった。ない。"),
        ("出来る,可能", "出来ない。", "出来ない。"),
    ],
)
def test_verbs_and_adjectives_are_replaced_in_every_inflection(load, rule, prose, result):
    assert fixed(load("a.csv", f"誤,正\n{rule}\n"), prose) == result


def test_an_inflection_with_no_replacement_is_still_a_warning(load):
    assert found(load("a.csv", "禁止語\n頑張る\n"), "頑張った。") == [("頑張っ",)]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "a.csv",
            "いまの書き方,こうしたい\nサーバ,サーバー\n",
            "headings 'いまの書き方, こうしたい'",
        ),
        ("a.csv", "source,target\nサーバ,サーバー\n", "headings"),
        ("a.csv", "No,甲,乙\n1,顧客,お客様\n", "headings"),
        ("a.csv", "サーバ,サーバー\n", "headings"),
        ("a.csv", "preferred,forbiden,note\nお客様,顧客,\n", "headings"),
        ("a.csv", "用語,よくあるやつ,備考\nサーバー,サーバ,長音\n", "headings"),
        ("a.md", "|甲|乙|\n|-|-|\n|サーバ|サーバー|\n", "headings"),
        ("a.csv", "誤,正\n", "no rule"),
        ("a.csv", "", "no rule"),
        ("a.txt", "red, green\nblue, cyan\n", "no columns"),
        ("a.tbx", "<tbx></tbx>", "no rule"),
        ("a.yml", "version: 1\nrules:\n", "no rule"),
        ("a.yml", "rules:\n- expected: サーバー\n  patern: サーバ\n", "a.yml:3: `patern` is not"),
        ("a.yml", "rules:\n- {expected: サーバー, wrong: サーバ}\n", "mean `pattern`"),
        ("a.yml", "rules:\n- {expected: Go, options: {wordboundary: true}}\n", "`wordBoundary`"),
        ("a.yml", "import: [b.yml]\nrules: [Go]\n", "mean `imports`"),
    ],
)
def test_a_glossary_that_checks_nothing_says_so(load, name, text, cause):
    [(_, _, message)] = problems(load(name, text))
    assert cause in message


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "在庫\tstock\n出荷\tshipment\n"),
        ("a.csv", "夜間配送,夜配\n受付箱,窓口で申請の書類を入れる箱\n"),
        ("a.csv", "用語,読み,説明,部署\n受付箱,うけつけばこ,申請を入れる箱,総務\n"),
        ("a.txt", "软件\tソフトウェア\n用户\t利用者\n"),
        ("a.yml", "rules:\n- {expected: サーバー, pattern: サーバ, owner: 総務}\n"),
    ],
)
def test_a_glossary_for_hover_alone_is_no_mistake(load, name, text):
    assert problems(load(name, text)) == []


def test_prh_patterns_may_nest(load):
    glossary = load("a.yml", "rules:\n- {expected: 箱, patterns: [[函, [/はこ/]], ハコ]}\n")
    assert fixed(glossary, "函とはことハコ") == "箱と箱と箱"
