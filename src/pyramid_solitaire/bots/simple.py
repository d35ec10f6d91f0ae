"""The two bots that do not look ahead."""

from random import Random

from ..engine import native, question
from ..game import Move, Rules
from .view import View


class RandomBot:
    """Makes any legal move, each as likely as the next."""

    def __init__(self) -> None:
        self._random: Random | None = None

    def move(self, view: View) -> Move:
        self._random = self._random or view.random()
        return view.moves[int(self._random.random() * len(view.moves))]


class Greedy:
    """Removes cards whenever it can. Studies run `greedy_decks`, which a test holds to this."""

    def move(self, view: View) -> Move:
        """Kings, pyramid pairs, pairs of a pyramid card, other pairs, then the draw or redeal.

        Ties go to deck order, with overlapping pairs after the other pyramid pairs.
        """

        def reluctance(move: Move) -> tuple[bool, int, int]:
            outside_pyramid = sum(card not in view.pyramid for card in move.cards)
            return not move.cards, len(move.cards), outside_pyramid

        return min(view.moves, key=reluctance)


def greedy_decks(ranks: bytes, rules: Rules) -> tuple[bytearray, bytearray]:
    """Plays decks of 52 ranks each. Gives a byte a deck, 1 if won, and the scores as native int16."""
    return native.greedy_decks(ranks, question("greedy", rules))
