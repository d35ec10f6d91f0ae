"""The headers that keep browsers safe: those that every response carries, and a request's Host."""

import re
from collections.abc import Iterable
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..game import MalformedError
from .api.refusals import problem

# There is no frame-ancestors: any site may embed the page.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)

_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "X-Content-Type-Options": "nosniff",
    # The pages and config.json have no version in their names.
    "Cache-Control": "no-cache",
}

_HOST = re.compile(r"(?P<name>[a-z0-9_.-]+|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?")
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


class SafetyHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self._app(scope, receive, send_with_headers)


def checked_hosts(names: Iterable[str]) -> list[str]:
    """Each as `HostCheck` compares it. An address such as https://example.com/ will do for its name."""
    return [name if name == "*" else _host_name(name) for name in names]


def _host_name(text: str) -> str:
    match = _HOST.fullmatch(re.sub("^https?://|/$", "", text.strip().lower()))
    if not match:
        raise MalformedError(f"{text!r} is not a host name; give one like games.example.com, or * for any")
    return match["name"].rstrip(".")


class HostCheck:
    """Refuses names other than localhost and the `allowed` ones, unless a reverse proxy passes them on.

    That keeps a site from pointing its own name at loopback, to use the server through a visitor's browser.
    """

    def __init__(self, app: ASGIApp, port: int, allowed: Iterable[str]) -> None:
        self._app, self._port, self._allowed = app, port, set(allowed)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and not self._accepts(headers := Headers(scope=scope)):
            host = headers["host"]
            detail = (
                f"this server does not answer to {host[:100]!r}; its owner can allow that with --allow-host"
            )
            app = SafetyHeaders(problem(403, detail))
        await app(scope, receive, send)

    def _accepts(self, headers: Headers) -> bool:
        host = _HOST.fullmatch(headers.get("host", "localhost").lower())
        if "*" in self._allowed or not host:
            return "*" in self._allowed
        name = host["name"].rstrip(".")
        if name in self._allowed or name.rpartition(".")[2] == "localhost" or _is_address(name):
            return True
        # A page can forge a proxy's headers. But it reaches us only at our own port, which Host then names.
        return int(host["port"] or 80) != self._port and any(header in headers for header in _PROXY_HEADERS)


def _is_address(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
