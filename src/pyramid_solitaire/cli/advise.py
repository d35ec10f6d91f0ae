"""`pyramid advise`."""

import json
from dataclasses import asdict, replace
from typing import Annotated

import typer

from ..bots import View
from ..coach.advice import GAMES, Advice, advise_on
from ..game import DRAW, REDEAL
from ..notation import Reading, instructions
from .answering import answer_each
from .display import styled, table, with_cards, wrapped
from .options import AsJson, RuleFlags, with_rule_flags
from .sources import After, DealFile, DealId, readings


@with_rule_flags
def advise(
    flags: RuleFlags,
    file: DealFile = None,
    deal_id: DealId = None,
    after: After = "",
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="Games to sample. More narrow the interval.")
    ] = GAMES,
    as_json: AsJson = False,
) -> None:
    """Find the best next move, and the chance of winning, without knowing the stock.

    Type the deal as for `pyramid solve`, with ?? for each stock card not yet seen, or with no stock at all.
    The stock of a numbered deal counts as unseen until it has been turned up.
    """

    def answer(reading: Reading) -> str:
        if deal_id is not None and REDEAL not in after.lower():
            reading = replace(reading, unseen=frozenset(View.of(reading.position).unseen))
        advice = advise_on(reading, games)
        return json.dumps({**reading.to_json(), **asdict(advice)}) if as_json else _text(reading, advice)

    answer_each(readings(file, deal_id, after, flags, unseen=True), answer, spaced=not as_json)


def _percent(share: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def _text(reading: Reading, advice: Advice) -> str:
    position = reading.position
    lines = [styled(wrapped(f"Rules: {position.rules}"), dim=True)]
    if advice.verdict == "unwinnable":
        order = ", whatever the order of the stock" if reading.unseen else ""
        lines.append(styled(f"Unwinnable{order}.", "red", bold=True))
    elif advice.move is None:
        lines.append("The game is already won." if position.is_won else "No card can be removed any more.")
    else:
        step = (
            "Draw"
            if advice.move == DRAW
            else next(instructions(position, [advice.move], suits=reading.suits))
        )
        lines.append(styled("Best move: ", bold=True) + with_cards(f"{step}."))
    if advice.reason:
        lines.append(with_cards(wrapped(advice.reason)))
    if advice.games:
        low, high = advice.interval
        lines.append(
            styled(f"Chance of winning: {_percent(advice.chance)}", bold=True)
            + f" (95% interval {_percent(low)} to {_percent(high)}), "
            + f"from {advice.games} games played without peeking."
        )
        if position.rules.stock_top and position.stock and position.stock[0] in reading.unseen:
            lines.append("The stock's top card is face up under these rules: type it for better advice.")
    elif advice.verdict == "winnable" and advice.move:
        lines.append(styled("With best play the game is sure to be won.", "green", bold=True))
    return table(reading, with_rules=False) + "\n\n" + "\n".join(lines)
