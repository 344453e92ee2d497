"""What holds of any glossary file, for the property tests and the fuzzer."""

import tempfile
from itertools import pairwise
from pathlib import Path

import regex

from kotobako.terminology.glossaries import load_glossaries
from kotobako.terminology.glossaries.javascript import (
    PatternSyntaxError,
    PatternTooLargeError,
    blur,
    translate,
)

PROSE = "サーバとｻｰﾊﾞとサーハ\u3099ーをAb ａ1の\ufffc\ufffc(問合せ)𠮷ab、10時に分からない時はした"
FRAGMENTS = {
    ".yml": "rules:\n|\n- expected: |\n  pattern: |\n  patterns:\n  - |\n  specs:\n  - from: |\n    to: |\n  regexpMustEmpty: $1|\n  options: {wordBoundary: true}|imports: |&a |*a|<<: |/|(|)|$1|サーバ|ー|問合せ|\\uD842\\uDFB7",
    ".csv": '推奨|禁止|略語|正式名称|英語|備考|用語|意味|,|\t|\n|"|#|sep=|誤,正\n|同上|○|（|）|「|」|〜|・|/|※|する|分かる|時|を|サーバ|ー|、|問合せ|\u200b',
    ".md": "推奨|禁止|略語|備考|\n---|---|\n|<br>|`|サーバ|ー|問合せ",
    ".tbx": '<martif>|</martif>|<termEntry><langSet>|</langSet></termEntry>|<tig><term>|</term></tig>|</term><termNote type="administrativeStatus">deprecatedTerm</termNote></tig>|</langSet><langSet>|サーバ|ー|&amp;',
}
FRAGMENTS = {suffix: [*pieces.split("|"), "|"] for suffix, pieces in FRAGMENTS.items()}
PATTERN_FRAGMENTS = [
    *"()[]|?*+.^$-abサーバ𠮷",
    *r"(?: (?= (?! (?<= (?<! (?i: (?<n> [^ {2} {0,1} \1 \k<n> \b \w \W \d \s \u30fc \p{L}".split(),  # noqa: SIM905
]


def check_glossary(suffix, text):
    """It loads without raising, and its violations lie in order inside the prose."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "glossary" + suffix)
        path.write_bytes(text.encode())
        glossary = load_glossaries([path], lambda _: False)
    spans = [violation.span for violation in glossary.violations(PROSE)]
    assert all(0 <= start < end <= len(PROSE) for start, end in spans)
    assert all(left.end <= right.start for left, right in pairwise(spans))
    assert all(path.name in str(problem) for problem in glossary.problems)


def check_pattern(pattern):
    """No match escapes the clues that decide whether the pattern is run at all."""
    try:
        translation = translate(pattern)
        matches = list(regex.finditer(translation.source, PROSE, timeout=1))
    except (PatternSyntaxError, PatternTooLargeError, TimeoutError):
        return
    except regex.error:
        assert regex.search(r"\\[1-9kpP]", pattern)
        return
    assert all(any(clue in blur(match[0]) for clue in translation.clues) for match in matches)
