import pytest

from tests.terminology.glossaries.reading import found, meanings, problems

VERSION_2 = """<?xml version="1.0" encoding="Shift_JIS"?>
<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif><text><body><termEntry><descrip type="definition">夜に運ぶこと</descrip>
<langSet xml:lang="en"><tig><term>night delivery</term></tig></langSet>
<langSet xml:lang="ja">
<tig><term>夜間配送</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote></tig>
<ntig><termGrp><term>夜配</term><termNote type="termType">abbreviation</termNote></termGrp></ntig>
<tig><term>深夜便</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>
</langSet></termEntry></body></text></martif>"""
VERSION_3 = """<?xml version="1.0"?>
<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="http://www.tbxinfo.net/ns/min" xmlns:basic="http://www.tbxinfo.net/ns/basic">
<text><body><conceptEntry><basic:definition>夜に運ぶこと</basic:definition>
<langSec xml:lang="en"><termSec><term>night delivery</term></termSec></langSec>
<langSec xml:lang="ja">
<termSec><term>夜間<hi>配送</hi></term><min:administrativeStatus>preferredTerm-admn-sts</min:administrativeStatus></termSec>
<termSec><term>夜配</term><basic:termType>shortForm</basic:termType></termSec>
<termSec><term>深夜便</term><min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus></termSec>
</langSec></conceptEntry></body></text></tbx>"""


@pytest.mark.parametrize("text", [VERSION_2, VERSION_3], ids=["2", "3"])
def test_a_concept(load, text):
    glossary = load("a.tbx", text, encoding="cp932")
    assert found(glossary, "深夜便と夜配とnight delivery") == [("深夜便", "夜間配送")]
    assert [(v.note, v.line) for v in glossary.violations("深夜便")] == [("夜に運ぶこと", 8)]
    assert meanings(glossary, "夜配") == [
        ("LONG_FORM", "夜間配送"),
        ("TRANSLATION", "night delivery"),
    ]
    assert meanings(glossary, "night delivery") == [
        ("TRANSLATION", "夜間配送"),
        ("TRANSLATION", "夜配"),
    ]


ENTITY_BOMB = (
    '<!DOCTYPE tbx [<!ENTITY e0 "箱">'
    + "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))
    + "]><tbx>&e40;</tbx>"
)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("<tbx>\n<text></tbx>", 2, "not valid XML"),
        ("<tmx/>", None, "not a TBX"),
        pytest.param(ENTITY_BOMB, 1, "entities", id="entities"),
    ],
)
def test_a_bad_file_is_named(load, text, line, cause):
    [problem] = problems(load("a.tbx", text))
    assert problem[1] == line and cause in problem[2]
