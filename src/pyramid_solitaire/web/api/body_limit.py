"""Refuses a large body before it is held in memory. Starlette's own limit does not answer in JSON."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .limits import BODY_BYTES


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            declared = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""
            _check(int(declared) if declared.isdecimal() else 0)
            message = await receive()
            received += len(message.get("body", b""))
            _check(received)
            return message

        await self._app(scope, receive_within_limit, send)


def _check(size: int) -> None:
    if size > BODY_BYTES:
        raise HTTPException(413, f"the body is larger than {BODY_BYTES:,} bytes")
