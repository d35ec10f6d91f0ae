"""An answer as people read it."""

from ..game.cards import rank_name
from ..notation import instructions
from ..notation.faults import counted
from ..solver import Solution, wording
from ..solver.answer import Answer, Objective
from ..solver.objectives import read_collect
from .display import styled, table, with_cards, wrapped

_HEADLINES = {
    "winnable": ("Winnable.", "green"),
    "unwinnable": ("Unwinnable.", "red"),
    "undecided": ("Undecided.", "yellow"),
}


def answer_text(answer: Answer, objective: Objective) -> str:
    reading, solution = answer.reading, answer.solution
    headline, colour = _HEADLINES[solution.verdict]
    rules = f"Rules: {reading.position.rules}"
    if reading.deck is None:
        # Said even when it was left out and so assumed, which is when a player most needs to see it.
        rules += f"; redeals left: {reading.position.redeals_left}"
    verdict = wrapped(f"{headline} " + "\n".join(_remarks(answer, objective))).removeprefix(headline)
    parts = [
        table(reading, with_rules=False),
        styled(wrapped(rules), dim=True) + "\n" + styled(headline, colour, bold=True) + with_cards(verdict),
    ]
    if solution.moves:
        sentences = enumerate(instructions(solution.start, solution.moves, suits=reading.suits), 1)
        parts.append("\n".join(f"{styled(f'{n:3}.', dim=True)} {with_cards(text)}" for n, text in sentences))
    if not reading.suits and (solution.moves or answer.reason):
        parts.append(styled("Rows count from the apex, and cards from the left, gaps included.", dim=True))
    return "\n\n".join(parts)


def _remarks(answer: Answer, objective: Objective) -> list[str]:
    solution = answer.solution
    remarks = [answer.reason.text] if answer.reason else []
    if solution.verdict == "undecided":
        remarks.append(f"The budget ran out after {solution.positions:,} positions.")
    if solution.start.is_won:
        remarks.append("The game is already won.")
    elif line := _about_the_line(solution, objective):
        remarks.append(line)
    return remarks


def _about_the_line(solution: Solution, objective: Objective) -> str:
    moves, points = counted(len(solution.moves), "move"), f"{solution.score:,} points"
    target, collect = objective.get("target"), objective.get("collect")
    unproved = "The budget ran out, so this is not proved best."
    if collect is not None:
        rank, wanted = read_collect(collect)
        cards = wording.in_words(solution.collected or 0, rank_name(rank))
        if not solution.optimal:
            return f"This line removes {cards} in {moves}. {unproved}"
        if not solution.collected:
            return f"No {rank_name(rank)} can be removed."
        most = "" if solution.collected == wanted else f"No more than {cards} can be removed. "
        return f"{most}The quickest way to remove {cards} takes {moves}."
    if target is not None and solution.score >= target:
        return f"This line reaches the target, with {points} in {moves}."
    if target is not None or objective.get("best_score"):
        if not solution.optimal:
            return f"This line scores {points} in {moves}. {unproved}"
        out_of_reach = "" if target is None else "The target is out of reach. "
        return f"{out_of_reach}The best score is {points}, here in {moves}."
    if not solution.moves:
        return ""
    if solution.optimal:
        return f"The shortest win takes {moves} and scores {points}."
    return f"This win takes {moves} and scores {points}." + (
        f" {unproved}" if objective.get("shortest") else ""
    )
