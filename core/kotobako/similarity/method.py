"""The choice of a scoring formula."""

import math
from dataclasses import dataclass

from kotobako.errors import InputError

METHODS = ("default", "paper", "average", "alignment")
KERNELS = ("rbf", "cosine")


@dataclass(frozen=True, slots=True)
class Method:
    """The kernel, γ and window belong to the paper's formulas, and default to its values."""

    name: str = "default"
    kernel: str = "rbf"
    gamma: float = 10.0
    window: int = 19

    def __post_init__(self) -> None:
        for value, choices in ((self.name, METHODS), (self.kernel, KERNELS)):
            if value not in choices:
                raise InputError(
                    "{value} is not one of {choices}", value=value, choices=", ".join(choices)
                )
        for name, number in (("gamma", self.gamma), ("window", self.window)):
            if not 0 < number < math.inf:
                raise InputError("{name} must be a positive number", name=name)
