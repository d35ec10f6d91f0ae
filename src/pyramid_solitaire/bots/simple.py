"""The two bots that do not look ahead."""

from collections.abc import Iterable
from random import Random

from ..game import Move
from .view import View


class RandomBot:
    """Makes any legal move, each as likely as the next."""

    def __init__(self) -> None:
        self._random: Random | None = None

    def move(self, view: View) -> Move:
        self._random = self._random or view.random()
        return view.moves[int(self._random.random() * len(view.moves))]


class Greedy:
    """Removes cards whenever it can. Studies run its compiled twin, `_greedy`, which must play alike."""

    def move(self, view: View) -> Move:
        return by_greed(view, view.moves)[0]


def by_greed(view: View, moves: Iterable[Move]) -> list[Move]:
    """Kings, pyramid pairs, pairs of a pyramid card, stock with waste, then the draw or redeal.

    Ties stay in the order given. For legal moves that is deck order: the pyramid from the apex, then the
    waste, then the stock, with overlapping pairs after the others.
    """

    def reluctance(move: Move) -> tuple[bool, int, int]:
        outside_pyramid = sum(card not in view.pyramid for card in move.cards)
        return not move.cards, len(move.cards), outside_pyramid

    return sorted(moves, key=reluctance)
