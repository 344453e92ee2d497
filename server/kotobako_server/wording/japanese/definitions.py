"""Japanese for definitions and their rules."""

TEMPLATES = {
    '"{term}" is used before line {line} defines it as "{long_form}".': "「{term}」が定義より前に使われています（{line}行目で「{long_form}」と定義）。",
    '"{term}" is defined here as "{long_form}", but on line {line} as "{other}".': "「{term}」の定義が食い違っています。ここでは「{long_form}」、{line}行目では「{other}」です。",
    '"{term}" is used before {file}, line {line}, defines it as "{long_form}".': "「{term}」が定義より前に使われています（{file}の{line}行目で「{long_form}」と定義）。",
    '"{term}" is defined here as "{long_form}", but in {file}, line {line}, as "{other}".': "「{term}」の定義が食い違っています。ここでは「{long_form}」、{file}の{line}行目では「{other}」です。",
    '{file}, line {line}, shortens "{term}" to "{abbreviation}".': "「{term}」には略称「{abbreviation}」があります（{file}の{line}行目で定義）。",
    '"{term}" is defined but never used.': "「{term}」は定義されていますが、使われていません。",
    'Line {line} shortens "{term}" to "{abbreviation}".': "「{term}」には略称「{abbreviation}」があります（{line}行目で定義）。",
    '"{term}" and "{long_form}" (line {line}) are both used, but never linked.': "「{term}」と「{long_form}」（{line}行目）が、定義のないまま混在しています。",
    '"{term}" is never spelt out.': "「{term}」の正式名称がどこにも書かれていません。",
    '"{term}" is never spelt out. It may stand for "{long_form}".': "「{term}」の正式名称がどこにも書かれていません（候補:「{long_form}」）。",
    "| Abbreviation | Long form | Defined at | Uses |": "| 略語 | 正式名称 | 定義の場所 | 使用回数 |",
}
