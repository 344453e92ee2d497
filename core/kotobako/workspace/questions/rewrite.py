"""Edits across files, for an editor to apply."""

from kotobako.analysis.file import FileAnalysis, Location
from kotobako.edits.gate import Edit, can_become
from kotobako.errors import InputError
from kotobako.rules import inconsistent_spelling
from kotobako.rules.findings import Finding
from kotobako.rules.run import check
from kotobako.text.files import TextFile
from kotobako.text.folding import fold
from kotobako.workspace.questions.navigate import Target, references
from kotobako.workspace.state.snapshot import Snapshot


def replace_everywhere(finding: Finding, snapshot: Snapshot) -> list[Edit]:
    """The same fix for each finding like this one, in every file that is safe to edit."""
    if len(finding.fixes) != 1:
        return []
    is_spelling = finding.rule == inconsistent_spelling.NAME
    may_hold = inconsistent_spelling.has_form if is_spelling else FileAnalysis.contains
    term, edits = fold(finding.term), []
    for analysis in snapshot.project.files.values():
        if may_hold(analysis, term):
            found = [
                Edit(each.location, each.fixes[0])
                for each in check(analysis, snapshot.project, [finding.rule])
                if each.term == finding.term and len(each.fixes) == 1
                # An inflected word has a replacement of its own, towards the same spelling.
                if is_spelling or each.fixes == finding.fixes
            ]
            if found and _editor_sees_the_same(found[0].location, snapshot):
                edits += found
    return edits


def rename(target: Target, name: str, snapshot: Snapshot) -> list[Edit]:
    name = name.strip()
    if not name or not name.isprintable():
        raise InputError("an abbreviation must be one line of text")
    uses = references(target, snapshot.project, with_definitions=True)
    for use in {use.path: use for use in uses}.values():
        if not _editor_sees_the_same(use, snapshot):
            raise InputError(
                "open {path} first: it is not saved in Unicode, or has just changed", path=use.path
            )
    for use in uses:
        analysis = snapshot.analysis(use.path)
        if fold(name) != fold(use.text) and analysis.meaning_at(fold(name), use.span.start):
            raise InputError("{path} already defines {name}", path=use.path, name=name)
        if not can_become(use, name):
            raise InputError(
                "{path}:{line}: renaming here would change the markup",
                path=use.path,
                line=use.line,
            )
    return [Edit(use, name) for use in uses]


def _editor_sees_the_same(location: Location, snapshot: Snapshot) -> bool:
    """An editor that opens Shift_JIS as UTF-8 to apply our edit would ruin the file."""
    if location.path in snapshot.opened:
        return True
    try:
        file = TextFile.read(location.path)
    except InputError:
        return False
    return file.encoding.startswith("utf") and file.text == location.lines.text
