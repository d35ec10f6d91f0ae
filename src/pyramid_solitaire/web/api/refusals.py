"""Every refusal, in one shape."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...game import PyramidError
from ...notation import Fault, UnreadableError
from ...output import well_formed
from .limits import BODY_BYTES
from .pools import BusyError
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
    return well_formed(f"{path or 'the body'}: {error['msg'].removeprefix('Value error, ')}")


def _is_field(part: int | str) -> bool:
    return isinstance(part, int) or not (part in ("str", "int", "Switches") or "[" in part or "-" in part)


class BodyLimit:
    """Refuses a large body before it is held in memory. Starlette's own limit does not answer in JSON."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            declared = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""
            _check_size(int(declared) if declared.isdecimal() else 0)
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received)
            return message

        await self._app(scope, receive_within_limit, send)


def _check_size(size: int) -> None:
    if size > BODY_BYTES:
        raise HTTPException(413, f"the body is larger than {BODY_BYTES:,} bytes")
