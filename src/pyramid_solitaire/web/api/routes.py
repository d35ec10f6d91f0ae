"""The routes: for dealing, reading and solving, and those of the coach."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path

from ... import coach
from ...coach import advise_on, choose_deal, outlook, random_number, read_date
from ...coach.puzzles import LAST_PUZZLE
from ...game import Deal, MalformedError, deal
from ...solver import Answer, answer
from . import requests, responses
from .limits import ADVICE_SECONDS, COACH_POSITIONS
from .pools import Pools
from .refusals import documented

_POST: dict[str, Any] = {"response_model_exclude_unset": True, "responses": documented(400, 413, 422, 503)}
"""What every route with a body has in common."""

# As a date, Pydantic would also accept a number of seconds.
_DateText = Annotated[str, Path(examples=["2027-01-31"], pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]


def solving_routes(pools: Pools) -> APIRouter:
    router = APIRouter()

    @_get(router, "/deals/{id}", responses.NumberedDeal, 404, 422)
    async def get_deal(id: Annotated[str, Path(examples=["1", "pysol:617", "muzsor:42"])]) -> object:
        """A numbered deal, with the rules that its numbering brings."""
        try:
            return _numbered(deal(id))
        except MalformedError as error:
            raise HTTPException(404, str(error)) from None

    @router.post("/read", response_model=responses.Reading, **_POST)
    async def read(request: requests.ReadRequest) -> object:
        """Reads one deal as people type it, or lists every fault with its line."""
        reading = await pools.quick.run(request.reading)
        return {"suits": True, "unseen": [], **reading.to_json()}

    @router.post("/solve", response_model=responses.Answer, **_POST)
    async def solve(request: requests.SolveRequest) -> object:
        """Finds how to win, or why that cannot be done. A search that spends its budget says so."""
        reading = await pools.quick.run(request.reading)
        objective = request.objective(reading)
        result = await pools.search(
            lambda budget: answer(reading, objective, budget), request.budget, _answer_is_final
        )
        return result.to_json()

    return router


def coaching_routes(pools: Pools) -> APIRouter:
    """Each answers within a second, with "undecided" if need be."""
    router = APIRouter()

    @router.post("/hint", response_model=responses.Hint, **_POST)
    async def hint(request: requests.HintRequest) -> object:
        """A move that keeps the game winnable, or why it is lost and how far back it could still be won."""
        result = await pools.search_briefly(
            lambda budget: coach.hint(
                request.game(), peek=request.peek, goal=request.chosen_goal(), budget=budget
            ),
            _hint_is_final,
        )
        return _present({**asdict(result), "line": result.line or None})

    @router.post("/outlook", response_model=responses.Outlook, **_POST)
    async def get_outlook(request: requests.CoachRequest) -> object:
        """Whether the game can still be won, and which of the legal moves would lose it."""
        result = await pools.search_briefly(
            lambda budget: outlook(request.game(), budget, request.chosen_goal()),
            lambda result: result.is_complete,
        )
        losing = [
            _present({"move": move, "reason": reason, "line": result.lines.get(move)})
            for move, reason in result.losing.items()
        ]
        return {"verdict": result.verdict, "losing": losing}

    @router.post("/review", response_model=responses.Review, **_POST)
    async def review(request: requests.CoachRequest) -> object:
        """The move that lost a game and what would have won, or after a win the shortest one."""
        result = await pools.search_briefly(
            lambda budget: coach.review(request.game(), goal=request.chosen_goal(), budget=budget),
            _review_is_final,
        )
        names = ("verdicts", "losing_move", "instead", "reason", "foresight", "foresight_reason")
        fields = {name: getattr(result, name) for name in names}
        shortest = result.shortest and {"moves": result.shortest.moves, "optimal": result.shortest.optimal}
        return _present({**fields, "shortest": shortest, "line": result.line or None})

    @router.post("/par", response_model=responses.Par, **_POST)
    async def par(request: requests.GameRequest) -> object:
        """The fewest moves that win from the start of a game, and the stars that it earned."""
        result = await pools.search_briefly(lambda budget: coach.par(request.game(), budget=budget), bool)
        return _present(asdict(result)) if result else {}

    @router.post("/advise", response_model=responses.Advice, **_POST)
    async def advise(request: requests.Start) -> object:
        """The best move and the chance of winning, for a deal with ?? for unseen stock cards or no stock."""
        result = await pools.coach.run(
            lambda: advise_on(request.reading(unseen=True), budget=COACH_POSITIONS, seconds=ADVICE_SECONDS)
        )
        return _present(asdict(result))

    @router.post("/winnable", response_model=responses.ChosenDeal, **_POST)
    async def winnable(request: requests.WinnableRequest) -> object:
        """A numbered deal that can be won. Where those are very rare, the nearest thing found."""
        rules, first = request.chosen_rules(), request.first or random_number()
        choice = await pools.search_briefly(
            lambda budget: choose_deal(rules, request.difficulty, first, budget),
            lambda choice: not choice.fallback,
        )
        return _present(
            {**_numbered(choice.deal), "difficulty": choice.difficulty, "fallback": choice.fallback}
        )

    @_get(router, "/daily/{date}", responses.ChosenDeal, 422, 503)
    async def daily(date: _DateText) -> object:
        """The deal of that date, which can be won under standard rules."""
        dealt = await pools.quick.run(lambda: coach.daily_deal(read_date(date)))
        return {**_numbered(dealt), "difficulty": await pools.quick.run(lambda: coach.difficulty(dealt))}

    @_get(router, "/challenges/{date}", responses.Challenges, 422, 503)
    async def challenges(date: _DateText) -> object:
        """The three challenges of that date. Hint, outlook and review take their goals."""
        found = await pools.quick.run(lambda: coach.challenges(read_date(date)))
        return {
            "challenges": [
                {
                    **_numbered(each.deal),
                    "goal": _present(asdict(each.goal)),
                    "level": each.level,
                    "met": each.met,
                }
                for each in found
            ]
        }

    @_get(router, "/puzzles/{number}", responses.Puzzle, 422, 503)
    async def puzzle(number: Annotated[int, Path(ge=1, le=LAST_PUZZLE, examples=[1])]) -> object:
        """A late position that can be won, in which a tempting removal loses."""
        return (await pools.coach.run(lambda: coach.puzzle(number))).to_json()

    return router


def _get(router: APIRouter, path: str, model: type, *refusals: int) -> Callable[[Callable[..., Any]], None]:
    """A decorator for a route that answers GET, and so HEAD too."""

    def add(endpoint: Callable[..., Any]) -> None:
        fields: dict[str, Any] = {"response_model": model, "response_model_exclude_unset": True}
        router.get(path, **fields, responses=documented(*refusals))(endpoint)
        router.head(path, **fields, include_in_schema=False)(endpoint)

    return add


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _numbered(dealt: Deal) -> dict[str, Any]:
    return {"deal": dealt.id, "deck": dealt.deck, "rules": dealt.rules.to_json()}


def _answer_is_final(result: Answer, budget: int) -> bool:
    """Whether this budget was enough, so that a larger one would give the same answer."""
    reason_took_search = result.reason is not None and result.reason.kind in ("stuck", "redeals", "search")
    return result.solution.positions < budget and not reason_took_search


def _hint_is_final(hint: coach.Hint) -> bool:
    if hint.verdict == "unwinnable":
        return hint.lost_after == (0 if hint.back_to is None else hint.back_to + 1)
    return hint.verdict == "winnable"


def _review_is_final(review: coach.Review) -> bool:
    if review.losing_move:
        return False  # Its reason and foresight get better with the budget.
    return "undecided" not in review.verdicts and (review.shortest is None or bool(review.shortest.optimal))
