"""The whole answer to a stuck player, which the command line and the HTTP API both give."""

from dataclasses import dataclass
from typing import Any, TypedDict

from ..notation import Reading
from .reasons import Reason, explain
from .solution import Solution
from .solving import Engine, solve


class Objective(TypedDict, total=False):
    """The keywords of `solve` that say what to look for."""

    shortest: bool
    best_score: bool
    target: int | None
    collect: str | None


@dataclass(frozen=True, slots=True)
class Answer:
    reading: Reading
    solution: Solution
    reason: Reason | None
    """Why the game is lost, if it is."""

    def to_json(self) -> dict[str, Any]:
        solution, reason = self.solution, self.reason
        sometimes = {
            "optimal": solution.optimal,
            "collected": solution.collected,
            "reason": reason and {"kind": reason.kind, "text": reason.text, "cards": list(reason.cards)},
        }
        return {
            **self.reading.to_json(),
            "verdict": solution.verdict,
            "moves": list(solution.moves),
            "score": solution.score,
            **{name: value for name, value in sometimes.items() if value is not None},
            "positions": solution.positions,
        }


def answer(reading: Reading, objective: Objective, budget: int | None, engine: Engine = "kernel") -> Answer:
    solution = solve(reading.position, **objective, budget=budget, engine=engine)
    is_lost = solution.verdict == "unwinnable"
    reason = explain(reading.position, suits=reading.suits, budget=budget) if is_lost else None
    return Answer(reading, solution, reason)
