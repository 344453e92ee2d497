"""A workspace at one moment. It never changes, so any thread may read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kotobako.errors import InputError
from kotobako.lazy import lazy
from kotobako.terminology.analysis import Analysis
from kotobako.terminology.findings import Finding
from kotobako.terminology.project import Project
from kotobako.terminology.usage import Tally
from kotobako.workspace.check import check
from kotobako.workspace.configuration import Configuration
from kotobako.workspace.settings import Settings


@dataclass(frozen=True, eq=False)
class Snapshot:
    configuration: Configuration
    tally: Tally = field(default_factory=Tally)
    saved: Mapping[Path, Analysis] = field(default_factory=dict)
    opened: Mapping[Path, Analysis] = field(default_factory=dict)
    skipped: tuple[InputError, ...] = ()
    """Files that could not be read, each with its cause."""
    _findings: dict[Path, list[Finding]] = field(default_factory=dict, init=False)

    @property
    def settings(self) -> Settings:
        return self.configuration.settings

    @lazy
    def project(self) -> Project:
        members = {path: each for path, each in self.opened.items() if self.is_checked(path)}
        glossary, guesser = self.configuration.glossary, self.configuration.guesser
        return Project({**self.saved, **members}, glossary, guesser, self.tally)

    def document(self, path: Path) -> Analysis:
        if analysis := self.opened.get(path) or self.saved.get(path):
            return analysis
        raise InputError("{path} is not a document of this workspace", path=path)

    def findings(self, path: Path) -> list[Finding]:
        """Found once, for the diagnostics and for the quick fixes that follow them."""
        analysis = self.document(path)
        if path not in self._findings and self.is_checked(path):
            self._findings[path] = check(analysis, self.project, self.settings)
        return list(self._findings.get(path, ()))

    def is_checked(self, path: Path) -> bool:
        """A glossary is full of forbidden forms, and is no prose of the project's."""
        is_glossary = path in self.configuration.glossary.files
        return not (is_glossary or self.settings.territory.exclusions.cover(str(path)))
