"""Where a command's deals come from: a file, standard input, a link or a deal ID."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from ..game import MalformedError, PyramidError, deal
from ..notation import Reading, play_moves, read_deals
from .options import RuleFlags

DealFile = Annotated[
    str | None,
    typer.Argument(
        metavar="FILE", help="A file of one deal or many, or a link. Standard input if - or none."
    ),
]
DealId = Annotated[
    str | None, typer.Option("--deal", metavar="ID", help="A numbered deal: 1, pysol:617 or muzsor:42.")
]
After = Annotated[str, typer.Option(metavar="MOVES", help='Play these first, such as "Kc draw 4c+9c".')]


def readings(
    file: str | None, deal_id: str | None, after: str, flags: RuleFlags, *, unseen: bool = False
) -> Iterator[Reading | PyramidError]:
    """Each deal after the moves given, or what is wrong with it, as soon as it has arrived."""
    for result in _read(file, deal_id, flags, unseen):
        if isinstance(result, Reading):
            try:
                yield play_moves(result, after)
            except PyramidError as error:
                yield type(error)(
                    f"--after, {error}" + ("" if deal_id else f" (the deal on line {result.line})")
                )
        else:
            yield result


def _read(
    file: str | None, deal_id: str | None, flags: RuleFlags, unseen: bool
) -> Iterator[Reading | PyramidError]:
    if deal_id is not None:
        if file is not None:
            raise MalformedError("give a file or --deal, not both")
        dealt = deal(deal_id)
        yield Reading(dealt.start(flags.rules(dealt.rules)), id=dealt.id)
    elif file is None or file == "-":
        if sys.stdin is None:
            raise MalformedError("standard input is closed; give a file or --deal")
        if sys.stdin.isatty():
            end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
            print(f"Type or paste the pyramid's rows and then the stock. End with {end}.", file=sys.stderr)
        yield from read_deals(sys.stdin.buffer, flags.preset, unseen=unseen, **flags.switches)
    elif "://" in file:
        yield from read_deals(file, flags.preset, unseen=unseen, **flags.switches)
    else:
        _refuse_mistaken_file(file)
        with Path(file).open("rb") as stream:
            yield from read_deals(stream, flags.preset, unseen=unseen, **flags.switches)


def _refuse_mistaken_file(name: str) -> None:
    if os.path.exists(name):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return
    if re.fullmatch(r"(pysol:(ms)?|muzsor:)?[0-9]+", name):
        raise MalformedError(f"there is no file {name}; for the numbered deal, use --deal {name}")
    if re.fullmatch(r"[^./\\]{52,}", name):
        raise MalformedError(
            "the argument should name a file; to give the cards themselves, use standard input"
        )
