"""What a workspace gives to search: its corpus, its unsaved text and a selection's prose."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kotobako.analysis.file import FileAnalysis
from kotobako.text.containers import is_container
from kotobako.text.document import Document
from kotobako.text.markup import markup_for
from kotobako.text.spans import Span
from kotobako.workspace.questions.synonyms import defined_pairs, synonyms_of
from kotobako.workspace.state.snapshot import Snapshot

if TYPE_CHECKING:
    from kotobako.similarity.searcher import Searcher


def is_corpus_file(path: Path) -> bool:
    return is_container(path) or markup_for(path) is not None


def new_searcher(
    sources: Sequence[Path], list_files: Callable[[], Sequence[Path]], vectors: Path | None
) -> "Searcher":
    # numpy loads here, so only once there is something to search.
    from kotobako.similarity.searcher import Searcher

    return Searcher(sources, list_files, vectors, defined_pairs, synonyms_of)


def unsaved_documents(snapshot: Snapshot) -> dict[Path, Document]:
    return {
        path: analysis.document
        for path, analysis in snapshot.opened.items()
        if path not in snapshot.saved or snapshot.saved[path].lines.change_to(analysis.lines)
        if not analysis.refusal
    }


def selected_prose(analysis: FileAnalysis, selection: Span) -> str:
    """A selection without its markup."""
    pieces = [
        span.of(paragraph.text)
        for start, facts in analysis.passages_in(selection)
        for paragraph in facts.passage.paragraphs
        if (span := paragraph.offsets.within(selection.shifted(-start)))
    ]
    return "\n".join(pieces).strip() or analysis.lines.slice(*selection).strip()
