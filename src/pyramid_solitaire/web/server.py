"""Listening on a port and serving the application there."""

import asyncio
import contextlib
import errno
import os
import signal
import socket
from collections.abc import Collection
from ipaddress import ip_address

import psutil
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from .headers import HostCheck

REQUEST_SECONDS = 10.0
"""How long a client has to send a whole request, or to take some more of an answer."""
GRACE_SECONDS = 1.0
"""How long answers that are under way have to finish after Ctrl-C."""

_TIMED_OUT = b"HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
# Networks that exist only inside this machine, for its containers and virtual machines.
_INNER_NETWORKS = (
    "br-",
    "bridge1",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "vboxnet",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
)


def listen(host: str, port: int) -> socket.socket:
    """A socket that already accepts connections, so its address can be given out at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # Not socket.create_server: asyncio turns off Nagle's 40 ms delay only if TCP is named.
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        with contextlib.ExitStack() as on_failure:
            on_failure.enter_context(listener)
            if not hasattr(socket, "SO_EXCLUSIVEADDRUSE"):  # On Windows, reuse would share a port in use.
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, port))
            listener.listen()
            on_failure.pop_all()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"port {port} is in use; choose another with --port (0 takes any)") from None
        raise OSError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    except TypeError:
        raise OSError(f"{host!r} is not a host name") from None
    return listener


def address_of(listener: socket.socket) -> str:
    """The URL of the page, for a browser on this machine."""
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def network_addresses(listener: socket.socket) -> list[str] | None:
    """The URLs of the page for other devices, or None unless it listens on every interface.

    They come from the system's list of interfaces, so nothing is sent and no route to the internet is needed.
    """
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return None
    families = [listener.family]
    if listener.family == socket.AF_INET6 and not listener.getsockopt(
        socket.IPPROTO_IPV6, socket.IPV6_V6ONLY
    ):
        families.insert(0, socket.AF_INET)
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        ip_address(entry.address)
        for family in families
        for name, entries in psutil.net_if_addrs().items()
        if name not in down and not name.lower().startswith(_INNER_NETWORKS)
        for entry in entries
        if entry.family == family
    ]
    reachable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    # A phone is most likely on the home network.
    return [_url(str(address), port) for address in sorted(reachable, key=lambda each: not each.is_private)]


def serve(app: ASGIApp, listener: socket.socket, allowed_hosts: Collection[str] = ()) -> None:
    """Ends the process on Ctrl-C, which is the ordinary way to stop. `allowed_hosts` turn on `HostCheck`."""
    host, port = listener.getsockname()[:2]
    if allowed_hosts and ip_address(host).is_loopback:
        app = HostCheck(app, port, allowed_hosts)
    config = uvicorn.Config(app, http=Connection, log_level="warning", server_header=False, ws="none")
    # Uvicorn raises the signal again once it has shut down, or at a second Ctrl-C.
    signal.signal(signal.SIGINT, lambda *_: _leave())
    _Server(config).run([listener])


class Connection(H11Protocol):
    """Drops a client that stalls. Uvicorn itself times only the silence after an answer."""

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._restart_timer()

    def on_response_complete(self) -> None:
        self._restart_timer()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def _restart_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        unsent = self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(REQUEST_SECONDS, self._drop_if_stalled, unsent)

    def _drop_if_stalled(self, unsent_before: int) -> None:
        request = self.cycle if self.cycle and not self.cycle.response_complete else None
        if unsent := self.transport.get_write_buffer_size():
            is_stalled = unsent == unsent_before
        else:
            is_stalled = request is None or request.more_body
            if is_stalled and (not request.response_started if request else self.conn.trailing_data[0]):
                self.transport.write(_TIMED_OUT)
        if is_stalled:
            self.transport.abort()
        else:
            self._restart_timer()


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(GRACE_SECONDS, _leave)
        await super().shutdown(sockets)


def _leave() -> None:
    # The server keeps no state, and an ordinary exit would wait for every search in a thread to end.
    os._exit(0)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
