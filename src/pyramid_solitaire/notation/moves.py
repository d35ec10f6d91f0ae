"""Moves as people type them: ``draw 10H+3♣ K``."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ..game import (
    DRAW,
    REDEAL,
    AmbiguousError,
    IllegalMoveError,
    MalformedError,
    Move,
    Position,
    PyramidError,
)
from ..game.cards import RANKS
from .faults import quoted
from .reading import Reading
from .tokens import Token, tidy, word_tokens, words_of

_REPEATED_DRAW = re.compile(r"draw ([0-9]{1,2}) times?", re.IGNORECASE)


def play_moves(reading: Reading, moves: str | Iterable[str]) -> Reading:
    """The reading after these moves. Ranks alone will do where only one legal move fits them."""
    if isinstance(moves, str):
        text = _REPEATED_DRAW.sub(lambda match: f"{DRAW} " * int(match[1]), " ".join(tidy(moves).split()))
        moves = words_of(re.sub(r" ?\+ ?", "+", text))
    position = reading.position
    for number, text in enumerate(moves, 1):
        try:
            position = position.play(_move(tidy(text), position))
        except PyramidError as error:
            raise type(error)(f"move {number}: {error}") from None
    return replace(reading, position=position)


def _move(text: str, position: Position) -> Move:
    if text.lower() in (DRAW, REDEAL):
        return Move(text)
    parts = [word_tokens(part.strip(), 0) for part in text.split("+", 2)]
    if len(parts) > 2 or not all(len(tokens) == 1 and tokens[0].is_card for tokens in parts):
        raise MalformedError(f"{quoted(text)} is not a move; moves look like draw, redeal, Kh or 4c+9c")
    cards = [tokens[0] for tokens in parts]
    if all(card.suit for card in cards):
        return Move("+".join(RANKS[card.rank - 1] + card.suit for card in cards))
    fitting = [move for move in position.legal_moves() if _fits(move, cards)]
    if not fitting:
        raise IllegalMoveError(f"{text} is not legal: no free cards fit it and total 13")
    if len(fitting) > 1:
        raise AmbiguousError(
            f"{text} fits {len(fitting)} moves; give the deal and the move with suits, "
            "or type the position as it now stands"
        )
    return fitting[0]


def _fits(move: Move, tokens: list[Token]) -> bool:
    given, cards = (
        sorted(tokens, key=lambda token: token.rank),
        sorted(move.cards, key=lambda card: card.rank),
    )
    return len(given) == len(cards) and all(
        token.rank == card.rank and token.suit in ("", card.suit)
        for token, card in zip(given, cards, strict=True)
    )
