"""Routes for dealing, reading and solving."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path

from ...game import MalformedError, deal
from ...solver.answer import Answer, answer
from . import responses
from .lanes import Lanes
from .problems import documented
from .requests import ReadRequest, SolveRequest

POST: dict[str, Any] = {"response_model_exclude_unset": True, "responses": documented(400, 413, 422, 503)}
"""What every route with a body has in common."""


def solving_routes(lanes: Lanes) -> APIRouter:
    router = APIRouter()

    @router.get("/deals/{id}", response_model=responses.NumberedDeal, responses=documented(404, 422))
    async def get_deal(id: Annotated[str, Path(examples=["1", "pysol:617", "muzsor:42"])]) -> object:
        """A numbered deal, with the rules that its numbering brings."""
        try:
            dealt = deal(id)
        except MalformedError as error:
            raise HTTPException(404, str(error)) from None
        return {"deal": dealt.id, "deck": dealt.deck, "rules": dealt.rules.to_json()}

    @router.post("/read", response_model=responses.Reading, **POST)
    async def read(request: ReadRequest) -> object:
        """Reads one deal as people type it, or lists every fault with its line."""
        reading = await lanes.quick.run(request.reading)
        return {"suits": True, "unseen": [], **reading.to_json()}

    @router.post("/solve", response_model=responses.Answer, **POST)
    async def solve(request: SolveRequest) -> object:
        """Finds how to win, or why that cannot be done. A search that spends its budget says so."""
        result = await lanes.search(
            lambda budget: answer(request.reading(), request.objective(), budget), request.budget, _is_final
        )
        return result.to_json()

    return router


def _is_final(result: Answer, budget: int) -> bool:
    """Whether this budget was enough, so that a larger one would give the same answer."""
    reason_took_search = result.reason is not None and result.reason.kind in ("stuck", "redeals", "search")
    return result.solution.positions < budget and not reason_took_search
