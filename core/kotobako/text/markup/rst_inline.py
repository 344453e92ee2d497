"""The inline markup of reStructuredText and Sphinx, which translations carry too."""

from kotobako.lazy import lazy_pattern
from kotobako.text.paragraphs import Hold

# Spaces are not required around markup: Japanese writers often leave them out.
RST_INLINE = r"""
      `` (?P<code_literal>.+?) ``
    | :(?:ref|doc|term|any|numref|download|ruby): ` (?P<literal_title>[^`<]*[^`<\s]) \s*<[^`]*+`
    | :(?:term|abbr|dfn|emphasis|strong|guilabel|menuselection|su[bp]|title(?:-reference)?|index):
        ` (?P<literal_role>[^`]++) `
    | (?P<key_role> :(?:ref|numref|eq|(?:foot)?cite(?::[a-z]+)?): ` [^`]++ ` )
    | :[A-Za-z][\w:+.-]{0,40}(?<=:) ` [~!]? (?P<code_role>[^`<]*+) [^`]*+ `
    | ` (?P<literal_link>[^`<]*+) (?:<[^`]*+)? `__?
    | ` (?P<code_interpreted>[^`\s][^`]*+) `
    | \*\* (?P<strong>[^*\s][^*]*+) \*\*
    | (?<![A-Za-z0-9*]) \* (?P<emphasis>[^*\s][^*]*+) (?<!\s) \*
    | (?P<code_substitution> \|[^|\s][^|]{0,60}+(?<!\s)\| ) _{0,2}
    | \ ? \[ (?:\d+|\*|\#[\w-]*|[A-Za-z][\w.-]*) \]_
    | \\ (?:\ |$|(?P<literal_escaped>.))
    | \ ::$ | (?<=:):$
"""
RST_HELD = {
    # Text that is also the name of a target, a glossary's term or a substitution.
    Hold.KEY: lazy_pattern(
        r"""(?x)
          `[^`<\s][^`<]*+`_(?!_) | _`[^`]++`
        | :(?:term|index): `[^`<]++` | \[[^\[\]\s]++\]_
        | (?<![\w.+-]) [\w.+-]++ (?<=[^\W_]_)"""
    ),
    Hold.LABEL: lazy_pattern(r"`([^`<\s][^`<]*+)<[^`]*+`_(?!_)"),
}
RST_LINKS = lazy_pattern(
    r"""(?x) `([^`<\s][^`<]*+)`_(?!_) | (?<![\w.+-])([\w.+-]++)(?<=[^\W_]_)
    | :(?:ref|any|numref): `([^`<\r\n]++)` | <([^`<>\r\n]++)>`"""
)
