"""The headings and labels that links refer to, from any file of the project."""

from collections.abc import Iterator
from functools import lru_cache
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
# A fragment may hold parentheses, and a Markdown link ends with one. AsciiDoc's has a comma.
_FRAGMENT_END = lazy_pattern(r"[),|、。」）]|$")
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
    if not (key := _key(name.printed)):
        return False
    if key in (own := _linked_from(analysis, project)):
        return True
    others = project.cache.of(_linked_from_any, 1)(project)
    if key in others:
        return True
    # Generators differ in what they keep of hidden source: nothing, its letters, or a number.
    if not (hidden := _IGNORED.sub("", normalize("NFKC", name.hidden).casefold())):
        return False
    first, last, extras = key[0], key[-1], set(hidden + digits)
    near = [linked for linked in chain(own, others) if first in linked and last in linked]
    return any(_is_padded(linked, key, extras) for linked in near)


def _linked_from_any(project: Project) -> set[str]:
    return set[str]().union(*(_linked_from(each, project) for each in project.files.values()))


def _linked_from(analysis: FileAnalysis, project: Project) -> frozenset[str]:
    known = project.cache.of(_keys_by_file)()
    if analysis not in known:
        known[analysis] = frozenset(chain.from_iterable(map(_keys_of_link, _links_in(analysis))))
    return known[analysis]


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


@lru_cache(maxsize=1 << 12)
def _key(name: str) -> str:
    """What the anchors of all generators have in common. Pandoc drops a leading number."""
    return _IGNORED.sub("", normalize("NFKC", name).casefold()).lstrip(digits)


def _links_in(analysis: FileAnalysis) -> Iterator[str]:
    lines, editing = analysis.lines, analysis.versions.markup.editing
    for _, match in lines.matches(_FRAGMENT):
        yield from (match[1][: end.start()] for end in _FRAGMENT_END.finditer(match[1][:500]))
    if editing and editing.links:
        yield from (match[match.lastindex or 0] for _, match in lines.matches(editing.links))


@lru_cache(maxsize=1 << 14)
def _keys_of_link(written: str) -> tuple[str, str]:
    from html import unescape
    from urllib.parse import unquote

    name = unescape(unquote(written))
    return _key(name), _key(_AFFIXES.sub("", name))
