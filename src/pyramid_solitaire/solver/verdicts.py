"""Verdicts without a line of play, one at a time or in bulk, and the reason for a loss."""

from array import array
from dataclasses import dataclass
from typing import Literal

from .. import engine
from ..engine import native
from ..game import Card, Position, Rules
from ..wording import Text, say

Verdict = Literal["winnable", "unwinnable", "undecided"]

VERDICTS: tuple[Verdict, ...] = ("unwinnable", "winnable", "undecided")
"""By the engine's outcome codes."""


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Literal["no-partner", "blocked-pairs", "stranded", "stuck", "redeals", "search"]
    text: Text
    cards: tuple[Card, ...] = ()
    """The cards that the text is about."""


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
