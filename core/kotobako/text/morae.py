"""Morae, the beats by which Japanese words are clipped."""

import re

_MORA = re.compile(".[ァィゥェォャュョヮぁぃぅぇぉゃゅょゎ]?", re.DOTALL)


def morae(kana: str) -> list[str]:
    """A small vowel or ャュョ joins the kana before it; ー, ッ and ン are morae of their own."""
    return _MORA.findall(kana)
