"""Attributes that are computed when first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801 (a decorator)
    """`functools.cached_property` without the lock that Python 3.11 shares between instances.

    With that lock, a hover would wait for a background thread's work on another file.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self._name = compute.__name__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            raise AttributeError(self._name)
        value: T = vars(instance).setdefault(self._name, self._compute(instance))
        return value
