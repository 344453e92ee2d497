import pytest

from kotobako.errors import InputError
from kotobako.text.containers import read_container
from tests.similarity.searching import corpus_of

pytest.importorskip("docx")
pdf = pytest.importorskip("kotobako.text.containers.pdf")


def paragraphs(path):
    return [paragraph.text for sheet in read_container(path) for paragraph in sheet.paragraphs]


def write_pdf(path, *pages):
    """Pages of lines, in a Japanese font that viewers supply."""
    font = (
        "<</Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Subtype"
        "/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>>>]>>"
    )
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for lines in pages:
        shown = " ".join(f"<{line.encode('utf-16-be').hex()}> Tj T*" for line in lines)
        content = f"BT /F 10 Tf 14 TL 50 700 Td {shown} ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F {font}>>>>/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(content)}>>stream\n{content}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    path.write_bytes(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode())


def test_a_pdf_sentence_is_joined_and_leads_to_its_page(tmp_path):
    write_pdf(
        tmp_path / "a.PDF", ["表紙"], ["見出し", "円安は今年の物価に大きな影", "響を与えた。"]
    )
    best = corpus_of(tmp_path).find_similar("影響を与える")[0]
    assert (best.text, best.places[0].page) == ("円安は今年の物価に大きな影響を与えた。", 2)


def test_wrapped_english_is_joined_with_a_space():
    assert (
        pdf.unwrap("Title\r\nThe weak yen raised the\r\nprices.")
        == "Title\nThe weak yen raised the prices.\n"
    )


def test_a_scan_is_named(tmp_path):
    write_pdf(tmp_path / "a.pdf", [])
    with pytest.raises(InputError, match="OCR"):
        paragraphs(tmp_path / "a.pdf")


@pytest.mark.parametrize("name", ["a.docx", "a.pdf"])
def test_a_damaged_file_is_named(tmp_path, name):
    (tmp_path / name).write_bytes(b"<half")
    (error,) = corpus_of(tmp_path).refresh().skipped
    assert str(error).startswith(f"cannot read {tmp_path / name}: ")
