"""Where the cards of a position lie in a picture. A card is 100 units wide."""

from typing import NamedTuple

from ...game import Card, Position
from ...game.places import ROW_COUNT, ROWS
from ...game.rules import reserve_shape, stock_size

CARD_HEIGHT = 140
_PITCH, _ROW_PITCH, _PILE_PITCH, _FAN_PITCH = 106, 72, 52, 50
_MARGIN, _LABEL = 20, 45


class Spot(NamedTuple):
    x: int
    y: int
    card: Card | None
    """None for the back of a card."""


class Picture(NamedTuple):
    width: int
    height: int
    cards: list[Spot]
    """Those that lie underneath come first."""
    piles: dict[str, Spot]
    """The places of the stock and the waste, if the game has them."""


def lay_out(position: Position) -> Picture:
    rules = position.rules
    piles, depth = reserve_shape(rules)
    width = max(ROW_COUNT, piles) * _PITCH - 6 + 2 * _MARGIN

    def across(column: int, count: int) -> int:
        return (width - 100 + (2 * column - count + 1) * _PITCH) // 2

    cards = [
        Spot(across(column, len(row)), _MARGIN + (len(row) - 1) * _ROW_PITCH, card)
        for row in ROWS
        for column, place in enumerate(row)
        if (card := position.pyramid[place])
    ]
    # The stock and waste lie beside the apex.
    bottom = max([spot.y for spot in cards] + [_MARGIN + _LABEL]) + CARD_HEIGHT
    if any(position.reserve):
        cards += [
            Spot(across(column, piles), bottom + _MARGIN + row * _PILE_PITCH, card)
            for column, pile in enumerate(position.reserve)
            for row, card in enumerate(reversed(pile))
        ]
        bottom += _MARGIN + (depth - 1) * _PILE_PITCH + CARD_HEIGHT
    places = {}
    if stock_size(rules):
        top, right = _MARGIN + _LABEL, width - _MARGIN - 100
        places = {"stock": Spot(_MARGIN, top, None), "waste": Spot(right, top, None)}
        cards += [Spot(_MARGIN, top, card if rules.stock_top else None) for card in position.stock[:1]]
        fan = list(enumerate(position.waste[: rules.draw]))
        cards += [Spot(right - index * _FAN_PITCH, top, card) for index, card in reversed(fan)]
    return Picture(width, bottom + _MARGIN, cards, places)
