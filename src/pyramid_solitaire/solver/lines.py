"""From a kernel's steps to the moves that a player makes, with the draws and redeals written out."""

from collections.abc import Sequence

from ..game import DRAW, REDEAL, Card, Move, Position
from ..game.moves import removal
from .packing import Step, pyramid_cards, talon_cards


def write_out(start: Position, steps: Sequence[Step], *, implied_kings: bool = False) -> list[Move]:
    """The moves for these steps. With `implied_kings`, every King is removed as soon as it is free.

    Cards that a step digs out pair with each other as soon as they meet in that step's pass, which may be
    several steps before it.
    """
    dug_by: dict[Card, tuple[int, int]] = {}
    passes_done = 0
    for number, (_, _, dug, redeals) in enumerate(steps):
        passes_done += redeals
        dug_by |= dict.fromkeys(talon_cards(start, dug), (passes_done, number))

    position, moves, passes_done = start, [], 0

    def is_implied(move: Move) -> bool:
        if len(move.cards) != 2:
            return implied_kings and len(move.cards) == 1
        digger, other = map(dug_by.get, move.cards)
        return digger is not None and digger == other and digger[0] == passes_done

    def play_until(wanted: Move | None) -> None:
        nonlocal position
        while legal := position.legal_moves():
            move = next(filter(is_implied, legal), None) or (wanted if wanted in legal else DRAW)
            assert move in legal, f"the solver's line breaks down at\n{position}"
            moves.append(move)
            position = position._after(move)
            if move == wanted:
                return

    for cards, taken, _, redeals in steps:
        if redeals:
            play_until(REDEAL)
            passes_done += 1
        if cards or taken:
            play_until(removal(*pyramid_cards(start, cards), *talon_cards(start, taken)))
    if implied_kings:
        play_until(None)
    return moves
