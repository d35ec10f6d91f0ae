"""From a kernel's steps to the moves that a player makes, with draws, redeals and Kings written out."""

from collections.abc import Sequence

from ..game import DRAW, REDEAL, Card, Move, Position
from ..game.moves import removal
from .packing import pyramid_cards, talon_cards


def winning_line(start: Position, steps: Sequence[tuple[int, int, int, int]]) -> list[Move]:
    """The moves for the verdict kernel's steps: (pyramid cards, talon card, cards dug out, redeals).

    Cards that a step digs out pair with each other as soon as they meet in that step's pass, which may be
    several steps before it.
    """
    dug_by: dict[Card, tuple[int, int]] = {}
    passes_done = 0
    for number, (_, _, dug, redeals) in enumerate(steps):
        passes_done += redeals
        dug_by |= dict.fromkeys(talon_cards(start, dug), (passes_done, number))

    position, moves, passes_done = start, [], 0

    def is_chore(move: Move) -> bool:
        if len(move.cards) != 2:
            return len(move.cards) == 1
        digger, other = map(dug_by.get, move.cards)
        return digger is not None and digger == other and digger[0] == passes_done

    def play_until(wanted: Move | None) -> None:
        nonlocal position
        while legal := position.legal_moves():
            move = next(filter(is_chore, legal), None) or (wanted if wanted in legal else DRAW)
            assert move in legal, f"the solver's line breaks down at\n{position}"
            moves.append(move)
            position = position._after(move)
            if move == wanted:
                return

    for cards, taken, _, redeals in steps:
        if redeals:
            play_until(REDEAL)
            passes_done += 1
        if cards:
            play_until(removal(*pyramid_cards(start, cards), *talon_cards(start, taken)))
    play_until(None)
    return moves
