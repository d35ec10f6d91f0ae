"""Numbered puzzles, and the puzzle in a lost game. engine/puzzles.pxd defines them."""

from ..engine import ask
from ..game import Game, MalformedError, Move, Position, Puzzle
from ..game.errors import as_count
from ..game.history import Start
from ..wording import Fact
from .hints import game_of

LAST_PUZZLE = 999_999_999


def puzzle(number: int) -> Puzzle:
    """Puzzle 1, 2 and so on. A number always gives the same puzzle, here and in the page."""
    found = ask("puzzle", first=checked_number(number))
    return _puzzle(found, Position(**found["position"]))


def checked_number(number: int) -> int:
    if as_count("a puzzle's number", number) > LAST_PUZZLE:
        raise MalformedError(f"the last puzzle is number {LAST_PUZZLE}")
    return int(number)


def mistake(game: Start, *, budget: int | None = None) -> Puzzle | None:
    """The position in which this game was lost, with the move that lost it as the trap; or None."""
    played: Game = game_of(game)
    found = ask("mistake", played.start, played.moves, budget=budget)
    return _puzzle(found, played.positions[found["kept"]]) if "kept" in found else None


def _puzzle(found: Fact, position: Position) -> Puzzle:
    return Puzzle(
        number=found.get("number"),
        position=position,
        level=found["level"],
        theme=found["theme"],
        trap=Move(found["trap"]),
    )
