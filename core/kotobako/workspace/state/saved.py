"""One document on disk: its bytes, and the analysis or the summary of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.versions import VersionCache
from kotobako.errors import InputError
from kotobako.text.lines import Lines
from kotobako.text.markup import PLAIN, Markup, markup_for
from kotobako.text.stamps import Stamp
from kotobako.workspace.state.manuscripts import source_text


@dataclass(slots=True)
class Saved:
    """A file as it was last read."""

    path: Path
    stamp: Stamp | None
    data: bytes
    result: FileAnalysis | InputError | None = None
    key: bytes = b""
    summary: bytes | memoryview | None = None
    is_first_version: bool = True
    """False after an edit, whose passages start elsewhere than a new reading's would."""

    def restore(self, summary: bytes | memoryview) -> FileAnalysis:
        from kotobako.analysis.summaries import RestoredFile

        read = partial(source_text, self.path, self.data)
        self.summary = summary
        self.result = RestoredFile(self.path, markup_of(self.path), summary, read)
        return self.result

    def analyse(self, versions: VersionCache, keeps_words: Callable[[], bool]) -> None:
        try:
            analysis = FileAnalysis(self.path, Lines(source_text(self.path, self.data)), versions)
            analysis.prepare(keeps_words=keeps_words)
            self.result = analysis.refusal or analysis
        except InputError as error:
            self.result = error

    def summarised(self) -> bytes | memoryview | None:
        from kotobako.analysis.summaries import summarise

        if not self.summary and self.is_first_version and isinstance(self.result, FileAnalysis):
            self.summary = summarise(self.result)
        return self.summary


def markup_of(path: Path, language_id: str = "") -> Markup:
    return markup_for(path, language_id) or PLAIN
