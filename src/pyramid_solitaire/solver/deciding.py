"""Verdicts without a line of play: of one position, of many, or after each move. And why one is lost."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, islice
from numbers import Integral
from typing import Literal, cast

from .. import engine
from ..engine import native
from ..game import Card, MalformedError, Move, Position, Rules
from ..game.history import Start, position_of
from ..game.numbering import LAST_DEAL
from ..wording import Text, say

Verdict = Literal["winnable", "unwinnable", "undecided"]

VERDICTS: tuple[Verdict, ...] = ("unwinnable", "winnable", "undecided")
"""By the engine's outcome codes."""

_DECKS_AT_ONCE = 4096


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Literal["no-partner", "blocked-pairs", "stranded", "stuck", "redeals", "search"]
    text: Text
    cards: tuple[Card, ...] = ()
    """The cards that the text is about."""


def verdicts(starts: Iterable[Start], rules: Rules | str | None = None) -> list[Verdict]:
    """Whether each of many deal IDs, deals, positions or games can be won. Numbers are the fastest."""
    if not is_many(starts):
        raise MalformedError("verdicts takes a list of deals or positions; for a single one, use solve")
    rules = None if rules is None else Rules.of(rules)
    found: list[Verdict] = []
    for are_numbers, run in groupby(starts, _is_deal_number):
        if are_numbers:
            numbers = cast(Iterable[int], run)
            while decks := [native.numbered_ranks(number, 1) for number in islice(numbers, _DECKS_AT_ONCE)]:
                found += [VERDICTS[code] for code in decide_decks(b"".join(decks), rules or Rules())[0]]
        else:
            for start in run:
                try:
                    found.append(decide(position_of(start, rules)))
                except MalformedError as error:
                    raise MalformedError(f"starts[{len(found)}]: {error}") from None
    return found


def winning_moves(start: Start, rules: Rules | str | None = None) -> list[Move]:
    """The legal moves after which the game can still be won, in the order of `legal_moves`."""
    position = position_of(start, rules)
    winning = engine.ask("winning", position)["winning"]
    return [move for move in position.legal_moves() if move in winning] if winning else []


def is_many(starts: object) -> bool:
    return (
        isinstance(starts, Iterable)
        and not isinstance(starts, str | bytes | dict)
        and getattr(starts, "ndim", 1) > 0
    )


def _is_deal_number(start: object) -> bool:
    if type(start) is not int and isinstance(start, Integral) and not isinstance(start, bool):
        start = int(start)
    return type(start) is int and 1 <= start <= LAST_DEAL


def decide(position: Position, budget: int | None = None) -> Verdict:
    verdict: Verdict = engine.ask("decide", position, budget=budget)["verdict"]
    return verdict


def decide_decks(ranks: bytes, rules: Rules, budget: int | None = None) -> tuple[bytes, "array[int]"]:
    """For each 52 ranks, an index into VERDICTS and the positions searched. No deck affects another."""
    codes, positions = native.decide_decks(ranks, engine.question("decide", rules, budget=budget))
    return codes, array("q", positions)


def explain(position: Position, *, suits: bool = True, budget: int | None = None) -> Reason:
    """The plainest reason why this position, known to be unwinnable, is lost.

    `budget` bounds the searches that ask whether more redeals would help.
    """
    reason = engine.ask("explain", position, suits=suits, budget=budget)["reason"]
    return Reason(reason["kind"], say(*reason["says"]), tuple(map(Card, reason["cards"])))
