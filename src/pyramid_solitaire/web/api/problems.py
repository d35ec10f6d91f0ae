"""Every refusal, in one shape."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from ...game import PyramidError
from ...notation import Fault, UnreadableError
from .lanes import BusyError
from .responses import Problem

_MOST_COMPLAINTS = 10
_MEANINGS = {
    400: "The body cannot be decoded.",
    404: "There is no such deal.",
    413: "The body is too large.",
    422: "The request, or the deal or moves in it, cannot be used.",
    503: "Too many searches are waiting. Retry-After gives the seconds to wait.",
}

REFUSALS = (BusyError, HTTPException, PyramidError, RequestValidationError)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`."""
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in statuses}


def problem(
    status: int, detail: str, faults: Sequence[Fault] = (), headers: Mapping[str, str] | None = None
) -> JSONResponse:
    # The detail may quote the client's text, and JSON can carry half a surrogate pair where UTF-8 cannot.
    detail = detail.encode(errors="backslashreplace").decode()
    return JSONResponse({"detail": detail, "faults": [fault._asdict() for fault in faults]}, status, headers)


async def refuse(request: Request, error: Exception) -> JSONResponse:
    match error:
        case BusyError():
            return problem(503, str(error), headers={"Retry-After": str(error.retry_after)})
        case HTTPException():
            return problem(error.status_code, error.detail, headers=error.headers)
        case RequestValidationError() if "json" not in request.headers.get("content-type", ""):
            return problem(422, "send JSON, with the header Content-Type: application/json")
        case RequestValidationError():
            return problem(422, "; ".join(map(_complaint, error.errors()[:_MOST_COMPLAINTS])))
    return problem(422, str(error), error.faults if isinstance(error, UnreadableError) else ())


def _complaint(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"the body is not JSON: {error['ctx']['error']} at character {error['loc'][-1]}"
    # Pydantic puts the names of a union's members among those of the fields.
    path = ".".join(str(part) for part in error["loc"][1:] if _is_field(part))
    return f"{path or 'the body'}: {error['msg'].removeprefix('Value error, ')}"


def _is_field(part: int | str) -> bool:
    return isinstance(part, int) or not (part in ("str", "int", "Switches") or "[" in part or "-" in part)
