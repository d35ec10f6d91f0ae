"""Cuts deals into batches. One deal takes from microseconds to minutes, so sizes follow the pace."""

from collections import deque
from collections.abc import Iterable

FIRST_SIZE = 2
LARGEST_SIZE = 25_000
"""Bounds a worker's memory."""

_SECONDS_A_BATCH = 1.0
_SHORTEST_SECONDS = 0.05
_GROWTH = 8


class Schedule:
    def __init__(self, deals: Iterable[range]) -> None:
        self._waiting = deque(deals)
        self._timed_deals = 0
        self._seconds = 0.0

    def take(self, slots: int) -> range | None:
        """The next batch, where `slots` of them are under way at once."""
        if not self._waiting:
            return None
        size = self._size(slots)
        deals = self._waiting.popleft()
        if deals[size:]:
            self._waiting.appendleft(deals[size:])
        return deals[:size]

    def note_pace(self, deals: int, seconds: float) -> None:
        self._timed_deals += deals
        self._seconds += seconds

    def _size(self, slots: int) -> int:
        if not self._seconds:
            return FIRST_SIZE
        pace = self._timed_deals / self._seconds
        # Batches shrink towards the end, so that the workers finish together.
        share = max(sum(map(len, self._waiting)) / slots, pace * _SHORTEST_SECONDS)
        return max(1, int(min(pace * _SECONDS_A_BATCH, share, self._timed_deals * _GROWTH, LARGEST_SIZE)))
