"""The inline markup of reStructuredText and Sphinx, which translations carry too."""

# Spaces are not required around markup: Japanese writers often leave them out.
RST_INLINE = r"""
      `` (?P<code_literal>.+?) ``
    | :(?:ref|doc|term|any|numref|download|ruby): ` (?P<literal_title>[^`<]*[^`<\s]) \s*<[^`]*+`
    | :(?:term|abbr|dfn|emphasis|strong|guilabel|menuselection|su[bp]|title(?:-reference)?|index):
        ` (?P<literal_role>[^`]++) `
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
