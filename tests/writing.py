"""Small workspaces in one line. `‸` marks the cursor."""

from pathlib import Path

from kotobako.text.lines import Lines
from kotobako.workspace import Workspace

CURSOR = "‸"
DEFINITION = "地域連携推進会議（以下「地連会」という。）を置く。"


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def loaded(root, files, **options):
    write(root, files)
    workspace = Workspace(root, **options)
    workspace.documents.load()
    return workspace


def opened(text, *others, name="a.md", **flags):
    """A workspace with `text` open beside the others, its path, and the cursor's offset."""
    workspace, path = Workspace(flags=flags), Path(name)
    for number, other in enumerate(others):
        workspace.documents.open(Path(f"other{number}.md"), Lines(other))
    workspace.documents.open(path, Lines(text.replace(CURSOR, "")))
    return workspace, path, text.find(CURSOR)


def note(text, *others, **options):
    workspace, path, offset = opened(text, *others, **options)
    return workspace.explain(path, offset)


def meanings(text, *others, **options):
    found = note(text, *others, **options)
    return [meaning.text for meaning in found.meanings] if found else []


def findings(rule, text, *others, **options):
    workspace, path, _ = opened(text, *others, **options)
    return [finding for finding in workspace.check(path) if rule in (None, finding.rule)]


def marked(rule, text, *others, **options):
    """The text with each of the rule's findings in ⟦brackets⟧."""
    for finding in reversed(findings(rule, text, *others, **options)):
        start, end = finding.location.span
        text = f"{text[:start]}⟦{text[start:end]}⟧{text[end:]}"
    return text


def assert_flags(rule, expected, *others, **options):
    assert marked(rule, expected.replace("⟦", "").replace("⟧", ""), *others, **options) == expected
