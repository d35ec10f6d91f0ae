"""Positions in the form that the kernels read, and the kernels' sets of bits as cards again."""

from ..game import UNLIMITED, Card, MalformedError, Position, Rules
from ..game.places import ROWS
from ..game.rules import Redeals

Switches = tuple[int, bool, bool, bool]
"""Redeals left (-1 for unlimited), stock top, overlap, and whether the goal is all cards."""
Layout = tuple[bytes, bytes, int, Switches]
"""The pyramid's ranks (0 where gone), the talon's ranks, the waste's size and the switches."""
Prizes = tuple[tuple[int, ...], tuple[int, ...]]
"""What a King and then a pair of each family earn, and what clearing each row does."""
Step = tuple[int, int, int, int]
"""One removal, as sets of bits: pyramid cards, talon cards, talon cards dug out first; and 1 for a redeal."""

_NO_BUDGET = 2**62
_SPOTS = tuple(7 * row + column for row, places in enumerate(ROWS) for column in range(len(places)))


def pack_switches(rules: Rules, redeals_left: Redeals) -> Switches:
    redeals = -1 if redeals_left == UNLIMITED else redeals_left
    return redeals, rules.stock_top, rules.overlap, rules.goal == "all"


def pack(position: Position) -> Layout:
    return (
        bytes([card.rank if card else 0 for card in position.pyramid]),
        bytes([card.rank for card in position.talon]),
        len(position.waste),
        pack_switches(position.rules, position.redeals_left),
    )


def pack_budget(budget: int | None) -> int:
    if budget is None:
        return _NO_BUDGET
    if not isinstance(budget, int) or budget < 1:
        raise MalformedError(f"the budget must be a whole number of positions, at least 1, not {budget!r}")
    return min(budget, _NO_BUDGET)


def pyramid_cards(position: Position, bits: int) -> list[Card]:
    return [card for card, spot in zip(position.pyramid, _SPOTS, strict=True) if card and bits >> spot & 1]


def talon_cards(position: Position, bits: int) -> list[Card]:
    return [card for index, card in enumerate(position.talon) if bits >> index & 1]
