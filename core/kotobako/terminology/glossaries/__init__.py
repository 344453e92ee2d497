"""The glossaries that teams already have: prh YAML, CSV, TSV, Excel, Markdown tables and TBX."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kotobako.errors import InputError
from kotobako.terminology.glossaries.entries import Entries, Gloss, Relation, check_size
from kotobako.terminology.glossaries.glossary import Glossary
from kotobako.terminology.glossaries.violations import Violation

__all__ = ["Gloss", "Glossary", "Relation", "Violation", "load_glossaries"]


def load_glossaries(paths: Sequence[Path], may_read: Callable[[Path], bool]) -> Glossary:
    """All that can be used of these files. What cannot is named in `Glossary.problems`.

    `may_read` is asked about each file that a prh dictionary imports, with links resolved.
    """
    entries = Entries()
    for path in dict.fromkeys(paths):
        own = Entries(files=[path])
        try:
            check_size(path)
            _read(path, may_read, own)
        except InputError as error:
            own.problems.append(error)
        if not (own.problems or own.patterns or own.bans or own.meanings or own.preferred):
            own.problems.append(InputError("{path} holds no rule or term to use", path=path))
        entries.absorb(own)
    return Glossary(entries)


def _read(path: Path, may_read: Callable[[Path], bool], entries: Entries) -> None:
    # Each reader is imported on demand: YAML and `regex` would slow every start.
    match path.suffix.lower():
        case ".yml" | ".yaml":
            from kotobako.terminology.glossaries import prh

            prh.read(path, may_read, entries)
        case ".csv" | ".tsv" | ".txt" | ".utf8" | ".tab" | ".xlsx" | ".xlsm":
            from kotobako.terminology.glossaries import tables

            tables.read(path, entries)
        case ".md" | ".markdown":
            from kotobako.terminology.glossaries import markdown

            markdown.read(path, entries)
        case ".tbx" | ".xml":
            from kotobako.terminology.glossaries import tbx

            tbx.read(path, entries)
        case _:
            raise InputError(
                "{path} is not a glossary: save it as .yml, .csv, .tsv, .txt, .xlsx, .md or .tbx",
                path=path,
            )
