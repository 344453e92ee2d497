"""How many sentences of a LaTeX source come out of its PDF as they were written.

python -m benchmarks.pdf_sentences FOLDER [READER...]

Every PDF under FOLDER counts that has a `.tex` or `.tex.gz` of its name beside it. The peers are
pdfminer.six, pypdf and Poppler's pdftotext.
"""

import gzip
import re
import subprocess
import sys
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

from kotobako.text.containers import read_container
from kotobako.text.markup import markup_named

_SENTENCE = re.compile("[^。．]+[。．]")
# TeX prints other signs differently from how they are typed.
_PLAIN = re.compile(r"(?:[^!-~]|[A-Za-z0-9])+")
_KANA = re.compile("[ぁ-ん]")
_SHORTEST = 20
_FEWEST = 10


def ours(path: Path) -> list[str]:
    return [each.text for sheet in read_container(path) for each in sheet.paragraphs]


def pdfminer(path: Path) -> list[str]:
    from pdfminer.high_level import extract_text
    from pdfminer.layout import LAParams

    layout = LAParams(detect_vertical=True, line_margin=1.0)
    return extract_text(path, laparams=layout).split("\n\n")


def pypdf(path: Path) -> list[str]:
    from pypdf import PdfReader

    return [page.extract_text() for page in PdfReader(path).pages]


def pdfium(path: Path) -> list[str]:
    from pypdfium2 import PdfDocument

    return [page.get_textpage().get_text_range() for page in PdfDocument(path)]


def pdftotext(path: Path) -> list[str]:
    return subprocess.check_output(["pdftotext", "-q", path, "-"], text=True).split("\n\n")


READERS = {each.__name__: each for each in (ours, pdfium, pdfminer, pypdf, pdftotext)}


def sentences(paragraphs: list[str]) -> set[str]:
    """Without spaces, which no reader can tell from typesetting."""
    texts = ("".join(text.split()) for text in paragraphs)
    return {sentence for text in texts for sentence in _SENTENCE.findall(text)}


def documents(folder: Path) -> Iterator[tuple[Path, set[str]]]:
    for path in sorted(folder.rglob("*.pdf")):
        for source in filter(Path.exists, map(path.with_suffix, (".tex", ".tex.gz"))):
            data = source.read_bytes()
            text = (gzip.decompress(data) if source.suffix == ".gz" else data).decode(
                errors="replace"
            )
            prose = [each.prose for each in markup_named("latex").read(text)]
            typed = "".join(text.split())
            written = {
                sentence
                for sentence in sentences(prose)
                if len(sentence) >= _SHORTEST and _KANA.search(sentence)
                if _PLAIN.fullmatch(sentence) and sentence in typed
            }
            if len(written) >= _FEWEST:
                yield path, written


def is_held_out(path: Path) -> bool:
    """By folder, since a package's manuals share their design."""
    return bool(zlib.crc32(path.parent.name.encode()) % 2)


def main(folder: Path, names: list[str]) -> None:
    chosen = [(path, written) for path, written in documents(folder) if is_held_out(path)]
    total = sum(len(written) for _, written in chosen)
    print(f"{len(chosen)} files, {total} sentences")
    for name in names or READERS:
        start = time.process_time()
        found = sum(len(written & sentences(READERS[name](path))) for path, written in chosen)
        print(f"{name:10} {found / total:6.1%} {time.process_time() - start:6.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
