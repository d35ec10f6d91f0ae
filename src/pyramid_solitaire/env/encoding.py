"""Moves as actions, and views as observations. Trained policies rely on the numbers, so they never change."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete
from numpy.typing import NDArray

from ..bots import View
from ..game import DRAW, REDEAL, UNLIMITED, Card, MalformedError, Move, Position, Rules
from ..game.cards import FAMILIES, KING, PACK, PAIR_TOTAL
from ..game.moves import removal
from ..game.places import PYRAMID_SIZE, STOCK_SIZE
from ..game.rules import reserve_shape

Observation = NDArray[np.int8]


def _of_rank(rank: int) -> tuple[Card, ...]:
    return PACK[rank - 1 :: KING]


MOVES: tuple[Move, ...] = (
    DRAW,
    REDEAL,
    *map(removal, _of_rank(KING)),
    *(
        removal(low, high)
        for rank in FAMILIES
        for low in _of_rank(rank)
        for high in _of_rank(PAIR_TOTAL - rank)
    ),
)
"""The move that each action makes."""

_ACTIONS = {move: action for action, move in enumerate(MOVES)}
_CARDS = (None, *PACK)
_NUMBERS = {card: number for number, card in enumerate(_CARDS)}
_UNSEEN = 53
_UNLIMITED = 10
_RESERVE, _STOCK, _WASTE, _REDEALS = (PYRAMID_SIZE + STOCK_SIZE * piles for piles in range(4))


def action_space() -> Discrete[np.int64]:
    return Discrete(len(MOVES))


def observation_space() -> MultiDiscrete[np.int8]:
    return MultiDiscrete([_UNSEEN + 1] * _REDEALS + [_UNLIMITED + 1], dtype=np.int8)


def action_of(move: str) -> int:
    """The action that makes this move. A pair is read in either order."""
    move = Move(move)
    written = removal(*sorted(move.cards, key=lambda card: card.rank)) if move.cards else move
    if written not in _ACTIONS:
        raise MalformedError(f"no action makes {move}: a removal is a King, or two cards that total 13")
    return _ACTIONS[written]


def observation_of(view: View) -> Observation:
    """What the environment shows a player with this view, so that a policy can play as a bot."""
    if not isinstance(view, View):
        raise MalformedError(f"observation_of takes a View, not a {type(view).__name__}; see View.of")
    seen = np.zeros(_REDEALS + 1, np.int8)

    def put(start: int, numbers: list[int], stride: int = 1) -> None:
        seen[start : start + stride * len(numbers) : stride] = numbers

    put(0, [_NUMBERS[card] for card in view.pyramid])
    for column, pile in enumerate(view.reserve):
        put(_RESERVE + column, [_NUMBERS[card] for card in reversed(pile)], len(view.reserve))
    put(_STOCK, [_NUMBERS[card] or _UNSEEN for card in view.stock])
    put(_WASTE, [_NUMBERS[card] for card in view.waste])
    seen[_REDEALS] = _UNLIMITED if view.redeals_left == UNLIMITED else view.redeals_left
    return seen


def position_in(seen: bytes, rules: Rules) -> Position:
    """From an observation that hides no card."""

    def pile(numbers: Iterable[int]) -> list[Card]:
        return [PACK[number - 1] for number in numbers if number]

    piles, _ = reserve_shape(rules)
    return Position(
        [_CARDS[number] for number in seen[:_RESERVE]],
        pile(seen[_STOCK:_WASTE]),
        pile(seen[_WASTE:_REDEALS]),
        UNLIMITED if seen[_REDEALS] == _UNLIMITED else seen[_REDEALS],
        rules,
        [pile(seen[_RESERVE + column : _STOCK : piles])[::-1] for column in range(piles)],
    )
