import pytest

from kotobako.errors import InputError
from kotobako.text.containers import read_container
from kotobako.text.paragraphs import Kind
from tests.similarity.searching import corpus_of

pytest.importorskip("docx")
pytest.importorskip("pypdfium2")


def paragraphs(path):
    return [paragraph.text for sheet in read_container(path) for paragraph in sheet.paragraphs]


def shown(lines, x=50, y=700, size=10, vertical=False):
    """Lines of text from a point on, in a Japanese font that viewers supply."""
    step = f"{-1.5 * size} 0" if vertical else f"0 {-1.5 * size}"
    text = " ".join(f"<{line.encode('utf-16-be').hex()}> Tj {step} Td" for line in lines)
    return f"BT /{'V' if vertical else 'H'} {size} Tf {x} {y} Td {text} ET "


def write_pdf(path, *pages):
    fonts = "".join(
        f"/{mode}<</Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-{mode}/DescendantFonts[<</Subtype"
        "/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>>>]>>"
        for mode in "HV"
    )
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for content in pages:
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<<{fonts}>>>>/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(content)}>>stream\n{content}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    path.write_bytes(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode())
    return path


SENTENCE = "円安は今年の物価に大きな影響を与えたと多くの人が言う。"
LINES = [SENTENCE[:13], SENTENCE[13:26], SENTENCE[26:]]


def test_a_pdf_sentence_is_joined_and_leads_to_its_page(tmp_path):
    write_pdf(tmp_path / "a.PDF", shown(["表紙"]), shown(["見出し", *LINES]))
    best = corpus_of(tmp_path).find_similar("影響を与える")[0]
    assert (best.text, best.places[0].page) == (SENTENCE, 2)


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(shown(LINES, x=500, vertical=True), id="vertical"),
        pytest.param(shown(["えんやす"], y=710, size=5) + shown(LINES), id="ruby"),
        pytest.param(
            shown(["えんやす"], x=507.5, size=5, vertical=True)
            + shown(LINES, x=500, vertical=True),
            id="vertical ruby",
        ),
        pytest.param(
            "".join(
                shown([str(n)], x=38, y=700 - 15 * n, size=6) + shown([line], y=700 - 15 * n)
                for n, line in enumerate(LINES)
            ),
            id="numbered lines",
        ),
        pytest.param(shown(LINES[:2], y=100) + shown(LINES[2:], x=300), id="two columns"),
        pytest.param(
            shown([LINES[0]]) + shown(["1)"], x=180, y=704, size=7) + shown(LINES[1:], y=685),
            id="note mark",
        ),
    ],
)
def test_a_sentence_reads_as_it_was_written(tmp_path, page):
    assert paragraphs(write_pdf(tmp_path / "a.pdf", page)) == [SENTENCE]


def test_a_column_under_an_abstract_has_its_own_margin(tmp_path):
    abstract = [SENTENCE + SENTENCE[:13], SENTENCE[13:]]
    path = write_pdf(tmp_path / "a.pdf", shown(abstract + LINES))
    assert paragraphs(path) == [SENTENCE * 2, SENTENCE]


def test_a_sentence_passes_footnotes_and_running_heads_to_the_next_page(tmp_path):
    head = shown(["物価の研究"], y=800)
    first = head + shown(LINES[:2], y=200) + shown(["注の文。"], y=100, size=8) + shown(["1"], y=40)
    second = head + shown([LINES[2] + "次の文。"]) + shown(["2"], y=40)
    sheets = read_container(write_pdf(tmp_path / "a.pdf", first, second))
    assert [each.source for each in sheets] == [SENTENCE + "\n注の文。\n", "次の文。\n"]


def test_large_type_is_a_heading(tmp_path):
    [sheet] = read_container(
        write_pdf(tmp_path / "a.pdf", shown(["概要"], y=730, size=14) + shown(LINES))
    )
    assert [each.kind for each in sheet.paragraphs] == [Kind.HEADING, Kind.BODY]


def test_wrapped_english_is_joined_with_a_space(tmp_path):
    path = write_pdf(tmp_path / "a.pdf", shown(["Title", "The weak yen raised the", "prices."]))
    assert paragraphs(path) == ["Title", "The weak yen raised the prices."]


def test_a_scan_is_named(tmp_path):
    write_pdf(tmp_path / "a.pdf", "")
    with pytest.raises(InputError, match="OCR"):
        paragraphs(tmp_path / "a.pdf")


@pytest.mark.parametrize("name", ["a.docx", "a.pdf"])
def test_a_damaged_file_is_named(tmp_path, name):
    (tmp_path / name).write_bytes(b"<half")
    (error,) = corpus_of(tmp_path).refresh().skipped
    assert str(error).startswith(f"cannot read {tmp_path / name}: ")
