"""Every decision about a game, in Cython that holds no Python object, and the way to ask it from Python.

native.pyx and wasm.pyx are its two hosts. answers.pxd lists the questions, and is the place to start reading.
"""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..game import UNLIMITED, Card, Move, Position, Rules
from ..game.errors import as_count
from ..game.rules import Redeals, reserve_shape
from ..wording import Fact
from . import native

Field = int | Iterable[Card] | None

_NO_BUDGET = 10**17


def ask(
    kind: str, about: Position | Rules | None = None, moves: Sequence[Move] = (), **fields: Field
) -> Fact:
    """The answer about rules, or about the game that these moves make of a position."""
    reply: Fact = json.loads(native.ask(question(kind, about, moves, **fields)))
    assert "fault" not in reply, f"{reply['fault']}:\n{about}"
    return reply


def question(
    kind: str, about: Position | Rules | None = None, moves: Sequence[Move] = (), **values: Field
) -> bytes:
    fields = [f"ask={kind}&budget={checked_budget(values.pop('budget', None))}"]
    for name, value in values.items():
        if isinstance(value, int):
            fields.append(f"{name}={min(value, _NO_BUDGET):d}")
        elif value is not None:
            fields.append(f"told_{name}=1&{name}={''.join(value)}")
    if isinstance(about, Position):
        fields += [_rules_fields(about.rules), _position_fields(about), f"moves={','.join(moves)}"]
    elif about:
        fields.append(_rules_fields(about))
    return "&".join(fields).encode()


def checked_budget(budget: object) -> int:
    return _NO_BUDGET if budget is None else min(as_count("the budget", budget, "positions"), _NO_BUDGET)


def _count(redeals: Redeals) -> int:
    return -1 if redeals == UNLIMITED else redeals


@lru_cache(256)
def _rules_fields(rules: Rules) -> str:
    piles, depth = reserve_shape(rules)
    return (
        f"redeals={_count(rules.redeals)}&stock_top={rules.stock_top:d}&overlap={rules.overlap:d}"
        f"&all_cards={rules.goal == 'all':d}&microsoft={rules.scoring == 'microsoft':d}"
        f"&draw={rules.draw}&reserve={piles * depth}"
    )


def _position_fields(position: Position) -> str:
    rows = range(1, reserve_shape(position.rules)[1] + 1)
    reserve = [pile[-row] if len(pile) >= row else "--" for row in rows for pile in position.reserve]
    return (
        f"redeals_left={_count(position.redeals_left)}&waste={len(position.waste)}"
        f"&pyramid={''.join([card or '--' for card in position.pyramid])}"
        f"&talon={''.join([*reserve, *position.talon])}"
    )
