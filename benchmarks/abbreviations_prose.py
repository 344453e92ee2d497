"""How often guessing speaks up on real documents: python -m benchmarks.abbreviations_prose DATA"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from kotobako.abbreviations.fitting import plausible_pairs
from kotobako.abbreviations.lexicon import shipped_lexicon
from kotobako.workspace import Relation, Workspace
from kotobako.workspace.questions.guesses import Guesses
from kotobako.workspace.questions.offers import offered


def workspaces(data: Path) -> Iterator[Workspace]:
    for folder in sorted((data / "documents").iterdir()):
        workspace = Workspace(folder, flags={"exclude": ["SOURCE.txt"]})
        workspace.documents.load()
        yield workspace


def main() -> None:
    lexicon, counts, strong = shipped_lexicon(), Counter(), set()
    for workspace in workspaces(Path(sys.argv[1])):
        project = workspace.documents.snapshot.project
        guesses = Guesses(project, None)
        counts.update(files=len(project.files), terms=len(project.counts.terms))
        for term in project.counts.terms:
            if not (lexicon.abbreviations(term) or lexicon.long_forms(term)):
                counts.update(each.relation for each in offered(term, guesses, always=False)[:1])
        strong.update(
            "/".join(pair)
            for analysis in project.files.values()
            for group in analysis.counts.by_initial.values()
            for pair in plausible_pairs(group)
            if not pair[0].isascii() and project.guesser.is_strong_pair(*pair)
        )
    files, terms = counts["files"], counts["terms"]
    print(f"""\
| on {files} files, with {terms:,} terms distinct in their workspaces | result |
|---|---|
| terms that hover would guess an abbreviation for | {counts[Relation.ABBREVIATION] / terms:.1%} |
| terms that hover would guess a long form for | {counts[Relation.LONG_FORM] / terms:.1%} |
| unknown Japanese pairs in one file that count as strongly predicted | {len(strong)} |
""")
    print(*sorted(strong))


if __name__ == "__main__":
    main()
