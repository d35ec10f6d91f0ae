"""Listening on a port and serving the application there."""

import contextlib
import errno
import socket

import uvicorn
from starlette.types import ASGIApp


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
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def serve(app: ASGIApp, listener: socket.socket) -> None:
    """Returns after Ctrl-C, which is the ordinary way to stop."""
    config = uvicorn.Config(app, log_level="warning", server_header=False, ws="none")
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
