"""Par, and the stars that a win earns. engine/par.pxd decides both."""

from dataclasses import dataclass

from ..engine import ask
from ..game import Game, Move, Rules
from ..game.history import Start
from ..pickles import pickled
from .hints import game_of


@pickled
@dataclass(frozen=True, slots=True, kw_only=True)
class Par:
    moves: int
    """The fewest that win, draws and redeals included."""
    line: tuple[Move, ...]
    three_stars: int
    """The most moves that earn three stars."""
    two_stars: int
    stars: int | None = None
    """What the game earned, if it was won."""


def par(game: Start, rules: Rules | str | None = None, *, budget: int | None = None) -> Par | None:
    """For a deal or position, or the start of a game. None if there is no win, or no par is proved."""
    game = game_of(game, rules)
    found = ask("par", game.start, game.moves, budget=budget)
    if not found["proved"]:
        return None
    win = Game(game.start).play(*found["line"])
    assert win.position.is_won, f"the solver's line does not win\n{game.start}"
    return Par(
        moves=found["par"],
        line=win.moves,
        three_stars=found["three_stars"],
        two_stars=found["two_stars"],
        stars=found.get("stars"),
    )
