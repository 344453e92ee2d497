"""What other people's parsers make of a document: all that an edit must leave as it is."""

import io
import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote

from docutils.core import publish_parts
from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

_CODE = ("code", "pre", "tt", "kbd", "script", "style")
_HEADING = re.compile(r"h[1-6]")
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin)


class Rendering(NamedTuple):
    html: str
    errors: int = 0


class Page(HTMLParser):
    """The tags, link targets, code and anchors of rendered HTML."""

    def __init__(self, html):
        super().__init__()
        self.structure, self.anchors, self.fragments = [], set(), set()
        self._code_depth, self._heading, self._slugs = 0, None, Counter()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.structure.append((tag, named.get("href"), named.get("src"), named.get("class")))
        self.anchors.update(filter(None, [named.get("id"), named.get("name")]))
        self.fragments.add(unquote(named.get("href") or "").partition("#")[2])
        self._code_depth += tag in _CODE or "literal" in (named.get("class") or "").split()
        if _HEADING.fullmatch(tag):
            self._heading = ""

    def handle_endtag(self, tag):
        self.structure.append(tag)
        self._code_depth -= bool(self._code_depth) and (tag in _CODE or tag == "span")
        if tag == "p":
            self._code_depth = 0
        if _HEADING.fullmatch(tag) and self._heading is not None:
            # GitHub's anchor.
            slug = re.sub(r"[^\w\- ]", "", self._heading.lower()).replace(" ", "-")
            self.anchors.add(f"{slug}-{self._slugs[slug]}" if self._slugs[slug] else slug)
            self._slugs[slug] += 1
            self._heading = None

    def handle_data(self, data):
        if self._code_depth:
            self.structure.append(data)
        if self._heading is not None:
            self._heading += data


def markdown(source):
    # Front matter is data, as is code.
    return Rendering(_MARKDOWN.render(re.sub(r"(?s)\A---(\n.*?\n)---\n", r"````\1````\n", source)))


def rst(source):
    log = io.StringIO()
    settings = {"warning_stream": log, "halt_level": 5, "file_insertion_enabled": False}
    settings |= {"doctitle_xform": False, "syntax_highlight": "none"}
    html = publish_parts(source, writer="html5", settings_overrides=settings)["body"]
    # A message quotes the text around an error.
    html = re.sub(r'(?s)<aside class="system-message".*?</aside>', "", html)
    return Rendering(html, log.getvalue().count("<string>:"))


def harms(before, after):
    """By file, for two sets of renderings. A link in any file keeps an anchor in use."""
    old, new = ({name: Page(each[name].html) for name in each} for each in (before, after))
    linked = set().union(*(page.fragments for page in old.values())) - {""}
    found = {
        name: [
            harm
            for harm, is_done in {
                "new error": after[name].errors > before[name].errors,
                "markup, target or code": old[name].structure != new[name].structure,
                "anchor in use": (old[name].anchors - new[name].anchors) & linked,
            }.items()
            if is_done
        ]
        for name in old
    }
    return {name: each for name, each in found.items() if each}
