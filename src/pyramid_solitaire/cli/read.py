"""`pyramid read`, and pictures given to `solve` and `advise`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..game import AmbiguousError, MalformedError, PyramidError
from ..game.places import PYRAMID_SIZE, ROWS
from ..pictures import Sighting, read_picture
from ..pictures.reading import STOCK_SIZE
from .options import AsJson


def read(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A picture or a recording. Standard input if -.")
    ],
    as_json: AsJson = False,
) -> None:
    """Read the cards in a screenshot of a Pyramid game, or in a recording of one trip through its stock.

    They are printed as `pyramid solve` takes them. A card with ? after it is in doubt:
    check it, and take the ? away.
    """
    sighting = read_picture(sys.stdin.buffer if file == "-" and sys.stdin else file)
    print(json.dumps(sighting.to_json()) if as_json else sighting)
    if doubt := _doubt(sighting):
        print(f"pyramid: {doubt}", file=sys.stderr)


def picture_as_text(path: Path, *, unseen: bool) -> str:
    """The deal, if it is certain and has all the cards that the command needs."""
    sighting = read_picture(path)
    mend = "Save the cards with `pyramid read FILE > deal.txt`, {}, and give that file."
    error: PyramidError
    if doubt := _doubt(sighting):
        error = AmbiguousError(f"{doubt}. {mend.format('put them right, take each ? away')}")
    elif None in sighting.pyramid:
        advice = mend.format('add the lines "stock:", "waste:" and "redeals left:"')
        error = MalformedError(f"the picture is of a game in progress, and does not show its piles. {advice}")
    elif not sighting.stock and not unseen:
        error = MalformedError(
            "the picture does not show the order of the stock. Give a recording of one trip through it, "
            "or use `pyramid advise`, which needs only the pyramid."
        )
    else:
        return str(sighting)
    print(sighting, end="\n\n", file=sys.stderr)
    raise error


def _doubt(sighting: Sighting) -> str:
    places = [
        f"row {number}, card {slot - row.start + 1}"
        for number, row in enumerate(ROWS, 1)
        for slot in row
        if slot in sighting.doubtful
    ]
    stock = [slot - PYRAMID_SIZE + 1 for slot in sighting.doubtful if slot >= PYRAMID_SIZE]
    if stock and len(stock) == len(sighting.stock):
        places.append(
            f"the stock, as the recording shows {len(stock)} cards and no clean trip through all {STOCK_SIZE}"
        )
    else:
        places += [f"stock card {number}" for number in stock]
    return f"in doubt: {'; '.join(places)}" if places else ""
