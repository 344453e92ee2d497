"""The messages of locale files, without the placeholders of the common i18n libraries."""

from collections.abc import Iterator

from kotobako.lazy import lazy_pattern
from kotobako.text.markup.builder import ParagraphBuilder
from kotobako.text.markup.embedded import EmbeddedText
from kotobako.text.paragraphs import Paragraph
from kotobako.text.scripts import JAPANESE

IDENTIFYING_KEYS = "(?i:id|key|slug|class(?:name)?|url|href|src|path|file(?:name)?|pattern|regexp?)"
"""Under these, a value is more often looked up than shown."""

_JAPANESE = lazy_pattern(f"[{JAPANESE}ｦ-ﾟ]")
_SYNTAX = lazy_pattern(r"""(?x)
    # ICU's choices: each branch is a message of its own.
    (?P<end> [\r\n]+
      | \{ \s*\w+\s* , \s*(?:plural|select|selectordinal)\s* , [^{}]{0,100} \{
      | \} \s*+ (?:=\d+|[A-Za-z_]++) \s*+ \{
      | \}\s*\} | <br\s*/?> )
    | (?P<code> \{\{ [^{}]{0,200} \}\} | [%$\#]?\{ [^{}]{0,200} \} | <% .{0,200}? %> | `[^`\r\n]++`
      | %(?:\(\w+\)|<\w+>|\d+\$)?[-+\#0]?\d{0,3}(?:\.\d+)?l{0,2}[sdifux@] | %\w{1,50}%
      | \$t\( [^()]{0,200} \) | @(?:\.\w+)?: (?:\([^()]{0,200}\)|[\w.-]+)
      | \$\w{1,50}\$ | \$\d | __\w{1,50}?__ | (?<![!-~]):[A-Za-z_]+ | &\#?\w{1,10};
      | (?<=\]) \( [^()\s]{1,500} \) )
    | </? [A-Za-z0-9][\w-]*+ (?:\s[^<>]{0,500}+)? /?>
    """)


def read_message(value: EmbeddedText) -> Iterator[Paragraph]:
    """Nothing for a value without Japanese, which is as likely a name, a path or a command."""
    text = value.text
    if not _JAPANESE.search(text):
        return iter(())
    builder = ParagraphBuilder()
    position = 0
    for syntax in _SYNTAX.finditer(text):
        builder.add(text[position : syntax.start()], position)
        position = syntax.end()
        if syntax["end"]:
            builder.finish()
        elif syntax["code"]:
            builder.add_lines(syntax[0], syntax.start(), opaque=True)
    builder.add(text[position:], position)
    builder.finish()
    return map(value.in_source, builder.paragraphs)
