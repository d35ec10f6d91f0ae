"""Errors that bad input causes. Each message is fit to show to the person who gave the input."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

from ..pickles import pickled


@pickled
class PyramidError(ValueError):
    """The base of every error that bad input causes."""

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        if cls.__module__.startswith("pyramid_solitaire."):
            pickled(cls)


class MalformedError(PyramidError):
    """A card, move, deal, position or setting that is not one."""


class AmbiguousError(PyramidError):
    """Input that can be read in more than one way."""


class IllegalMoveError(PyramidError):
    """A move that the rules do not allow in this position."""


def as_list(argument: str, value: object) -> list[Any]:
    """The items of an argument that lists cards or piles, perhaps as text."""
    if isinstance(value, str):
        return value.split()
    if not isinstance(value, Iterable):
        raise MalformedError(f"{argument} must be a list, not {value!r}")
    return list(value)


def as_count(argument: str, value: object, unit: str = "") -> int:
    """A whole number from 1 up, NumPy's included."""
    if not isinstance(value, Integral) or int(value) < 1:
        raise MalformedError(
            f"{argument} must be a whole number{unit and ' of '}{unit}, at least 1, not {value!r}"
        )
    return int(value)
