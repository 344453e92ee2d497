"""Carrying a word's inflection over to another spelling of it."""

from functools import lru_cache
from os.path import commonprefix


@lru_cache(maxsize=1 << 12)
def respell(written: str, form: str, preferred: str) -> str | None:
    """An occurrence of `form` in the preferred spelling: 行なっ, 行なう, 行う give 行っ."""
    stem = commonprefix([written, form])  # noqa: RUF071 (words, not paths)
    inflection, ending = written[len(stem) :], form[len(stem) :]
    # 来 is read き or こ, so its stem in kana is not that of くる.
    is_irregular = ending and stem.endswith("来") and preferred.endswith("くる")
    if not stem or is_irregular or not preferred.endswith(ending):
        return None
    return preferred.removesuffix(ending) + inflection
