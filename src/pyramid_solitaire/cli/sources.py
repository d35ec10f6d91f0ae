"""The deals that `solve` and `advise` answer: where they come from, and saying how they were read."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from ..game import DRAW, PRESETS, MalformedError, Move, PyramidError, deal
from ..game.numbering import PREFIX
from ..game.rules import switch_words
from ..notation import Order, Reading, card_name, deal_id_in, play_moves, read_deals, read_json, steps
from ..notation.text import Source, lines_of
from ..pictures import is_picture
from ..wording import join
from .display import say, show, show_table, styled
from .errors import BAD_INPUT, complain
from .options import RuleFlags
from .read import picture_as_text

DealFile = Annotated[
    str | None,
    typer.Argument(
        metavar="FILE", help="A file of deals, a picture, a recording or a link. Standard input if - or none."
    ),
]
DealId = Annotated[
    str | None,
    typer.Option("--deal", metavar="ID", help="A numbered deal: 1, pysol:617, pysol-giza:617 or muzsor:42."),
]
After = Annotated[
    str, typer.Option(metavar="MOVES", help='Play these first, such as "Kc draw 4c+9c", or those in a file.')
]


def readings(
    file: str | None, deal_id: str | None, after: str, flags: RuleFlags, order: Order, *, unseen: bool = False
) -> Iterator[Reading | PyramidError]:
    """Each deal after the moves given, or what is wrong with it, as soon as it has arrived."""
    results: Iterable[Reading | PyramidError]
    if deal_id is None:
        source = _source(file)
        if isinstance(source, Path) and is_picture(source):
            source = picture_as_text(source, unseen=unseen)
        results = read_deals(source, flags.preset, unseen=unseen, order=order, **flags.switches)
    elif file is not None:
        raise MalformedError("give a file or --deal, not both")
    else:
        results = [
            read_json({"deal": deal(deal_id_in(deal_id) or deal_id).id}, flags.preset, **flags.switches)
        ]
    if re.search(r"[./\\]", after) and os.path.isfile(after):  # noqa: PTH113 (Path raises for a long name)
        after = "\n".join(line.text for line in lines_of(Path(after)))
    for result in results:
        try:
            yield play_moves(result, after) if isinstance(result, Reading) else result
        except PyramidError as error:
            assert isinstance(result, Reading)
            where = "" if deal_id else f" (the deal on line {result.line})"
            hint = "; PySolFC makes the first draw for you, so begin with it" * _is_new_in_pysol(result)
            yield type(error)(f"--after, {error}{where}{hint}")


def _source(file: str | None) -> Source:
    if file is None or file == "-":
        if sys.stdin is None:
            raise MalformedError("standard input is closed; give a file or --deal")
        if sys.stdin.isatty():
            end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
            print(f"Type or paste the pyramid's rows and then the stock. End with {end}.", file=sys.stderr)
        return sys.stdin.buffer
    if not os.path.exists(file):  # noqa: PTH110
        if "://" in file or re.search(r"\?\w+=", file):
            return file
        if re.fullmatch(f"(({PREFIX}):(ms)?)?[0-9]+", number := deal_id_in(file) or file):
            raise MalformedError(f"there is no file {file}; for the numbered deal, use --deal {number}")
        if re.fullmatch(r"[^./\\]{52,}", file):
            raise MalformedError(
                "the argument should name a file; to give the cards themselves, use standard input"
            )
    return Path(file)


def answer_each(
    results: Iterable[Reading | PyramidError], answer: Callable[[Reading], None], *, spaced: bool
) -> None:
    """Prints each answer as soon as it is ready. A faulty deal is reported, and sets the exit status."""
    answered = faulty = 0
    for result in results:
        if isinstance(result, PyramidError):
            complain(result)
            faulty += 1
        else:
            print(end="\n" * (spaced and answered > 0))
            answer(result)
            print(end="", flush=True)
            answered += 1
    if faulty:
        raise typer.Exit(BAD_INPUT)


def show_reading(reading: Reading) -> None:
    """The cards and the rules, and all that a player must check before trusting the answer."""
    show_table(reading)
    print()
    rules = f"Rules: {reading.rules_text()} ({switch_words(reading.position.rules)})"
    if reading.deck is None and reading.position.talon:
        # Said even when it was left out and so assumed, which is when a player most needs to see it.
        rules += f"; redeals left: {reading.position.redeals_left}"
    show(styled(rules, "dim"))
    if (reading.id or "").isdecimal() and reading.position.rules == PRESETS["pysol"]:
        say(f"This is our deal {reading.id}. For PySolFC's, use --deal pysol:{reading.id}.")
    for sentence in (*_order_taken(reading), *reading.notes):
        say(sentence)


def _order_taken(reading: Reading) -> Iterator[str]:
    given, assumed = reading.given or reading.position, reading.assumed
    if "pyramid" in assumed and (apex := given.pyramid[0]):
        first, other = ("apex", "base") if assumed["pyramid"] == "apex-first" else ("base", "apex")
        yield join(
            f"The pyramid was read {first} first, which puts ",
            card_name(apex, reading.suits),
            f" at its apex. If the {other} comes first, use --pyramid-order {other}-first.",
        )
    piles = {"stock": given.stock, "waste": given.waste}
    piles = {name: pile for name, pile in piles.items() if not reading.unseen.issuperset(pile)}
    sentence: list[str] = []
    for name, (top, *_) in piles.items():
        opening = ", and the" if sentence else "Before the moves given, the" if reading.given else "The"
        verb = "was taken to be" if name in assumed else "was" if reading.given else "is"
        card = "an unseen one" if top in reading.unseen else card_name(top, reading.suits)
        sentence += [f"{opening} {name}'s top card {verb} ", card]
    if sentence:
        order = next((assumed[name] for name in piles if name in assumed), None)
        end = "last" if order == "top-first" else "first"
        yield join(*sentence, ".", f" If the top comes {end}, use --stock-order top-{end}." if order else "")


def _is_new_in_pysol(reading: Reading) -> bool:
    rules = reading.position.rules
    is_pysol = rules == PRESETS["pysol"] or ((reading.id or "").startswith("pysol:") and rules.draw == 1)
    return is_pysol and reading.deck is not None and not rules.reserve


def pysol_note(reading: Reading, moves: Iterable[Move]) -> str:
    """PySolFC begins one draw further on than we do, which changes a step."""
    if not _is_new_in_pysol(reading):
        return ""
    note = "PySolFC has already made the first draw, so you will find the stock's top card on its waste."
    top, moves = reading.position.stock[0], list(moves)
    for index, move in enumerate(moves):
        if move == DRAW or top in move.cards:
            step = len(list(steps(reading.position, moves[: index + 1])))
            return f"{note} In step {step}, {'draw once less' if move == DRAW else 'take it from there'}."
    return note


def show_steps(reading: Reading, moves: Iterable[Move]) -> None:
    moves = list(moves)
    if note := pysol_note(reading, moves):
        say(note)
    if moves:
        print()
    for number, step in enumerate(steps(reading.position, moves, suits=reading.suits), 1):
        show(styled(f"{number:3}.", "dim"), " ", step)
