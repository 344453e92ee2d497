import pytest
from lsprotocol import types

from tests.writing import DEFINITION


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
async def test_the_range_is_right_in_every_encoding(start, encoding):
    editor = await start(encoding=encoding)
    text = f"{DEFINITION}\r\n\r\n𠮷🍵\u2028\f\ud83d\0の件は地連会で決める。"
    hover = await editor.hover(editor.open(text.replace("は地連", "は地‸連")))
    assert hover.range == editor.range(text, "地連会")
    assert "地域連携推進会議" in hover.contents.value


async def test_a_definition_in_another_file_is_linked_and_counted(start):
    editor = await start({"規程.txt": f"前文\r\n{DEFINITION}".encode("cp932")})
    hover = await editor.hover(editor.open("‸地連会を開く。"))
    assert hover.contents.value == (
        "地連会 （1回使用）\n\n"
        f"- 正式名称: **地域連携推進会議** （0回使用） — [規程.txt:2]({editor.uri('規程.txt')}#L2)"
    )


async def test_guesses_are_labelled_in_the_chosen_language(start):
    for language, label in (("ja", "推定"), ("en", "guess")):
        editor = await start(options={"language": language})
        hover = await editor.hover(editor.open("‸北関東陶芸振興協議会を開く。"))
        assert 1 <= hover.contents.value.count(label) <= 3


async def test_text_stays_text(start):
    glossary = "略語,正式名称\n夜配室,[罠](command:run) <img src=x> *強*\n"
    editor = await start({"用語.csv": glossary}, options={"glossaries": ["用語.csv"]})
    hover = await editor.hover(editor.open("‸夜配室に伝える。"))
    assert r"\[罠\](command:run) \<img src=x\> \*強\*" in hover.contents.value


async def test_nothing_past_the_end_or_in_a_closed_document(start):
    editor = await start()
    at = editor.open("就活\n")
    for position in (types.Position(0, 99), types.Position(1, 0), types.Position(99, 0)):
        assert await editor.hover(at | {"position": position}) is None
    closed = types.TextDocumentIdentifier(editor.uri("other.md"))
    assert await editor.hover(at | {"text_document": closed}) is None


async def test_an_untitled_document_with_no_folder(start):
    editor = await start(folders=(), bare=True)
    hover = await editor.hover(editor.open("‸就活を始める。", "untitled:Untitled-1"))
    assert "就職活動" in hover.contents.value


async def test_a_description_is_not_called_a_name(start):
    editor = await start()
    at = editor.open("「受付箱」とは、申請を入れる箱をいう。\n\n‸受付箱を置く。")
    assert "- 定義: **申請を入れる箱**" in (await editor.hover(at)).contents.value


async def test_slang_is_labelled_from_either_side(start):
    editor = await start()
    for text in ("‸着信拒否を設定する。", "‸着拒を設定する。"):
        assert "辞書・略称は俗語" in (await editor.hover(editor.open(text))).contents.value


async def test_a_client_that_names_no_format_gets_plain_text(start):
    editor = await start(bare=True)
    hover = await editor.hover(editor.open("‸就活を始める。"))
    assert hover.contents.kind == types.MarkupKind.PlainText
    assert "正式名称: 就職活動" in hover.contents.value
