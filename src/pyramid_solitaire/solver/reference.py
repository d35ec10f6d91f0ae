"""The plain search of the published study: depth first, move by move, remembering failed positions.

It knows nothing but the rules in game/, which makes it the baseline of the benchmarks and, with its one
cut switched off, the oracle that the kernels are tested against.
"""

from collections.abc import Iterator
from itertools import chain

from ..game import Move, Position
from ..game.cards import KING, PAIR_TOTAL
from ..game.places import CONES, COVERS
from .deciding import Verdict


def partnerless_places(position: Position) -> Iterator[int]:
    """The places of pyramid cards whose every partner lies on top of them."""
    talon_ranks = {card.rank for card in chain(position.talon, *position.reserve)}
    for place, card in enumerate(position.pyramid):
        if card and card.rank != KING and PAIR_TOTAL - card.rank not in talon_ranks:
            direct = COVERS[place] if position.rules.overlap else ()
            if all(
                other in CONES[place] and other not in direct
                for other, partner in enumerate(position.pyramid)
                if partner and partner.rank + card.rank == PAIR_TOTAL
            ):
                yield place


def search(start: Position, budget: int | None = None, cut: bool = True) -> tuple[Verdict, list[Move], int]:
    """The verdict, a winning line if there is one, and the number of positions searched."""
    seen: set[Position] = set()
    # Each position on the way down, the move that led to it, and its moves not yet tried.
    path: list[tuple[Position, Move | None, Iterator[Move]]] = []
    position, move = start, None
    while not position.is_won:
        if position not in seen:
            if len(seen) == budget:
                return "undecided", [], len(seen)
            seen.add(position)
            # Drawing leaves every card's partners where they were.
            lost = (
                cut and (move is None or move.cards) and next(partnerless_places(position), None) is not None
            )
            if not lost:
                path.append((position, move, iter(position.legal_moves())))
        while path and (move := next(path[-1][2], None)) is None:
            path.pop()
        if not path or move is None:
            return "unwinnable", [], len(seen)
        position = path[-1][0]._after(move)
    return "winnable", [*filter(None, (step[1] for step in path)), *filter(None, [move])], len(seen)
