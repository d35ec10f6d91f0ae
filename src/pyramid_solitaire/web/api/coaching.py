"""The coach's routes. Each answers within a second, with "undecided" if need be."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Path

from ... import coach
from ...coach.advice import advise_on
from ...coach.dealing import choose_deal, random_number, read_date
from ...coach.hints import outlook
from ...game import Deal
from . import coaching_models as models
from .lanes import Lanes
from .limits import ADVICE_SECONDS, COACH_POSITIONS
from .problems import documented
from .requests import Start
from .routes import POST

# As a date, Pydantic would also accept a number of seconds.
_DateText = Annotated[str, Path(examples=["2027-01-31"], pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]


def coaching_routes(lanes: Lanes) -> APIRouter:
    router = APIRouter()

    @router.post("/hint", response_model=models.Hint, **POST)
    async def hint(request: models.HintRequest) -> object:
        """A move that keeps the game winnable, or why it is lost and how far back it could still be won."""
        result = await lanes.prompt(
            lambda budget: coach.hint(request.game(), peek=request.peek, budget=budget), _hint_is_final
        )
        return _present(asdict(result))

    @router.post("/outlook", response_model=models.Outlook, **POST)
    async def get_outlook(request: models.GameRequest) -> object:
        """Whether the game can still be won, and which of the legal moves would lose it."""
        result = await lanes.prompt(
            lambda budget: outlook(request.game().position, budget), lambda result: result.is_complete
        )
        losing = [_present({"move": move, "reason": reason}) for move, reason in result.losing.items()]
        return {"verdict": result.verdict, "losing": losing}

    @router.post("/review", response_model=models.Review, **POST)
    async def review(request: models.GameRequest) -> object:
        """The move that lost a game and what would have won, or after a win the shortest one."""
        result = await lanes.prompt(
            lambda budget: coach.review(request.game(), budget=budget), _review_is_final
        )
        fields = {name: getattr(result, name) for name in ("verdicts", "losing_move", "instead", "reason")}
        shortest = result.shortest and {"moves": result.shortest.moves, "optimal": result.shortest.optimal}
        return _present({**fields, "shortest": shortest})

    @router.post("/advise", response_model=models.Advice, **POST)
    async def advise(request: Start) -> object:
        """The best move and the chance of winning, for a deal with ?? for unseen stock cards or no stock."""
        result = await lanes.coach.run(
            lambda: advise_on(request.reading(unseen=True), budget=COACH_POSITIONS, seconds=ADVICE_SECONDS)
        )
        return _present(asdict(result))

    @router.post("/winnable", response_model=models.ChosenDeal, **POST)
    async def winnable(request: models.WinnableRequest) -> object:
        """A numbered deal that can be won. Where those are very rare, the nearest thing found."""
        rules, first = request.chosen_rules(), request.first or random_number()
        choice = await lanes.prompt(
            lambda budget: choose_deal(rules, request.difficulty, first, budget),
            lambda choice: not choice.fallback,
        )
        return _present(
            {**_numbered(choice.deal), "difficulty": choice.difficulty, "fallback": choice.fallback}
        )

    @router.get(
        "/daily/{date}",
        response_model=models.ChosenDeal,
        response_model_exclude_unset=True,
        responses=documented(422, 503),
    )
    async def daily(date: _DateText) -> object:
        """The deal of that date, which can be won under standard rules."""
        dealt = await lanes.quick.run(lambda: coach.daily_deal(read_date(date)))
        return {**_numbered(dealt), "difficulty": await lanes.quick.run(lambda: coach.difficulty(dealt))}

    return router


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _numbered(dealt: Deal) -> dict[str, Any]:
    return {"deal": dealt.id, "deck": dealt.deck, "rules": dealt.rules.to_json()}


def _hint_is_final(hint: coach.Hint) -> bool:
    if hint.verdict == "unwinnable":
        return hint.lost_after == (0 if hint.back_to is None else hint.back_to + 1)
    return hint.verdict == "winnable"


def _review_is_final(review: coach.Review) -> bool:
    return "undecided" not in review.verdicts and (review.shortest is None or bool(review.shortest.optimal))
