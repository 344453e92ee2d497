"""Japanese for each English template, in a module for each subject."""

from importlib import import_module
from pathlib import Path

JAPANESE: dict[str, str] = {
    english: japanese
    for subject in sorted(Path(__file__).parent.glob("[a-z]*.py"))
    for english, japanese in import_module(f"{__name__}.{subject.stem}").TEMPLATES.items()
}
