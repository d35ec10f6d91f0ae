"""`pyramid deal`."""

import json
import random
import string
from collections.abc import Iterator
from typing import Annotated

import typer

from .. import game
from ..notation import Reading
from .display import table
from .options import AsJson, RuleFlags, with_rule_flags

_RANDOM_DEALS = range(1, 10**9)
"""Numbers short enough to read out to a friend."""


@with_rule_flags
def deal(
    flags: RuleFlags,
    deal_id: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="Such as 1, pysol:617 or muzsor:42. A random deal if left out."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="This many deals, numbered on from ID.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Show a numbered deal, in a form that `pyramid solve` reads."""
    first = str(random.choice(_RANDOM_DEALS)) if deal_id is None else deal_id
    for index, dealt in enumerate(_deals_from(first, count)):
        rules = flags.rules(dealt.rules)
        if as_json:
            own_rules = {} if rules == dealt.rules else {"rules": rules.to_json()}
            print(json.dumps({"deal": dealt.id, "deck": dealt.deck, **own_rules}))
        else:
            print("\n" * bool(index) + table(Reading(dealt.start(rules), id=dealt.id)))


def _deals_from(first: str, count: int) -> Iterator[game.Deal]:
    first = str(game.deal(first).id)
    prefix = first.rstrip(string.digits)
    number = int(first.removeprefix(prefix))
    game.deal(f"{prefix}{number + count - 1}")  # Refuses a list that runs off the end before printing any.
    return (game.deal(f"{prefix}{number + offset}") for offset in range(count))
