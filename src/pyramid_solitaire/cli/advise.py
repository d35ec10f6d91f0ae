"""`pyramid advise`."""

import json
from dataclasses import asdict, replace
from typing import Annotated

import typer

from ..bots import View
from ..coach import GAMES, Advice, advise_on
from ..game import DRAW, REDEAL
from ..notation import Order, Reading, steps
from .display import say, styled
from .options import AsJson, PyramidOrder, RuleFlags, StockOrder, whole_number, with_rule_flags
from .sources import After, DealFile, DealId, answer_each, pysol_note, readings, show_reading


@with_rule_flags
def advise(
    flags: RuleFlags,
    file: DealFile = None,
    deal_id: DealId = None,
    after: After = "",
    games: Annotated[
        int,
        typer.Option(
            min=1, metavar="N", parser=whole_number, help="Games to sample. More narrow the interval."
        ),
    ] = GAMES,
    as_json: AsJson = False,
    stock_order: StockOrder = "top-first",
    pyramid_order: PyramidOrder = "apex-first",
) -> None:
    """Find the best next move, and the chance of winning, without knowing the stock.

    Type the deal as for `pyramid solve`, with ?? for each stock card not yet seen, or with no stock at all.
    The stock of a numbered deal counts as unseen until it has been turned up.
    """

    def answer(reading: Reading) -> None:
        if deal_id is not None and not (reading.played and REDEAL in reading.played.moves):
            reading = replace(reading, unseen=frozenset(View.of(reading.position).unseen))
        if reading.objective.keys() - {"shortest"}:
            note = "Advice only plays to win, so the link's challenge was left aside."
            reading = replace(reading, notes=(*reading.notes, note))
        advice = advise_on(reading, games)
        if as_json:
            print(json.dumps({**reading.to_json(), **asdict(advice)}))
        else:
            _show_advice(reading, advice)

    order = Order(stock_order, pyramid_order)
    answer_each(readings(file, deal_id, after, flags, order, unseen=True), answer, spaced=not as_json)


def _percent(share: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def _show_advice(reading: Reading, advice: Advice) -> None:
    position = reading.position
    show_reading(reading)
    if note := pysol_note(reading, []):
        say(note, " To begin from there, add --after draw.")
    if advice.verdict == "unwinnable":
        order = ", whatever the order of the stock" if reading.unseen else ""
        say(styled(f"Unwinnable{order}.", "bold red"))
    elif advice.move is None:
        say("The game is already won." if position.is_won else "No card can be removed any more.")
    else:
        step = "Draw" if advice.move == DRAW else next(steps(position, [advice.move], suits=reading.suits))
        say(styled("Best move: ", "bold"), step, ".")
    if advice.reason:
        say(advice.reason)
    if advice.games:
        low, high = advice.interval
        say(
            styled(f"Chance of winning: {_percent(advice.chance)}", "bold"),
            f" (95% interval {_percent(low)} to {_percent(high)}), ",
            f"from {advice.games} games played without peeking.",
        )
        if position.rules.stock_top and position.stock and position.stock[0] in reading.unseen:
            say("The stock's top card is face up under these rules: type it for better advice.")
    elif advice.verdict == "winnable" and advice.move:
        say(styled("With best play the game is sure to be won.", "bold green"))
