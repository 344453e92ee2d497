FILES = {
    "kotobako.toml": 'prefer = ["ヘッダー"]\n',
    "a.md": "線が繋がった。道がつながる。点がつながる。",
    "b.md": "ヘッダを読む。",
    "sjis.txt": "縁が繋がる。".encode("cp932"),
}


def settings(editor):
    return (editor.root / "kotobako.toml").read_text("utf-8")


async def test_each_form_is_listed_with_its_places(start):
    editor = await start(FILES)
    words = (await editor.command("kotobako.listSpellings", {}))["words"]
    assert [(each["preferred"], each["decided"]) for each in words[:2]] == [
        ("つながる", False),
        ("ヘッダー", True),
    ]
    form = {"uri": words[0]["uri"], "preferred": "つながる", "text": "繋がる"}
    places = (await editor.command("kotobako.listSpellingPlaces", form))["places"]
    assert [(each["before"], each["text"]) for each in places] == [
        ("線が", "繋がっ"),
        ("縁が", "繋がる"),
    ]


async def test_a_preview_gives_the_safe_edits_and_writes_nothing(start):
    editor = await start(FILES)
    argument = {"uri": editor.uri("a.md"), "spelling": "つながる", "preview": True}
    answer = await editor.command("kotobako.prefer", argument)
    assert [(each["text"], each["replacement"]) for each in answer["changes"]] == [
        ("繋がっ", "つながっ")
    ]
    assert answer["left"] == 1
    assert settings(editor) == FILES["kotobako.toml"]


async def test_preferring_the_other_spelling_replaces_the_decision(start):
    editor = await start({"kotobako.toml": FILES["kotobako.toml"]})
    editor.open("ヘッダを読む。")
    await editor.diagnostics(["inconsistent-spelling"])
    await editor.command("kotobako.prefer", {"uri": editor.uri("a.md"), "spelling": "ヘッダ"})
    await editor.diagnostics([])
    assert settings(editor) == 'prefer = ["ヘッダ"]\n'
