"""The strong fair bot. It solves the game once it has seen every card, and samples until then."""

from collections.abc import Callable
from itertools import islice

from ..game import DRAW, UNLIMITED, Card, Move, Position
from ..game.cards import KING
from ..solver import decide, open_stock_winnable
from ..solver.batch import decide_ranks
from .simple import by_greed
from .view import View

EFFORT = 500_000
"""The most positions searched for one move."""

# Tuned on deals from 20,000,001 on.
_SAMPLES = 32
_FEWEST_SAMPLES = 8
_POSITIONS_A_SAMPLE = 400
_WORTH = {"winnable": 2, "undecided": 1, "unwinnable": 0}
_WEIGHT_OF_A_WIN = 10
"""Against 1 for a win that needs no foresight."""
_CLEAR_LEAD = 50
"""A move that trails by this much, a little over two wins, is tried no further."""


class Planner:
    def move(self, view: View) -> Move | None:
        return planned_move(view)


def planned_move(view: View, effort: int = EFFORT) -> Move | None:
    """The planner's move, found within about `effort` positions; None if no card can ever be removed.

    The answer depends on the view alone, and following it never returns to a position. Where the game is
    lost it plays on greedily, for points.
    """
    moves = by_greed(view, view.moves)
    if not moves:
        return None
    if not moves[0].cards:
        return None if not view.unseen and view.imagine(()).is_stuck else moves[0]
    if len(moves[0].cards) == 1:  # A King never hurts; one in the pyramid may end the game, so it goes last.
        return min((move for move in moves if len(move.cards) == 1), key=lambda m: m.cards[0] in view.pyramid)
    guess = view.imagine(view.unseen)
    outcomes = {move: after for move in moves if open_stock_winnable(after := guess.play(move))}
    if len(outcomes) < 2:
        return next(iter(outcomes), moves[0])
    if view.unseen and view.redeals_left != UNLIMITED:
        return _best_over_samples(view, outcomes, effort)
    if view.unseen and view.rules.goal == "all" and view.rules.stock_top:
        return DRAW  # Looking costs nothing. Under the other unlimited rules the order does not matter.
    return _first_to_win(outcomes, effort) or moves[0]


def _first_to_win(outcomes: dict[Move, Position], effort: int) -> Move | None:
    """The first move proved to keep the game winnable or, failing that, the first not proved to lose it.

    With unlimited redeals, drawing past a removal could go on for ever. So that is done only when every
    removal on offer is proved to lose and the game is proved winnable: a winning removal lies ahead.
    """
    doubtful = None
    for move, after in outcomes.items():
        endless = not move.cards and after.redeals_left == UNLIMITED
        if endless and doubtful:
            break
        verdict = decide(after, max(1, effort // len(outcomes)))
        if verdict == "winnable":
            return move
        if verdict == "undecided" and not endless:
            doubtful = doubtful or move
    return doubtful


def _best_over_samples(view: View, outcomes: dict[Move, Position], effort: int) -> Move:
    """The move that wins in the most sampled orders; ties go to the greedier. All face the same orders."""
    samples = min(_SAMPLES, max(_FEWEST_SAMPLES, _SAMPLES * effort // EFFORT))
    budget = max(1, min(_POSITIONS_A_SAMPLE, effort // (2 * samples * len(outcomes))))
    trials = {move: _trial(after, view.unseen, budget) for move, after in outcomes.items()}
    worth = dict.fromkeys(outcomes, 0)
    for order in islice(view.orders(), samples):
        ranks = bytes([card.rank for card in order])
        for move in worth:
            worth[move] += trials[move](ranks)
        best = max(worth.values())
        worth = {move: total for move, total in worth.items() if best - total < _CLEAR_LEAD}
        if len(worth) == 1:
            break
    return max(worth, key=worth.__getitem__)


def _trial(position: Position, unseen: tuple[Card, ...], budget: int) -> Callable[[bytes], int]:
    """What a position is worth once its unseen cards' places are given some ranks.

    Most of the worth is that it can be won. But the solver sees ahead and a player cannot, so it is worth a
    little more if it can be won even after drawing idly to the end of the pass, which shows every card.
    """
    pyramid = bytes([card.rank if card else 0 for card in position.pyramid])
    blanks = {card: KING + 1 + index for index, card in enumerate(unseen)}
    talon = bytes([blanks.get(card, card.rank) for card in position.talon])
    codes, rules, redeals = bytes(blanks.values()), position.rules, position.redeals_left

    def worth(ranks: bytes) -> int:
        filled = talon.translate(bytes.maketrans(codes, ranks))
        idly = "unwinnable"
        if redeals != UNLIMITED and redeals > 0:
            idly = decide_ranks(pyramid, filled, 0, redeals - 1, rules, budget)
        verdict = idly
        if verdict != "winnable":
            verdict = decide_ranks(pyramid, filled, len(position.waste), redeals, rules, budget)
        return _WEIGHT_OF_A_WIN * _WORTH[verdict] + _WORTH[idly]

    return worth
