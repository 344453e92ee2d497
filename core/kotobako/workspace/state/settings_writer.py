"""Adding a term to the `ignore` setting."""

from pathlib import Path

from kotobako.errors import InputError
from kotobako.text.differences import changed_span
from kotobako.text.files import TextFile, replace_bytes
from kotobako.workspace.state.territory import Territory, outside_root


def add_ignored_term(path: Path, term: str, territory: Territory) -> None:
    """Comments, line ends and the encoding stay as they are."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    if not territory.may_read(path):
        raise outside_root(path)
    file = TextFile.read(path) if path.exists() else TextFile(path, b"", "utf_8", "")
    try:
        settings = tomlkit.parse(file.text)
    except TOMLKitError as error:
        raise InputError("{path} was left as it is: {cause}", path=path, cause=error) from error

    key = next((key for key in settings if key.lower() == "ignore"), None)
    if key is None:
        settings["ignore"] = [term]
    elif not isinstance(terms := settings[key], list):
        settings[key] = [terms, term]
    elif term not in terms:
        terms.append(term)

    text = tomlkit.dumps(settings)
    span = changed_span(file.text, text)
    addition = text[span.start : span.end + len(text) - len(file.text)]
    if "\r\n" in file.text:
        addition = addition.replace("\r\n", "\n").replace("\n", "\r\n")
    replace_bytes(path, file.data, file.edited([(span, addition)]).data)
