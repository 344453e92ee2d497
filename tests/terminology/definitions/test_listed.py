import pytest

from tests.writing import findings, meanings, opened


def terms(name, text):
    workspace, path, _ = opened(text, name=name)
    return [
        "=".join([each.abbreviation, *each.long_forms])
        for each in workspace.documents.snapshot.analysis(path).definitions
    ]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.tex", r"\newacronym[plural=x]{rdq}{RDQ}{遠隔\emph{配送}待ち行列}", "RDQ=遠隔配送待ち行列"),
        ("a.tex", r"\acro{RDQ}{Remote Delivery Queue}", "RDQ=Remote Delivery Queue"),
        ("a.tex", r"\acro{rdq}[RDQ]{遠隔配送待ち行列}", "RDQ=遠隔配送待ち行列"),
        ("a.tex", "\\DeclareAcronym{q}{\n long = {遠隔配送} ,\n short = RDQ\n}", "RDQ=遠隔配送"),
        ("a.tex", r"RDQ\footnote{Remote Delivery Queue の略．}を使う．", "RDQ=Remote Delivery Queue"),
        ("a.html", '<p><abbr class="x" title="R&amp;D Queue">RDQ</abbr>を使う。</p>', "RDQ=R&D Queue"),
        ("a.md", "<abbr title='遠隔配送'>RDQ</abbr>を使う。", "RDQ=遠隔配送"),
        ("a.md", "*[RDQ]: 遠隔配送\n", "RDQ=遠隔配送"),
        ("a.md", "**SPOF**[^a]になる。\n\n[^a]: **S**ingle Point of Failureの略。", "SPOF=Single Point of Failure"),
        ("a.md", "地連会[^1]を開く。\n\n[^1]: 地域連携推進会議の略称。", "地連会=地域連携推進会議"),
        ("a.re", "RDQ@<fn>{q}を使う。\n\n//footnote[q][Remote Delivery Queueの略]", "RDQ=Remote Delivery Queue"),
        ("a.typ", "RDQ#footnote[Remote Delivery Queue]を使う。", "RDQ=Remote Delivery Queue"),
        ("a.adoc", "RDQfootnote:[Remote Delivery Queue]を使う。", "RDQ=Remote Delivery Queue"),
        ("a.rst", "RDQ [#q]_ を使う。\n\n.. [#q] Remote Delivery Queue の略。", "RDQ=Remote Delivery Queue"),
        ("a.md", "- **RDQ** - Remote Delivery Queue。配送を待つ列。", "RDQ=Remote Delivery Queue"),
        ("a.md", "- RDQ：Remote Delivery Queue（配送待ち）", "RDQ=配送待ち=Remote Delivery Queue"),
        ("a.md", "|略語|名前|\n|-|-|\n|RTO|目標復旧時間|", "RTO=目標復旧時間"),
        ("a.md", "|名前|略語|\n|-|-|\n|地域連携推進会議|地連会|", "地連会=地域連携推進会議"),
        ("a.md", "## RDQ\n\nRemote Delivery Queue の略です。", "RDQ=Remote Delivery Queue"),
        ("a.html", "<dl><dt>RDQ</dt><dd>Remote Delivery Queue</dd></dl>", "RDQ=Remote Delivery Queue"),
    ],
)  # fmt: skip
def test_markup_and_glossary_entries_define(name, text, expected):
    assert terms(name, text) == [expected]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tex", r"% \newacronym{rdq}{RDQ}{遠隔配送}"),
        ("a.tex", r"\verb|\acro{RDQ}{遠隔配送}|"),
        ("a.md", '```html\n<abbr title="遠隔配送">RDQ</abbr>\n```'),
        ("a.md", "RDQ[^1]を使う。\n\n[^1]: 昨年に導入した。"),
        ("a.md", "RDQ[^1]を使う。"),
        ("a.md", "- RDQ - 配送を待つ列。"),
        ("a.md", "|方式|料金|\n|-|-|\n|RDQ|月額固定|"),
    ],
)
def test_code_comments_and_descriptions_do_not(name, text):
    assert terms(name, text) == []


@pytest.mark.parametrize(
    ("name", "mark", "note"),
    [
        ("a.md", "[^1]", "[^1]: {}"),
        ("a.rst", " [1]_ ", ".. [1] {}"),
        ("a.re", "@<fn>{a}", "//footnote[a][{}]"),
    ],
)
def test_a_footnote_may_stand_passages_away_from_its_word(name, mark, note):
    text = (
        f"地連会{mark}を開く。\n\n"
        + "本を読む。\n\n" * 1000
        + note.format("地域連携推進会議の略称。")
    )
    assert terms(name, text) == ["地連会=地域連携推進会議"]


def test_an_entry_is_found_wherever_passages_are_cut():
    text = "".join(f"## RD{letter}\n\nRemote Delivery {letter}ueue\n\n" * 60 for letter in "QXZ")
    assert len(terms("a.md", text)) == 180


def test_a_declared_acronym_is_explained_in_the_text():
    text = "\\newacronym{q}{RDQ}{遠隔配送}\n\\begin{document}\n‸RDQを測る。\n\\end{document}"
    assert meanings(text, name="a.tex") == ["遠隔配送"]


@pytest.mark.parametrize("entry", ["**RDQ** - 配送を待つ列。", "**荷札** - RDQに入れる札。"])
def test_a_glossary_is_not_read_in_order(entry):
    text = f"* {entry}\n* **集荷** - Remote Delivery Queue (RDQ) から取ること。\n"
    assert findings(None, text) == []
