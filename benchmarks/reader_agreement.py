"""Whether the Re:VIEW and Typst readers find the prose that those tools print.

python -m benchmarks.reader_agreement FOLDER… [--review REVIEW_COMPILE] [--show]

Each file is compiled to HTML. Both sides are cut into runs of Japanese letters, and the runs into
overlapping triples. Typst files need the `typst` package, and are skipped if they import a package.
"""

import argparse
import re
import subprocess
from collections import Counter
from collections.abc import Iterable
from html.parser import HTMLParser
from pathlib import Path

from kotobako.text.files import read_text
from kotobako.text.markup import markup_for
from kotobako.text.scripts import JAPANESE

NOT_PROSE = ("pre", "code", "tt", "kbd", "rt", "rp", "head", "script")
INLINE = ("a", "b", "i", "u", "em", "strong", "span", "ruby", "sup", "sub", "del", "ins", "mark")


class Printed(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.text, self._hidden = "", 0
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden += tag in NOT_PROSE
        self.text += "|" * (tag not in (*INLINE, "rt", "rp"))

    def handle_endtag(self, tag: str) -> None:
        self._hidden -= tag in NOT_PROSE
        self.text += "|" * (tag not in (*INLINE, "rt", "rp"))

    def handle_data(self, data: str) -> None:
        self.text += "" if self._hidden else data


def triples(texts: Iterable[str]) -> Counter[str]:
    runs = (run for text in texts for run in re.findall(f"[{JAPANESE}]+", "".join(text.split())))
    return Counter(run[at : at + 3] for run in runs for at in range(len(run) - 2))


def compiled(path: Path, review: str) -> str | None:
    if path.suffix == ".re":
        command = ["ruby", review, "--target=html", path.name]
        done = subprocess.run(command, cwd=path.parent, capture_output=True, encoding="utf-8")
        return None if done.returncode else done.stdout
    import typst

    if any('"@preview/' in read_text(each) for each in path.parent.rglob("*.typ")):
        return None
    try:
        return typst.compile(str(path), format="html").decode()
    except typst.TypstError:
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--review", default="review-compile")
    parser.add_argument("--show", action="store_true", help="print what only one side has")
    arguments = parser.parse_args()
    for suffix in (".re", ".typ"):
        total: Counter[str] = Counter()
        for path in sorted(p for folder in arguments.folders for p in folder.rglob(f"*{suffix}")):
            markup = markup_for(path)
            assert markup
            ours = triples(paragraph.prose for paragraph in markup.read(read_text(path)))
            if not ours:
                continue
            if (html := compiled(path, arguments.review)) is None:
                total["not compiled"] += 1
                continue
            theirs = triples([Printed(html).text])
            total.update(files=1, ours=ours.total(), theirs=theirs.total())
            total["both"] += (ours & theirs).total()
            if arguments.show:
                print(path, "\n  ours:", *(ours - theirs), "\n  theirs:", *(theirs - ours))
        if total["files"]:
            print(
                f"{suffix}: {total['files']} files ({total['not compiled']} not compiled), "
                f"{total['both'] / total['ours']:.1%} of our prose is printed, "
                f"{total['both'] / total['theirs']:.1%} of the printed prose is ours"
            )


if __name__ == "__main__":
    main()
