"""Which ranks the unseen stock cards must have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from ..game.cards import FAMILIES, KING, PAIR_TOTAL, SUITS

_GROUPS = (*((low, PAIR_TOTAL - low) for low in FAMILIES), (KING,))
"""The ranks that leave the table together."""


def unseen_ranks(seen: Counter[int], removed: Counter[int], count: int) -> list[list[int]]:
    """The ways, two at most, for `count` unseen cards to complete a table that play can reach.

    In a game in progress, a card that is not in sight may be unseen or already gone.
    """

    def ways(groups: Sequence[tuple[int, ...]], left: int) -> Iterator[list[int]]:
        if not groups:
            yield from [[]] if left == 0 else []
            return
        fewest = max(seen[rank] for rank in groups[0])
        most = len(SUITS) - max(removed[rank] for rank in groups[0])
        for each in range(fewest, most + 1):
            ranks = [rank for rank in groups[0] for _ in range(each - seen[rank])]
            if len(ranks) <= left <= len(ranks) + room(groups[1:]):
                yield from (ranks + rest for rest in ways(groups[1:], left - len(ranks)))

    def room(groups: Sequence[tuple[int, ...]]) -> int:
        return sum(len(SUITS) - seen[rank] for group in groups for rank in group)

    return list(islice(ways(_GROUPS, count), 2))
