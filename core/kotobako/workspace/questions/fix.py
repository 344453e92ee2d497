"""Applying the glossary's certain replacements to a file."""

from dataclasses import dataclass
from pathlib import Path

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.project import Project
from kotobako.errors import InputError
from kotobako.rules import glossary
from kotobako.rules.run import check
from kotobako.text.files import TextFile, replace_bytes
from kotobako.text.lines import Lines
from kotobako.text.spans import Span
from kotobako.workspace.state.settings import Settings

# One rule's result may break another; real glossaries settle in two or three rounds.
_MAX_ROUNDS = 8


@dataclass(frozen=True, slots=True)
class FixedFile:
    path: Path
    old: str
    new: str
    count: int
    """How many replacements were made."""


def fix(analysis: FileAnalysis, project: Project, settings: Settings, *, write: bool = True) -> int:
    return fixed(analysis, project, settings, write=write).count


def fixed(
    analysis: FileAnalysis, project: Project, settings: Settings, *, write: bool
) -> FixedFile:
    """Fix until nothing is left to fix, and write at most once."""
    if settings.problems:
        # The mistake may be in what `exclude` or `ignore` was meant to protect.
        raise InputError("nothing was fixed: mend the settings first")
    original = file = TextFile.read(analysis.path)
    made = 0
    for _ in range(_MAX_ROUNDS):
        analysis = FileAnalysis(analysis.path, Lines(file.text), analysis.versions)
        edits = _certain_edits(analysis, project)
        if not edits:
            if made and write:
                replace_bytes(file.path, original.data, file.data)
            return FixedFile(file.path, original.text, file.text, made)
        replaced = edits[0][0].of(file.text)
        file = file.edited(edits)
        made += len(edits)
    raise InputError(
        "{path} was left as it is: the glossary's rules never settle on {text}",
        path=file.path,
        text=replaced,
    )


def _certain_edits(analysis: FileAnalysis, project: Project) -> list[tuple[Span, str]]:
    findings = check(analysis, project)
    settling = {
        paragraph.offsets.to_source(each.span).shifted(start)
        for start, facts in analysis.passages
        for paragraph, _ in facts.paragraphs
        for each in project.glossary.fixes(paragraph.prose)
    }
    return [
        (finding.location.span, finding.fixes[0])
        for finding in findings
        if finding.fixes
        if finding.is_decided
        or (finding.rule == glossary.NAME and finding.location.span in settling)
    ]
