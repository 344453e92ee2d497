"""Keeping up with a workspace's settings, glossaries, files and unsaved edits."""

import os
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.versions import VersionCache
from kotobako.errors import InputError
from kotobako.text.folding import fold
from kotobako.text.lines import Lines
from kotobako.text.markup import PLAIN, Markup, markup_for
from kotobako.workspace.state.configuration import Configuration
from kotobako.workspace.state.discovery import find_files
from kotobako.workspace.state.disk import Disk, read_document
from kotobako.workspace.state.settings import Options, load_settings
from kotobako.workspace.state.snapshot import Snapshot
from kotobako.workspace.state.territory import Territory, absolute


class Store:
    """The one writer. Readers take `snapshot`, and never wait for it."""

    def __init__(self, root: Path | None, editor: Options, flags: Options) -> None:
        self.root = root and absolute(root)
        self.editor_options = editor
        self._flags = flags
        self._named: dict[Path, None] = {}
        self._caches = WeakValueDictionary[tuple[Path, Markup], VersionCache]()
        self._disk = Disk(self._analyse_saved)
        self._loading = threading.RLock()
        self._publishing = threading.Lock()
        self.snapshot = Snapshot(Configuration(load_settings(self.root, editor, flags)))

    def load(self, stop: threading.Event | None = None) -> bool:
        """Catch up with the disk, and say whether anything changed."""
        with self._loading:
            changed = self.reconfigure()
            skipped: list[InputError] = []
            paths = [*self._list_root(skipped), *self._named]
            self._disk.keep_only(paths)
            return self._read(paths, {}, skipped, stop) or changed

    def load_about(self, terms: Sequence[str]) -> None:
        """Read only the documents that can say something of some terms: a fraction of `load`."""
        wanted = [set("".join(fold(term).split())) for term in terms]

        def may_tell(path: Path) -> bool:
            try:
                text = fold(read_document(path))
            except InputError:
                return False
            return any(all(map(text.__contains__, characters)) for characters in wanted)

        with self._loading:
            self._read(list(filter(may_tell, self._list_root([]))), self.snapshot.saved, [])

    def add(self, sources: Sequence[Path]) -> list[Path]:
        """Read files and folders that the user names, wherever they are. Returns the files."""
        with self._loading:
            sources = [absolute(source) for source in sources]
            territory = self.snapshot.settings.territory
            territory = replace(territory, granted=(*territory.granted, *sources))
            skipped = list(self.snapshot.skipped)
            found = find_files(territory, sources, markup_for, skipped.append)
            paths = self._without_corpus(found, territory, spared=sources)
            paths = [path for path in map(self.identify, paths) if self.snapshot.is_checked(path)]
            earlier, self._named = self._named, self._named | dict.fromkeys(paths)
            for path in set(map(self.identify, sources)).intersection(paths):
                if isinstance(error := self._disk.read(path), InputError):
                    self._named = earlier
                    raise error
            self._read(paths, self.snapshot.saved, skipped)
            return [path for path in paths if path in self.snapshot.saved]

    def reconfigure(self) -> bool:
        with self._loading:
            settings = load_settings(self.root, self.editor_options, self._flags)
            if self.snapshot.configuration.is_current(settings):
                return False
            self._publish(configuration=Configuration(settings))
            return True

    def open(self, path: Path, lines: Lines, language_id: str = "") -> None:
        """Take the editor's text of a document, in place of the file's."""
        previous = self.snapshot.opened.get(path)
        versions = previous.versions if previous else self._versions(path, language_id)
        self._publish(opened={**self.snapshot.opened, path: FileAnalysis(path, lines, versions)})

    def close(self, path: Path) -> None:
        self._publish(opened={p: each for p, each in self.snapshot.opened.items() if p != path})

    def identify(self, path: Path) -> Path:
        """The one name of a file that links make reachable by several."""
        if self.root and path.is_absolute():
            real, real_root = Path(os.path.realpath(path)), os.path.realpath(self.root)
            if real.is_relative_to(real_root):
                return self.root / real.relative_to(real_root)
        return path

    def _versions(self, path: Path, language_id: str = "") -> VersionCache:
        markup = markup_for(path, language_id) or PLAIN
        return self._caches.setdefault((path, markup), VersionCache(markup))

    def _analyse_saved(self, path: Path, lines: Lines) -> FileAnalysis:
        analysis = FileAnalysis(path, lines, self._versions(path))
        # A file that is named or open is about to be checked. Others only lend their terms.
        analysis.prepare(keeps_words=lambda: path in self._named or path in self.snapshot.opened)
        return analysis

    def _list_root(self, skipped: list[InputError]) -> list[Path]:
        if not (self.root and self.root.is_dir()):
            return []
        territory = self.snapshot.settings.territory
        found = find_files(territory, [self.root], markup_for, skipped.append)
        glossaries = set(self.snapshot.configuration.glossary.files)
        return [path for path in self._without_corpus(found, territory) if path not in glossaries]

    def _without_corpus(
        self, paths: list[Path], territory: Territory, spared: Sequence[Path] = ()
    ) -> list[Path]:
        """A reference corpus is other people's writing, and has no vote on our spelling."""
        references: set[Path] = set()
        for source in self.snapshot.settings.corpus:
            is_inside = self.root and source.is_relative_to(self.root)
            if is_inside and not any(each.is_relative_to(source) for each in spared):
                with suppress(InputError):
                    references.update(find_files(territory, [source], markup_for))
        # Where all is corpus, the corpus is the user's own work.
        return [path for path in paths if path not in references] or paths

    def _read(
        self,
        paths: Sequence[Path],
        kept: Mapping[Path, FileAnalysis],
        skipped: list[InputError],
        stop: threading.Event | None = None,
    ) -> bool:
        saved = dict(kept)
        for path in paths:
            if stop and stop.is_set():
                return False
            read = self._disk.read(path)
            if isinstance(read, InputError):
                skipped.append(read)
            else:
                saved[path] = read
        reasons = tuple(dict.fromkeys(skipped))
        if saved == self.snapshot.saved and reasons == self.snapshot.skipped:
            return False
        self._publish(saved=saved, skipped=reasons)
        return True

    def _publish(self, **changes: Any) -> None:
        with self._publishing:
            self.snapshot = replace(self.snapshot, **changes)
