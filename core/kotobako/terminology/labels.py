"""Which labels mean the same in every file, and which are ordinary words borrowed for one."""

import re
from functools import lru_cache

from kotobako.text.morphemes import tokenize

# 本契約, 当社, 新法, 旧規則, 対象者, 訂正等: every document has its own.
_ROLE = re.compile("[本当同新旧該各]|対象|改正|施行|.*(?:等|[のる].*)$")
_LATIN = re.compile("[A-Za-z]")


@lru_cache(maxsize=4096)
def is_distinctive(label: str) -> bool:
    """Whether a folded label is coined (表計室, SFC), and so known across the workspace."""
    if len(label) < 2 or _ROLE.match(label):
        return False
    if label.isascii():
        return sum(map(str.isupper, label)) >= 2
    words = tokenize(label).words
    if len(words) == 1:
        return not words[0].is_known or words[0].subpos == "固有名詞"
    return True
