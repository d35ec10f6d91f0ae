"""Verdicts on bare ranks, for callers that ask thousands of times a second."""

from array import array

from ..game import Rules
from ..game.rules import Redeals
from .kernels import verdict
from .kernels.shuffle import numbered_ranks
from .packing import pack_budget, pack_switches
from .verdicts import VERDICTS, Verdict

__all__ = ["VERDICTS", "decide_decks", "decide_ranks", "numbered_ranks"]


def decide_decks(ranks: bytes, rules: Rules, budget: int | None = None) -> tuple[bytes, "array[int]"]:
    """For each 52 ranks, an index into VERDICTS and the positions searched. No deck affects another."""
    codes, positions = verdict.decide_decks(ranks, pack_switches(rules, rules.redeals), pack_budget(budget))
    return codes, array("q", positions)


def decide_ranks(
    pyramid: bytes,
    talon: bytes,
    waste_size: int,
    redeals_left: Redeals,
    rules: Rules,
    budget: int | None = None,
) -> Verdict:
    """The ranks must be those of a valid position: 28 with 0 where gone, and the talon in deck order."""
    layout = pyramid, talon, waste_size, pack_switches(rules, redeals_left)
    return VERDICTS[verdict.find_win(layout, pack_budget(budget))[0]]
