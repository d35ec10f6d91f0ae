"""Moves as people type them, and as steps that someone can follow at a real table, which read back."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ..game import (
    DRAW,
    REDEAL,
    AmbiguousError,
    Card,
    Game,
    IllegalMoveError,
    MalformedError,
    Move,
    Position,
    PyramidError,
)
from ..game.cards import RANKS, rank_name
from ..game.places import ROW_OF, ROWS, place_name
from ..wording import Text, join
from .errors import quoted
from .reading import Reading
from .tokens import tidy, word_tokens, words_of

_TIMES = {1: "once", 2: "twice"}
_DRAWS = re.compile(
    r"\bdraw(?: (once|twice)| ([0-9]{1,2}) times?| ?[x\u00d7]([0-9]{1,2})| (?:a card|three))?\b"
    r"(?:, which puts (?:the )?(\S+) on (?:top of )?the waste)?",
    re.IGNORECASE,
)
_FROM_WORDS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (
            r"\b(?:redeal: )?turn the waste over"
            r"|\b(?:recycle|reset|re-?deal)(?: (?:the )?(?:waste|stock|deck))?",
            REDEAL,
        ),
        (r"\b(?:remove|pair|match|the)\b", " "),
        (r" (?:from|in|on|at) (row [1-7](?:, card [1-7])?|stock|waste|reserve(?:, pile [1-8])?)\b", r" (\1)"),
        (r"\b(a)ce\b(?! of)|\b(j)ack\b(?! of)|\b(q)ueen\b(?! of)|\b(k)ing\b(?! of)", r"\1\2\3\4"),
        (r" ?\(row ([1-7]), card ([1-7])\)", r"@\1.\2"),
        (r" ?\(reserve, pile ([1-8])\)", r"@reserve.\1"),
        (r" ?\((?:row )?([1-7]|stock|waste|reserve)\)", r"@\1"),
        (r"(?<!\S)[0-9]{1,3}[.)] |best move:|\.(?= |$)|\bthen\b", " "),
        (r" *(?:\+|&|\band\b|\bwith\b) *", "+"),
    )
]
_CARD_AND_SPOT = re.compile(r"([^@]+)(?:@(stock|waste|reserve(?:\.[1-8])?|[1-7](?:\.[1-7])?))?")


class _Named(NamedTuple):
    """A card in a move. What was left unsaid is empty."""

    rank: int
    suit: str
    spot: str

    def fits(self, card: Card, position: Position) -> bool:
        spot = _spot(card, position)
        is_there = self.spot in ("", spot, spot.partition(".")[0])
        return self.rank == card.rank and self.suit in ("", card.suit) and is_there


def steps(start: Position, moves: Iterable[Move], *, suits: bool = True) -> Iterator[Text]:
    """A sentence for each move or run of draws. Without suits, cards go by rank and place."""
    position = start
    for move, repeats in groupby(moves):
        times = len(list(repeats))
        before, position = position, position.play(*[move] * times)
        if move == DRAW:
            where = "on top of" if position.rules.draw > 1 else "on"
            count = _TIMES.get(times, f"{times} times")
            yield join(
                f"Draw {count}, which puts ", card_name(position.waste[0], suits), f" {where} the waste"
            )
        elif move == REDEAL:
            yield join("Redeal: turn the waste over")
        else:
            first, *second = (
                join(card_name(card, suits), f" ({_where(card, before, suits)})") for card in move.cards
            )
            yield join("Remove ", first, *([" and ", *second] if second else []))


def card_name(card: Card, suits: bool) -> str:
    return card if suits else f"the {rank_name(card.rank)}"


def _where(card: Card, position: Position, suits: bool) -> str:
    if card not in position.pyramid:
        return _spot(card, position).replace(".", ", pile ")
    place = position.pyramid.index(card)
    return f"row {ROW_OF[place] + 1}" if suits else place_name(place)


def _spot(card: Card, position: Position) -> str:
    for number, pile in enumerate(position.reserve, 1):
        if card in pile:
            return f"reserve.{number}"
    if card not in position.pyramid:
        return "waste" if card in position.waste else "stock"
    place = position.pyramid.index(card)
    return f"{ROW_OF[place] + 1}.{ROWS[ROW_OF[place]].index(place) + 1}"


def play_moves(reading: Reading, moves: str | Iterable[str]) -> Reading:
    """The reading after these moves. Ranks alone will do where only one legal move fits them."""
    texts = (
        _words(moves)
        if isinstance(moves, str)
        else (word for each in moves for word in _words(each) or [each])
    )
    game = Game(reading.position)
    for number, text in enumerate(texts, 1):
        text, _, turned_up = text.partition("=") if text.startswith(f"{DRAW}=") else (text, "", "")
        try:
            position = game.play(_move(text, game.position)).position
            if not reading.unseen.issubset(position.stock):
                raise IllegalMoveError(f"{quoted(text)} needs an unseen card; give that card in the stock")
            if turned_up and not ((card := _named(turned_up)) and card.fits(position.waste[0], position)):
                found = card_name(position.waste[0], reading.suits)
                raise IllegalMoveError(f"the draw puts {found} on the waste, not {quoted(turned_up)}")
        except PyramidError as error:
            raise type(error)(f"move {number}: {error}") from None
    if not game.moves:
        return reading
    return replace(reading, position=game.position, given=reading.given or reading.position, played=game)


def _words(text: str) -> list[str]:
    """A word for each move, such as ``5h@6+8s@7``, or ``draw=Ah`` for a draw that is to turn up that card."""

    def draws(match: re.Match[str]) -> str:
        once_or_twice = {name: count for count, name in _TIMES.items()}.get((match[1] or "").lower(), 1)
        return " ".join([DRAW] * int(match[2] or match[3] or once_or_twice)) + (
            f"={match[4]}" if match[4] else ""
        )

    text = _DRAWS.sub(draws, " ".join(tidy(text).split()))
    for pattern, replacement in _FROM_WORDS:
        text = " ".join(pattern.sub(replacement, text).split())
    return words_of(text)


def _move(text: str, position: Position) -> Move:
    if text.lower() in (DRAW, REDEAL):
        return Move(text)
    cards = [_named(part) for part in text.split("+", 2)]
    if len(cards) > 2 or None in cards:
        raise MalformedError(f"{quoted(text)} is not a move; moves look like draw, redeal, Kh or 4c+9c")
    named = list(filter(None, cards))
    if all(card.suit for card in named):
        move = Move("+".join(RANKS[card.rank - 1] + card.suit for card in named))
        position.play(move)  # Says best why a move is illegal.
        for name, card in zip(named, move.cards, strict=True):
            if not name.fits(card, position):
                raise IllegalMoveError(
                    f"{text} is not legal: {card} lies elsewhere ({_where(card, position, False)})"
                )
        return move
    fitting = [move for move in position.legal_moves() if _fits(move, sorted(named), position)]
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


def _fits(move: Move, named: list[_Named], position: Position) -> bool:
    cards = sorted(move.cards, key=lambda card: card.rank)
    return len(named) == len(cards) and all(
        name.fits(card, position) for name, card in zip(named, cards, strict=True)
    )
