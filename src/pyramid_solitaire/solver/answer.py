"""The whole answer to a stuck player, which the command line and the HTTP API both give."""

from dataclasses import dataclass
from typing import Any

from ..notation import Reading
from .deciding import Reason, explain
from .solving import Engine, Objective, Solution, solve

__all__ = ["Answer", "Objective", "answer"]


@dataclass(frozen=True, slots=True)
class Answer:
    reading: Reading
    solution: Solution
    reason: Reason | None
    """Why the game is lost, if it is."""

    def to_json(self) -> dict[str, Any]:
        solution, reason = self.solution, self.reason
        why = reason and {"kind": reason.kind, "text": reason.text, "cards": list(reason.cards)}
        return {
            **self.reading.to_json(),
            "verdict": solution.verdict,
            **_line_json(solution),
            **({"reason": why} if why else {}),
            "positions": solution.positions,
        }


def answer(reading: Reading, objective: Objective, budget: int | None, engine: Engine = "kernel") -> Answer:
    solution = solve(reading.position, **objective, budget=budget, engine=engine)
    is_lost = solution.verdict == "unwinnable"
    reason = explain(reading.position, suits=reading.suits, budget=budget) if is_lost else None
    return Answer(reading, solution, reason)


def _line_json(solution: Solution) -> dict[str, Any]:
    fields = {
        "moves": list(solution.moves),
        "score": solution.score,
        "optimal": solution.optimal,
        "collected": solution.collected,
        "remaining": solution.remaining,
        "spoils": solution.spoils or None,
        "alternative": solution.alternative and _line_json(solution.alternative),
    }
    return {name: value for name, value in fields.items() if value is not None}
