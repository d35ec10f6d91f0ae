"""The scoring systems."""

from typing import NamedTuple

from .places import ROW_COUNT
from .rules import Scoring


class Points(NamedTuple):
    pair: int
    king: int
    rows: tuple[int, ...]
    """For clearing each row, from the apex down."""


POINTS: dict[Scoring, Points] = {
    "classic": Points(pair=10, king=5, rows=(0,) * ROW_COUNT),
    "microsoft": Points(pair=5, king=5, rows=(500, 250, 150, 100, 75, 50, 25)),
}
