import sys

import pytest

from kotobako.errors import InputError
from kotobako.text.containers import read_container
from kotobako.text.markup.word import place_in
from kotobako.text.paragraphs import OPAQUE, Kind

docx = pytest.importorskip("docx")
NAMESPACES = docx.oxml.ns.nsdecls("w", "m")
RUBY = r'EQ \* jc2 \* "Font:ＭＳ 明朝" \* hps10 \o\ad(\s\up 9(ねこ),猫)'


def run(text, tag="t", properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:{tag}>{text}</w:{tag}></w:r>"


def field(*instructions, result=None):
    def mark(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    shown = "" if result is None else mark("separate") + run(result)
    return mark("begin") + "".join(run(i, "instrText") for i in instructions) + shown + mark("end")


def sheet(path, document):
    document.save(path / "a.docx")
    return read_container(path / "a.docx")[0]


def add(document, runs):
    document.element.body.sectPr.addprevious(docx.oxml.parse_xml(f"<w:p {NAMESPACES}>{runs}</w:p>"))


@pytest.mark.parametrize(
    ("runs", "prose"),
    [
        (
            f"<w:r><w:ruby><w:rt>{run('ねこ')}</w:rt><w:rubyBase>{run('猫')}</w:rubyBase></w:ruby></w:r>",
            "猫",
        ),
        (field(RUBY[:-8], RUBY[-8:]), "猫"),
        (field(RUBY, result="猫"), "猫"),
        (f"<w:fldSimple w:instr='{RUBY}'/>", "猫"),
        (field("REF _Ref1 \\h", result="図1"), "図1"),
        (field('TOC \\o "1-3"', result="目次"), ""),
        (field('XE "ねこ"'), ""),
        (f"<w:del>{run('犬', 'delText')}</w:del><w:ins>{run('猫')}</w:ins>", "猫"),
        (f"<w:moveFrom>{run('犬')}</w:moveFrom><w:hyperlink>{run('猫')}</w:hyperlink>", "猫"),
        (run("犬", properties="<w:vanish/>") + run("猫", properties='<w:vanish w:val="0"/>'), "猫"),
        ("<w:r><w:t>Wi</w:t><w:noBreakHyphen/><w:t>Fi</w:t></w:r>", "Wi-Fi"),
        ("<w:r><w:t>三毛</w:t><w:br/><w:t>猫 a</w:t><w:br/><w:t>b</w:t></w:r>", "三毛猫 a b"),
        ("<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>", OPAQUE),
    ],
)
def test_a_paragraph_reads_as_it_is_printed(tmp_path, runs, prose):
    document = docx.Document()
    add(document, runs + run("が走る。"))
    assert [each.prose for each in sheet(tmp_path, document).paragraphs] == [prose + "が走る。"]


def test_a_place_has_its_paragraph_and_heading_even_in_a_footnote(tmp_path):
    document = docx.Document()
    notes = f'<w:footnotes {NAMESPACES}><w:footnote w:id="2"><w:p>{run("注の文。")}</w:p></w:footnote></w:footnotes>'
    part = docx.opc.part.Part(
        docx.opc.packuri.PackURI("/word/footnotes.xml"),
        docx.opc.constants.CONTENT_TYPE.WML_FOOTNOTES,
        notes.encode(),
    )
    document.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    document.add_heading("概要")
    add(document, run("本") + '<w:r><w:footnoteReference w:id="2"/></w:r>' + run("文。"))
    document.add_heading("詳細", 2)
    document.add_table(1, 1).cell(0, 0).text = "表の文。"
    document.add_paragraph("引いた文。", "Quote")
    read = sheet(tmp_path, document)
    assert [(each.text, each.kind) for each in read.paragraphs] == [
        ("概要", Kind.HEADING),
        ("本文。", Kind.BODY),
        ("注の文。", Kind.BODY),
        ("詳細", Kind.HEADING),
        ("表の文。", Kind.CELL),
        ("引いた文。", Kind.QUOTATION),
    ]
    assert place_in(read.source, 3, read.source.index("注の")) == (3, "概要", "注の文。")


def test_a_heading_without_a_style_is_short_and_numbered_or_bold(tmp_path):
    document = docx.Document()
    for text in ("第1章　概要", "2.1 方法", "3.5 倍に増えた。", "短い行"):
        add(document, run(text))
    add(document, run("結果", properties="<w:b/>"))
    paragraphs = sheet(tmp_path, document).paragraphs
    headings = [each.text for each in paragraphs if each.kind is Kind.HEADING]
    assert headings == ["第1章　概要", "2.1 方法", "結果"]


def test_without_the_extra_one_line_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "kotobako.text.containers.word", raising=False)
    monkeypatch.setitem(sys.modules, "docx", None)
    with pytest.raises(InputError, match=r"pip install python-docx$"):
        read_container(tmp_path / "a.docx")
