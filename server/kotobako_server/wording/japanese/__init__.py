"""Japanese for each English template, in a module for each subject."""

from kotobako_server.wording.japanese import (
    commands,
    definitions,
    editor,
    edits,
    files,
    formats,
    glossaries,
    hover,
    models,
    search,
    spellings,
)

JAPANESE = {
    english: japanese
    for subject in (
        commands,
        definitions,
        editor,
        edits,
        files,
        formats,
        glossaries,
        hover,
        models,
        search,
        spellings,
    )
    for english, japanese in subject.TEMPLATES.items()
}
