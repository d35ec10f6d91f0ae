"""Positions from real deals under a site's rules: some that show how to play, and some that show a tip."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from ...engine import ask
from ...game import DRAW, UNLIMITED, Card, Game, Move, Position, Rules, deal
from ...game.places import COVERS, ROWS
from ...game.rules import stock_size
from ...solver import solve, verdicts
from ...wording import Fact

_DEALS_SEARCHED = 100_000
_WINS_SEARCHED = 60
_BUDGET = 200_000


class Opening(NamedTuple):
    """A deal that begins with a pair whose removal frees a card."""

    number: int
    position: Position
    pair: Move
    freed: Card


class Example(NamedTuple):
    position: Position
    wins: Move
    loses: Move | None = None
    partnerless: Card | None = None
    """The card for which the losing move leaves no partner, if that is why it loses."""
    row: int = 0


class Choice(NamedTuple):
    """A move that loses beside one that does not."""

    position: Position
    wins: Move
    loses: Move
    reasons: dict[str, Fact]
    """The engine's, by kind."""
    is_only_win: bool

    def in_pyramid(self, move: Move) -> list[bool]:
        return sorted(card in self.position.pyramid for card in move.cards)

    @property
    def shares_a_card(self) -> bool:
        return len({*self.wins.cards} & {*self.loses.cards}) == 1


class Tip(NamedTuple):
    holds: Callable[[Rules], object]
    is_shown_by: Callable[[Choice], object]


KINGS = "kings"
_TIPS = {
    "look-up": Tip(lambda rules: True, lambda it: it.wins.cards and "takes-last-partner" in it.reasons),
    "inside": Tip(
        lambda rules: True,
        lambda it: (
            it.shares_a_card and all(it.in_pyramid(it.wins)) and it.in_pyramid(it.loses) == [False, True]
        ),
    ),
    "choice": Tip(
        lambda rules: True,
        lambda it: it.shares_a_card and it.in_pyramid(it.wins) == it.in_pyramid(it.loses) != [False, False],
    ),
    "outside": Tip(
        lambda rules: can_pair_outside(rules),
        lambda it: it.in_pyramid(it.loses) == [False, False] and any(it.in_pyramid(it.wins)),
    ),
    "strands": Tip(
        lambda rules: rules.goal == "all" and not can_pair_outside(rules),
        lambda it: "strands" in it.reasons,
    ),
    "wait": Tip(stock_size, lambda it: it.wins == DRAW and it.is_only_win and len(it.loses.cards) == 2),
    "passes": Tip(
        lambda rules: stock_size(rules) and rules.redeals != UNLIMITED,
        lambda it: it.loses == DRAW and False in it.in_pyramid(it.wins),
    ),
    "shift": Tip(
        lambda rules: stock_size(rules) and rules.draw > 1 and rules.redeals != 0,
        lambda it: "shifts" in it.reasons,
    ),
}


def can_pair_outside(rules: Rules) -> bool:
    return bool(rules.stock_top or rules.reserve)


def winnable_numbers(rules: Rules) -> list[int]:
    """The first few. Under the harshest rules there may be none."""
    batches = (range(first, first + 100) for first in range(1, _DEALS_SEARCHED, 100))
    judged = (each for batch in batches for each in zip(batch, verdicts(batch, rules), strict=True))
    return list(islice((number for number, verdict in judged if verdict == "winnable"), _WINS_SEARCHED))


def opening(rules: Rules, winnable: list[int]) -> Opening:
    """One that can be won, if there is such a one."""
    return next(
        Opening(number, position, move, freed)
        for number in chain(winnable, range(1, _DEALS_SEARCHED))
        for position in [deal(number).start(rules)]
        for move in position.legal_moves()
        for freed, covers in _covered(position)
        if covers == {*move.cards} and len(covers) == 2
    )


def overlap(rules: Rules) -> tuple[Position, Card, Card]:
    """A position, a card in it, and the one card on top of it, which is its partner. The rules allow that."""
    return next(
        (position, under, min(covers))
        for number in range(1, _DEALS_SEARCHED)
        for start in [deal(number).start(rules)]
        for position in map(start.play, start.legal_moves())
        for under, covers in _covered(position)
        if len(covers) == 1 and any({*move.cards} == {under, *covers} for move in position.legal_moves())
    )


def tips(rules: Rules, winnable: list[int]) -> dict[str, Example]:
    """By name, an example of each tip that holds under the rules, if one turns up. No two share a deal."""
    wanted = {name: tip for name, tip in _TIPS.items() if tip.holds(rules)}
    found: dict[str, Example] = {}
    for number in winnable:
        start = deal(number).start(rules)
        positions = Game(start).play(*solve(start).moves).positions[:-1]
        shown = (
            (name, _example(choice))
            for position in (positions if wanted else ())
            for choice in _choices(position)
            for name, tip in wanted.items()
            if tip.is_shown_by(choice)
        )
        kings = () if KINGS in found else ((KINGS, each) for each in _free_kings(positions))
        for name, example in islice(chain(kings, shown), 1):
            found[name] = example
            wanted.pop(name, None)
        if KINGS in found and not wanted:
            break
    return {name: found[name] for name in (KINGS, *_TIPS) if name in found}


def _covered(position: Position) -> Iterator[tuple[Card, set[Card]]]:
    """Each card of the pyramid, with those that lie right on it."""
    for card, places in zip(position.pyramid, COVERS, strict=True):
        if card:
            yield card, {cover for place in places if (cover := position.pyramid[place])}


def _free_kings(positions: tuple[Position, ...]) -> Iterator[Example]:
    """Those that are the last card on another."""
    for position in positions:
        for move in position.legal_moves():
            is_last = len(move.cards) == 1 and any({*move.cards} == on for _, on in _covered(position))
            if is_last and solve(position.play(move)).verdict == "winnable":
                yield Example(position, move)


def _choices(position: Position) -> Iterator[Choice]:
    moves = position.legal_moves()
    # A free King would be the obvious move, and distract from the tip.
    if len(moves) < 2 or len(moves[0].cards) == 1:
        return
    outlook = ask("outlook", position, budget=_BUDGET)
    if not outlook["is_complete"]:
        return
    losing = {each["move"]: each.get("reason", {}).get("says", []) for each in outlook["losing"]}
    winning = [move for move in moves if move not in losing]
    for loses in filter(losing.__contains__, moves):
        reasons = {fact["kind"]: fact for fact in losing[loses]}
        yield from (Choice(position, wins, loses, reasons, len(winning) == 1) for wins in winning)


def _example(choice: Choice) -> Example:
    example = Example(choice.position, choice.wins, choice.loses)
    if fact := choice.reasons.get("takes-last-partner"):
        card = choice.position.pyramid[ROWS[fact["row"] - 1][fact["column"] - 1]]
        return example._replace(partnerless=card, row=fact["row"])
    return example
