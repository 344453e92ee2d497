"""What stands in a table's cell in place of a word: blanks, ticks, grades and dittos."""

import re

from kotobako.lazy import lazy_pattern
from kotobako.text.folding import fold


def _cell(alternatives: str) -> re.Pattern[str]:
    return lazy_pattern(rf"(?i)[(\[【]?(?:{alternatives})[)\]】]?")


_TICKS = "[○◯〇◎●⭕✓✔☑✅レ*]|1|1\\.0|true|yes|y|はい|あり|有り?|該当"
_CROSSES = "[×✕✖✗❌x☐]|0|0\\.0|false|no|n|いいえ|非該当"
_ALLOWING = "(?:使用|利用)?可能?|(?:強く)?推奨|許[可容]|承認済?み?|ok|preferred|approved|allowed"
_FORBIDDING = (
    "(?:使用|利用|原則)?(?:禁止|不可)|非推奨|廃止|誤り?|ng|使用しない|使わない"
    "|forbidden|deprecated|prohibited|banned|obsolete|avoid|do not use|not recommended"
)
_GRADES = (
    "必須|任意|重要|注意|警告|エラー|情報|原則|基本|標準|保留|要|不要|[高中低強弱大小正済未無]|確定"
    "|(?:対応|確認|統一|修正)(?:済み?|中)|未(?:対応|確認)|(?:レベル|ランク|level) ?\\w|[a-es][+-]?"
    "|must|should|may|required|optional|mandatory|recommended|high|medium|low|error|warn(?:ing)?"
)
_BLANK = _cell(
    "|[-―—–ー−‐…?/]+|\\.{3}|(?:特に|該当)?(?:なし|無し)|空欄?|未定|未記入|不明|n/?a|none|null|nan"
    "|tb[dac]|todo|#(?:n/a|[a-z/0]+[!?])"
)
_DITTO = _cell(
    '同[上前]|[〃々″↑⇧"]|(?:上記?|前)[とに]同(?:じ|様)|↑ ?同[上じ]|同上。|ditto|same(?: as above)?'
)
_TICK, _CROSS = _cell(_TICKS), _cell(_CROSSES)
_FORBIDDEN = _cell(_FORBIDDING)
_SIGN = _cell("[○◯〇◎●⭕✓✔☑✅*×✕✖✗❌☐△▲□■★☆↓⇩]+|v?[0-9][0-9 .:/%年月日-]*|true|false")
_MARK = _cell("|".join([_TICKS, _CROSSES, _ALLOWING, _FORBIDDING, _GRADES]))


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(fold(cell)))


def is_ditto(cell: str) -> bool:
    return bool(_DITTO.fullmatch(fold(cell)))


def is_sign(cell: str) -> bool:
    """A tick, a cross, a number or a date: never a word."""
    return bool(_SIGN.fullmatch(fold(cell)))


def is_mark(cell: str) -> bool:
    """A sign, or a word that tables use as a flag or a grade."""
    return is_sign(cell) or bool(_MARK.fullmatch(fold(cell)))


def forbids(cell: str, *, tick_forbids: bool) -> bool:
    """Whether a flag says that its row's term is not to be used."""
    sign = _TICK if tick_forbids else _CROSS
    return bool(_FORBIDDEN.fullmatch(fold(cell)) or sign.fullmatch(fold(cell)))
