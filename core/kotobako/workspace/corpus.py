"""What a workspace gives to search: its corpus, its unsaved text and a selection's prose."""

from functools import partial
from pathlib import Path

from kotobako.terminology.analysis import Analysis
from kotobako.text.document import Document
from kotobako.text.spans import Span
from kotobako.workspace.discovery import find_files
from kotobako.workspace.search import CorpusSearch, is_corpus_file
from kotobako.workspace.settings import Settings
from kotobako.workspace.snapshot import Snapshot


class Corpora:
    """Keeps one corpus open for as long as the settings name it."""

    def __init__(self) -> None:
        self._open: tuple[object, CorpusSearch] | None = None

    def current(self, settings: Settings) -> CorpusSearch:
        key = (settings.corpus, settings.territory, settings.vectors)
        if self._open is None or self._open[0] != key:
            territory = settings.territory
            sources = settings.corpus or ((territory.root,) if territory.root else ())
            list_files = partial(find_files, territory, sources, is_corpus_file)
            self._open = key, CorpusSearch(sources, list_files, settings.vectors)
        return self._open[1]


def unsaved_documents(snapshot: Snapshot) -> dict[Path, Document]:
    return {
        path: analysis.document
        for path, analysis in snapshot.opened.items()
        if path not in snapshot.saved or snapshot.saved[path].lines.change_to(analysis.lines)
        if not analysis.refusal
    }


def selected_prose(analysis: Analysis, selection: Span) -> str:
    """A selection without its markup."""
    pieces = [
        span.of(paragraph.text)
        for start, facts in analysis.passages_in(selection)
        for paragraph in facts.passage.paragraphs
        if (span := paragraph.offsets.within(selection.shifted(-start)))
    ]
    return "\n".join(pieces).strip() or analysis.lines.slice(*selection).strip()
