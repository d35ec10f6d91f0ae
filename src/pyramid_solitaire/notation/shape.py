"""Telling a triangle by the lengths of its rows."""

from collections.abc import Iterable
from itertools import islice

from ..game.places import ROW_COUNT

APEX_FIRST = tuple(range(1, ROW_COUNT + 1))
BOTTOM_FIRST = APEX_FIRST[::-1]
LONGEST_FAULTY_ROW = 12

_MOST_FAULTY_ROWS = 2


def triangle(rows: Iterable[range], most_faulty: int = _MOST_FAULTY_ROWS) -> tuple[int, ...] | None:
    """The lengths that the first seven rows should have, if most of them do. Reads no more than it must."""
    faulty = dict.fromkeys((APEX_FIRST, BOTTOM_FIRST), 0)
    seen = 0
    for sizes in islice(rows, ROW_COUNT):
        for lengths in faulty:
            faulty[lengths] += lengths[seen] not in sizes
        seen += 1
        if min(faulty.values()) > most_faulty:
            return None
    best = min(faulty, key=faulty.__getitem__)
    return best if faulty[best] + ROW_COUNT - seen <= most_faulty else None
