"""Where a definition applies: what its wording says, and where that is in a document."""

from kotobako.terminology.scopes.clauses import (
    AS_INTRODUCED,
    NOWHERE,
    THIS_PROVISION,
    WHOLE_FILE,
    Scope,
    read_scope,
)
from kotobako.terminology.scopes.divisions import Division, is_title, read_division
from kotobako.terminology.scopes.numbering import Level
from kotobako.terminology.scopes.outline import Outline

__all__ = [
    "AS_INTRODUCED",
    "NOWHERE",
    "THIS_PROVISION",
    "WHOLE_FILE",
    "Division",
    "Level",
    "Outline",
    "Scope",
    "is_title",
    "read_division",
    "read_scope",
]
