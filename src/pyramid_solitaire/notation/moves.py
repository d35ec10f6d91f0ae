"""Moves as people type them: ``draw 10H+3♣``, or by rank and spot, ``K@7.2 4@stock+9``."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..game import (
    DRAW,
    REDEAL,
    AmbiguousError,
    Card,
    IllegalMoveError,
    MalformedError,
    Move,
    Position,
    PyramidError,
)
from ..game.cards import RANKS
from ..game.places import ROW_OF, ROWS
from .faults import quoted
from .reading import Reading
from .tokens import tidy, word_tokens, words_of

_REPEATED_DRAW = re.compile(r"draw ([0-9]{1,2}) times?", re.IGNORECASE)
_CARD_AND_SPOT = re.compile(r"([^@]+)(?:@(stock|waste|[1-7]\.[1-7]))?")


class _Named(NamedTuple):
    """A card in a move. What was left unsaid is empty."""

    rank: int
    suit: str
    spot: str


def play_moves(reading: Reading, moves: str | Iterable[str]) -> Reading:
    """The reading after these moves. Ranks alone will do where only one legal move fits them."""
    if isinstance(moves, str):
        text = _REPEATED_DRAW.sub(lambda match: f"{DRAW} " * int(match[1]), " ".join(tidy(moves).split()))
        moves = words_of(re.sub(r" ?\+ ?", "+", text))
    position = reading.position
    for number, text in enumerate(moves, 1):
        try:
            position = position.play(_move(tidy(text), position))
            if not reading.unseen.issubset(position.stock):
                raise IllegalMoveError(f"{quoted(text)} needs an unseen card; give that card in the stock")
        except PyramidError as error:
            raise type(error)(f"move {number}: {error}") from None
    return replace(reading, position=position)


def _move(text: str, position: Position) -> Move:
    if text.lower() in (DRAW, REDEAL):
        return Move(text)
    cards = [_named(part) for part in text.split("+", 2)]
    if len(cards) > 2 or None in cards:
        raise MalformedError(f"{quoted(text)} is not a move; moves look like draw, redeal, Kh or 4c+9c")
    named = sorted(filter(None, cards))
    if all(card.suit and not card.spot for card in named):
        return Move("+".join(RANKS[card.rank - 1] + card.suit for card in filter(None, cards)))
    fitting = [move for move in position.legal_moves() if _fits(move, named, position)]
    if not fitting:
        raise IllegalMoveError(f"{text} is not legal: no free cards fit it and total 13")
    if len(fitting) > 1:
        choices = ("+".join(f"{card[0]}@{_spot(card, position)}" for card in move.cards) for move in fitting)
        raise AmbiguousError(f"{text} fits {len(fitting)} moves; write {' or '.join(choices)}")
    return fitting[0]


def _named(text: str) -> _Named | None:
    match = _CARD_AND_SPOT.fullmatch(text.strip().lower())
    tokens = word_tokens(match[1], 0) if match else []
    if match and len(tokens) == 1 and tokens[0].is_card:
        return _Named(tokens[0].rank, tokens[0].suit, match[2] or "")
    return None


def _spot(card: Card, position: Position) -> str:
    if card not in position.pyramid:
        return "waste" if card in position.waste else "stock"
    place = position.pyramid.index(card)
    return f"{ROW_OF[place] + 1}.{ROWS[ROW_OF[place]].index(place) + 1}"


def _fits(move: Move, named: list[_Named], position: Position) -> bool:
    cards = sorted(move.cards, key=lambda card: card.rank)
    return len(named) == len(cards) and all(
        name.rank == card.rank and name.suit in ("", card.suit) and name.spot in ("", _spot(card, position))
        for name, card in zip(named, cards, strict=True)
    )
