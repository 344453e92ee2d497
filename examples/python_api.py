"""Abbreviations, similar sentences and findings through the Python API."""

from pathlib import Path

from kotobako.workspace import Workspace

ROOT = Path(__file__).absolute().parent / "workspace"


def main() -> None:
    workspace = Workspace(ROOT)
    workspace.documents.load()

    for meaning in workspace.abbreviate("厚生労働省", top=1) + workspace.expand("地連会", top=1):
        print(f"{meaning.text} ({meaning.source})")

    for sentence in workspace.find_similar("影響を与える", top=3):
        place = sentence.places[0]
        print(f"{sentence.score:.2f} {sentence.text} ({place.path.name}:{place.line + 1})")

    for finding in workspace.check(ROOT / "docs" / "report.md"):
        print(f"report.md:{finding.location.line} {finding.term} ({finding.rule})")


if __name__ == "__main__":
    main()
