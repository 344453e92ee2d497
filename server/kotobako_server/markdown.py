"""Users' text within the Markdown that we write."""

import re

# All that can open something. Terminal editors show the backslashes,
# so harmless punctuation is left alone.
_ACTIVE = re.compile(r"[\\`*_\[\]<>&~|$]|:(?=//)|(?<=www)\.|^[#+=-]|(?<=^\d)[.)](?= )")


def escape(text: str) -> str:
    """Text that renders as itself, on one line."""
    return _ACTIVE.sub(r"\\\g<0>", " ".join(text.split()))
