"""Why the open-stock game is lost, in terms of cards: the pairs that families owe, and how they block."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..game import Position
from ..game.cards import FAMILIES, KING, PAIR_TOTAL
from ..game.places import CONES, COVERS
from .kernels.verdict import has_plan
from .packing import pack

Pair = tuple[int, int]
"""The places of a family's low card and high card."""


def places_of(position: Position, rank: int) -> list[int]:
    return [place for place, card in enumerate(position.pyramid) if card and card.rank == rank]


def debt(position: Position, rank: int) -> int:
    """How many pairs this rank's family must make inside the pyramid. Negative when the talon has spares."""
    return len(places_of(position, rank)) - sum(card.rank == PAIR_TOTAL - rank for card in position.talon)


def can_meet(position: Position, a: int, b: int) -> bool:
    """Whether the cards in these places could ever be paired."""
    upper, lower = sorted((a, b))
    return lower not in CONES[upper] or (position.rules.overlap and lower in COVERS[upper])


def possible_pairs(position: Position, family: int) -> list[Pair]:
    highs = places_of(position, PAIR_TOTAL - family)
    return [
        (low, high) for low in places_of(position, family) for high in highs if can_meet(position, low, high)
    ]


def blocked_families(position: Position) -> tuple[int, ...]:
    """The fewest families whose debts cannot all be paid; none if the open-stock game can be won."""
    layout = pack(position)
    if has_plan(layout):
        return ()

    def is_blocked(families: tuple[int, ...]) -> bool:
        # Other families stand aside if their cards leave freely, as Kings do.
        ranks = bytes(rank if min(rank, PAIR_TOTAL - rank) in (0, *families) else KING for rank in layout[0])
        return not has_plan((ranks, *layout[1:]))

    return next(filter(is_blocked, (some for size in FAMILIES for some in combinations(FAMILIES, size))))


def circles(position: Position, families: Sequence[int]) -> Iterator[list[Pair]]:
    """Circles of pairs that each lie under the next. Every way to pay these families' debts holds one."""
    owed = [family for family in families for _ in range(debt(position, family))]
    options = {family: possible_pairs(position, family) for family in families}
    found: list[set[Pair]] = []

    def choose(chosen: list[Pair]) -> Iterator[list[Pair]]:
        if any(circle <= set(chosen) for circle in found):
            return
        if chosen and (circle := _circle_through(chosen[-1:], chosen)):
            found.append(set(circle))
            yield circle
            return
        family = owed[len(chosen)]
        for pair in options[family]:
            in_order = all(earlier < pair for earlier in chosen if earlier in options[family])
            if in_order and not any(set(pair) & set(earlier) for earlier in chosen):
                yield from choose([*chosen, pair])

    return choose([])


def buried_under(pair: Pair, other: Pair) -> tuple[int, int] | None:
    """A place of `pair` and a place of `other` that lies on top of it."""
    return next(((place, cover) for place in pair for cover in other if cover in CONES[place]), None)


def _circle_through(path: list[Pair], pairs: list[Pair]) -> list[Pair] | None:
    if len(path) > 1 and buried_under(path[-1], path[0]):
        return path
    onward = (pair for pair in pairs if pair not in path and buried_under(path[-1], pair))
    return next(filter(None, (_circle_through([*path, pair], pairs) for pair in onward)), None)
