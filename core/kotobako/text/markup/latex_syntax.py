"""The tokens of LaTeX. None but a listing reaches over a blank line."""

import re
from functools import cache

from kotobako.lazy import lazy_pattern
from kotobako.text.markup import latex_commands as commands
from kotobako.text.markup.annotations import WORD, Apparatus
from kotobako.text.markup.cuts import BLANK_LINE

_WITHIN_PARAGRAPH = rf"(?!{BLANK_LINE})"
_BRACKETED = rf"(?:\{{[^{{}}\r\n]{{0,100}}+\}}|{_WITHIN_PARAGRAPH}[^\[\]]){{0,300}}+"
_OPTIONS = rf"(?:\[{_BRACKETED}\])*+"
_DIMENSION = r"[-+]?[\d.]++\ ?(?:true)?(?:pt|mm|cm|in|em|ex|bp|sp|z[wh]|[QH]|fil+|\\[a-z]+)"
_FORMULA = rf"(?:{_WITHIN_PARAGRAPH}[^$\\]|\\[^\r\n]?)++"
_TOKEN = rf"""
      (?P<blank> {BLANK_LINE} )
    | (?P<omitted> %[^\r\n]*+ (?:{_WITHIN_PARAGRAPH}(?:\r\n?|\n)[ \t]*+)?
        | \\[A-Za-z]++ [ =]{{0,3}} (?<!\\item\ ) {_DIMENSION} (?![A-Za-z]) \ ?
        | \\[-/@!.'"`^=~] )
    | (?P<false> \\if(?:false(?![A-Za-z])|\ ?0(?!0)) )
    | \\(?:Make|Define)ShortVerb \*? \{{ \\?(?P<short_verb>[|"!+]) \}}
    | (?P<listing> \\begin\{{ (?P<listed>(?:{commands.NO_PROSE_ENVIRONMENTS})\*?) \}}
        .*? (?:\\end\{{(?P=listed)\}}|\Z) )
    | \\(?:verb\*?|lstinline{_OPTIONS}) (?P<mark>[^A-Za-z\s{{])
        (?P<code>[^\r\n]{{0,500}}?) (?P=mark)
    | \\\| (?P<piped>[^|\r\n]{{1,500}}+) \|  # the \verb of IPSJ's class
    | \\(?:url|href) \{{ (?P<url>[^{{}}\r\n]*+) \}}
    | \\UTF \{{ (?P<code_point>(?i:(?!d[89a-f])[2-9a-f][0-9a-f]{{3}}|[23][0-9a-f]{{4}})) \}}
    | \$\$ (?P<displayed>{_FORMULA}) \$\$ | \$ (?P<formula>{_FORMULA}) \$
    | \\[(\[] (?P<display>(?:{_WITHIN_PARAGRAPH}[^\\]|\\(?![()\[\]])[^\r\n]?)*+) \\[)\]]
    | \\begin\{{ (?P<begin>[\w-]++) \*?\}} {_OPTIONS}
    | \\end\{{ (?P<end>[\w-]++) \*?\}}
    | (?P<definition> \\[gex]?def (?=\\) [^{{\r\n]{{0,100}}+ )
    | \\(?P<bracketed>{commands.BRACKETED_TEXT}) [ \t]*+ \[
        (?=(?:{_WITHIN_PARAGRAPH}[^\]]){{0,300}}+\])
    | \\(?P<command>[A-Za-z@]++|[^\W\0-\x7f]++) \*? {_OPTIONS} [ \t]*+
    | (?P<break> & | \\\\ \*? {_OPTIONS} )
    | (?P<space> ~ | \\[\s,;:] )
    | \\(?P<escaped>[%&$\#_{{}}])
    | (?P<open>\{{) | (?P<close>[}}\]])
"""
CONDITIONAL = lazy_pattern(
    r"%[^\r\n]*|\\(?:(?P<if>if(?!f\b|thenelse)[A-Za-z@]*)|(?P<end>else|fi)(?![A-Za-z])|[\\%])"
)
ARGUMENT = lazy_pattern(
    rf"(?:\\(?:[A-Za-z@]|[^\W\0-\x7f])++)?{_OPTIONS}[ \t]*+(?:(?:\r\n?|\n)[ \t]*+)?\{{"
)
FURTHER_ARGUMENT = lazy_pattern(rf"(?:<[-+\d,]++>)?{_OPTIONS}[ \t]*+(?:%?(?:\r\n?|\n)[ \t]*+)?\{{")
PROSE = lazy_pattern("[ぁ-ゖ][、。，．]")
KEYS = lazy_pattern(r"\{[^{}\r\n]++\}")
_BRACED = r"(?:[^{}]|\{[^{}]{0,200}\}){1,400}"
_OPTION = r"\s*+(?:\[[^\[\]]{0,200}\])?\s*+"
APPARATUS = Apparatus(
    sign=r"\\(?:newa|acro|DeclareAcronym|footnote)",
    inert=r"\\[\\%]|%.*|\\verb\*?(?P<bar>[^A-Za-z]).{0,300}?(?P=bar)"
    r"|\\if(?:false|0)(?s:.*?)(?:\\(?:fi|else)\b|\Z)"
    r"|\\begin\{(?P<listing>[Vv]erbatim|lstlisting|minted|comment)\}"
    r"(?s:.*?)(?:\\end\{(?P=listing)\}|\Z)",
    declaration=(
        rf"\\new(?:acronym|abbreviation){_OPTION}\{{[^{{}}]{{1,80}}\}}"
        rf"\s*\{{{WORD}\}}\s*\{{(?P<text>{_BRACED})\}}",
        rf"\\(?:acro|acrodef|newacro)\{{(?:[^{{}}]{{1,80}}\}}\s*\[)?{WORD}[\]}}]"
        rf"\s*\{{(?P<text>{_BRACED})\}}",
        rf"\\DeclareAcronym\{{[^{{}}]{{1,80}}\}}\s*\{{"
        rf"(?=(?s:.){{0,400}}?\bshort\s*=\s*\{{?{WORD}\s*[,}}])"
        r"(?s:.){0,400}?\blong\s*=\s*\{?(?P<text>(?<=\{)[^{}]{1,200}|[^{},]{1,200})",
    ),
    note_mark=rf"\\footnote{_OPTION}\{{(?P<text>{_BRACED})",
    inclusion=r"\\(?:input|include|subfile)(?:\s*\{\s*| +)(?P<name>[^{}\\\s]{1,300})",
)


@cache
def tokens(short_verbs: frozenset[str]) -> re.Pattern[str]:
    marks = "".join(short_verbs)
    short_verb = marks and rf"| (?P<short>[{marks}]) (?P<short_code>[^\r\n]*?) (?P=short)"
    # Looking ahead at one character lets the scan skip plain text quickly.
    return re.compile(rf"(?xs)(?=[!-@\[-`{{-~\r\n])(?:{_TOKEN}{short_verb})")
