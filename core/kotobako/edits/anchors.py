"""The headings and labels that links refer to, from any file of the project."""

import re
from collections.abc import Iterator
from itertools import chain
from string import digits
from typing import NamedTuple
from unicodedata import normalize
from weakref import WeakKeyDictionary

from kotobako.analysis.file import FileAnalysis
from kotobako.analysis.project import Project
from kotobako.lazy import lazy_pattern

# The fragment of an address, in any markup. Docsify writes it as a query.
_FRAGMENT = lazy_pattern(r"""(?:\#(?:(?<=[^\s#&]\#)|(?<=\]:\ \#))|\?id=)([^\s"'<>\[\]{}#]+)""")
_IGNORED = lazy_pattern(r"[\W_]+")
# The second heading of one name gets "-1" or "_2". Sphinx and GitHub may put a prefix.
_AFFIXES = lazy_pattern(r"^user-content-|^[^:]*:|[-_]\d+$")


class Name(NamedTuple):
    """A heading or a label, to which a link may refer."""

    printed: str
    hidden: str = ""
    """Source on its line that is no part of its text, such as a footnote's mark."""


def is_linked(name: Name, analysis: FileAnalysis, project: Project) -> bool:
    """A link counts wherever it points, since generators include, move and rename files."""
    key, known = _key(name.printed), project.cache.of(_keys_by_file)()
    # Generators differ in what they keep of hidden source: nothing, its letters, or a number.
    hidden = _IGNORED.sub("", normalize("NFKC", name.hidden).casefold())
    extras = set(hidden + digits) if hidden else set()
    for each in chain([analysis], project.files.values()):
        if each not in known:
            known[each] = frozenset(map(_key, _linked_names(each)))
        if key and key in known[each]:
            return True
        if key and extras and any(_is_padded(linked, key, extras) for linked in known[each]):
            return True
    return False


def _is_padded(linked: str, key: str, extras: set[str]) -> bool:
    """Whether `linked` is `key` with only characters of `extras` put in."""
    matched = 0
    for character in linked:
        if key.startswith(character, matched):
            matched += 1
        elif character not in extras:
            return False
    return matched == len(key)


def _keys_by_file() -> WeakKeyDictionary[FileAnalysis, frozenset[str]]:
    return WeakKeyDictionary()


def _key(name: str) -> str:
    """What the anchors of all generators have in common. Pandoc drops a leading number."""
    return _IGNORED.sub("", normalize("NFKC", name).casefold()).lstrip(digits)


def _linked_names(analysis: FileAnalysis) -> Iterator[str]:
    from html import unescape
    from urllib.parse import unquote

    editing = analysis.versions.markup.editing
    # A fragment may hold parentheses, and a Markdown link ends with one. AsciiDoc's has a comma.
    names = [
        match[1][: end.start()]
        for _, match in analysis.lines.matches(_FRAGMENT)
        for end in re.finditer(r"[),|、。」）]|$", match[1][:500])
    ]
    if editing and editing.links:
        names += [match[match.lastindex or 0] for _, match in analysis.lines.matches(editing.links)]
    for name in map(unescape, map(unquote, names)):
        yield from (name, _AFFIXES.sub("", name))
