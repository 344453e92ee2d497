"""Users' text within the Markdown that we write."""

import re

# All that can open something in the middle of a line. Terminal editors show the backslashes,
# so harmless punctuation is left alone.
_ACTIVE = re.compile(r"[\\`*_\[\]<>&~|$]|:(?=//)|(?<=www)\.")


def escape(text: str) -> str:
    """Text that renders as itself, anywhere but at the start of a line."""
    return _ACTIVE.sub(r"\\\g<0>", " ".join(text.split()))
