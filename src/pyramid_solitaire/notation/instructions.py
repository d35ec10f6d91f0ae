"""A line of play as instructions that someone can follow at a real table."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..game import DRAW, REDEAL, Card, Move, Position
from ..game.cards import rank_name
from ..game.places import ROW_OF, place_name


def instructions(start: Position, moves: Iterable[Move], *, suits: bool = True) -> Iterator[str]:
    """A sentence for each move or run of draws. Without suits, cards go by rank and place."""
    position = start
    for move, repeats in groupby(moves):
        times = len(list(repeats))
        before, position = position, position.play(*[move] * times)
        if move == DRAW:
            count = {1: "once", 2: "twice"}.get(times, f"{times} times")
            yield f"Draw {count}, which puts {_name(position.waste[0], suits)} on the waste"
        elif move == REDEAL:
            yield "Redeal: turn the waste over"
        else:
            cards = [f"{_name(card, suits)} ({_where(card, before, suits)})" for card in move.cards]
            yield f"Remove {' and '.join(cards)}"


def _name(card: Card, suits: bool) -> str:
    return card if suits else f"the {rank_name(card.rank)}"


def _where(card: Card, position: Position, suits: bool) -> str:
    if card not in position.pyramid:
        return "waste" if card in position.waste else "stock"
    place = position.pyramid.index(card)
    return f"row {ROW_OF[place] + 1}" if suits else place_name(place)
