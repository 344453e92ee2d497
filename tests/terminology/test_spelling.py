import pytest

from kotobako.terminology.spelling import find_spellings, is_clear_variant, respell
from kotobako.text.morphemes import tokenize


def variants(text):
    """The forms of each word that the text spells in several ways."""
    forms = {}
    for spelling in find_spellings(text, tokenize(text)):
        forms.setdefault(spelling.key, set()).add(spelling.form)
    return [found for found in forms.values() if len(found) > 1]


@pytest.mark.parametrize(
    "forms",
    [
        "サーバー サーバ", "メモリー メモリ", "オーケストレーター オーケストレータ", "バリデーター バリデータ", "リンター リンタ",
        "パラメーター パラメータ パラメタ", "マネージャー マネージャ マネジャー", "バリデーション ヴァリデーション",
        "ウィンドウ ウインドウ ウィンドー", "ミドルウェア ミドルウエア", "ダイアログ ダイヤログ", "プレーヤー プレイヤー プレイヤ",
        "インターフェース インターフェイス インタフェース インタフェイス", "ファイアウォール ファイヤーウォール",
        "タイマー タイマ", "ローダー ローダ", "リポジトリ レポジトリ", "メール メイル", "データベース データ・ベース", "アクセスログ アクセス・ログ",
        "問い合わせ 問合せ 問い合せ", "申し込み 申込み 申込", "読み込み 読込み", "見積もり 見積り", "すべて 全て", "子ども 子供",
    ],
)  # fmt: skip
def test_nouns(forms):
    assert variants("".join(f"{form}を見る。" for form in forms.split())) == [set(forms.split())]


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("ファイルサーバとウェブサーバーを置く。", "サーバ サーバー"),
        ("点検を行なった。掃除を行います。", "行なう 行う"),
        ("会議が終った。試験が終わる。", "終る 終わる"),
        ("設定が出来ます。変更もできる。", "出来る できる"),
        ("見て下さい。お待ちください。", "下さい ください"),
        ("箱又は棚。台または机。", "又は または"),
        ("読む事がある。書くことがある。", "事 こと"),
        ("お問い合わせください。問合せは3件です。", "問い合わせ 問合せ"),
        ("問い合わせ窓口と問合せ窓口。", "問い合わせ 問合せ"),
    ],
)
def test_words_in_context(text, forms):
    assert variants(text) == [set(forms.split())]


@pytest.mark.parametrize(
    "text",
    [
        "表のカラムを新聞のコラムで知る。", "家に帰ると答えが返る。", "ビルでビールを飲む。", "タグとタッグ。", "ファストとファースト。",
        "エネルギーとエナジー。", "人手が足りず、人出も多い。", "過去を振り返り、口座を振り替える。", "本を取ると本が取れる。",
        "情報の取扱いは、取扱事業者が取り扱う。", "申込書で申し込み方法を知る。", "情報を取り扱い、その取扱いを記す。",
        "ユーザーのユーザビリティ。", "キヤノンのキャノン砲。", "ジョン・スミスとジョンスミス。", "ヴェネチアとベネチア。",
        "資料を下さい。見てください。", "事を起こすことがある。", "さらに、値を更に上げる。", "箱又は棚。また、机。",
        "必ず調べる。絶対に正数にしかならず符号なしで表現できる。",
        "エラーとエラ。", "ホッケーのあとでホッケを焼く。", "テイラー展開をテーラーさんに習う。", "「サーバ」ではなくサーバーと書く。",
    ],
)  # fmt: skip
def test_different_words_and_uses_are_left_alone(text):
    assert variants(text) == []


def test_a_spelling_covers_its_word():
    text = "𠮷田が ファイルサーバ で行なった"
    assert {text[s.start : s.end] for s in find_spellings(text, tokenize(text))} >= {
        "サーバ",
        "行なっ",
    }


@pytest.mark.parametrize(
    ("written", "form", "preferred", "respelt"),
    [
        ("サーバ", "サーバ", "サーバー", "サーバー"),
        ("行なっ", "行なう", "行う", "行っ"),
        ("出来", "出来る", "できる", "でき"),
        ("無かっ", "無い", "ない", "なかっ"),
        ("又", "又は", "または", "また"),
        ("来", "来る", "きた", None),
    ],
)
def test_respelling_keeps_the_inflection(written, form, preferred, respelt):
    assert respell(written, form, preferred) == respelt


def test_a_word_partly_in_kana_is_a_weaker_variant():
    assert is_clear_variant("問合せ", "問い合わせ") and is_clear_variant("出来る", "できる")
    assert not is_clear_variant("気づく", "気付く")
