"""The server around the application: stalled clients, Ctrl-C, host names and addresses."""

import asyncio
import re
import signal
import socket
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
import uvicorn
from fastapi.testclient import TestClient
from starlette.responses import Response

from pyramid_solitaire.web import server
from pyramid_solitaire.web.api import Pools, api_app
from pyramid_solitaire.web.headers import HostCheck, checked_hosts
from tests.cli.running import run, start

HALF_A_HEAD = b"GET /api/v1/deals/1 HTTP/1.1\r\nHost: loc"
HALF_A_BODY = (
    b"POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    b'Content-Length: 99\r\n\r\n{"deal"'
)
WHOLE = b"GET /api/v1/deals/1 HTTP/1.1\r\nHost: localhost\r\n\r\n"


def connect(port, sent=b""):
    client = socket.create_connection(("127.0.0.1", port), timeout=30)
    client.sendall(sent)
    return client


def status(port, host):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("HEAD", "/api/v1/deals/1", headers={"Host": host})
        return connection.getresponse().status


@contextmanager
def impatient_server(app, monkeypatch, requests):
    """Gives a client for each request. All are sent before the server starts, so that none can be late."""
    monkeypatch.setattr(server, "REQUEST_SECONDS", 0.2)
    with server.listen("127.0.0.1", 0) as listener, ExitStack() as stack:
        clients = [stack.enter_context(connect(listener.getsockname()[1], sent)) for sent in requests]
        config = uvicorn.Config(app, http=server.Connection, log_level="warning", ws="none", lifespan="off")
        running = uvicorn.Server(config)
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        yield clients
        running.should_exit = True
        thread.join(30)
        assert not thread.is_alive(), "a connection is still open"


def test_a_request_that_is_never_finished_is_timed_out(monkeypatch):
    answers = {b"": [], HALF_A_HEAD: [b"408"], HALF_A_BODY: [b"408"], WHOLE + HALF_A_HEAD: [b"200", b"408"]}
    with impatient_server(api_app(Pools()), monkeypatch, answers) as clients:
        for client, statuses in zip(clients, answers.values(), strict=True):
            with client.makefile("rb") as stream:
                assert re.findall(rb"HTTP/1.1 (\d+)", stream.read()) == statuses


def test_a_slow_answer_is_waited_for_but_not_a_client_who_takes_none_of_it(monkeypatch):
    async def slow_and_large(scope, receive, send):
        await asyncio.sleep(3 * server.REQUEST_SECONDS)
        await Response(bytes(30_000_000))(scope, receive, send)

    with impatient_server(slow_and_large, monkeypatch, [WHOLE]) as [client]:
        assert client.recv(12) == b"HTTP/1.1 200"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_ends_the_server_quietly_whatever_its_clients_do(presses):
    with start("play", "--no-browser", "--port", 0, "--allow-host", "Games.example") as process:
        try:
            port = int(re.search(rb":(\d+)/", process.stdout.readline())[1])
            with connect(port, HALF_A_BODY), connect(port) as idle:
                assert (status(port, "games.example"), status(port, "other.example")) == (200, 403)
                process.send_signal(signal.SIGINT)
                if presses == 2:
                    assert idle.recv(1) == b""  # The server has begun to shut down.
                    process.send_signal(signal.SIGINT)
                # Sooner than the stalled request would be timed out.
                assert process.wait(server.REQUEST_SECONDS - 2) == 0
            assert process.stderr.read() == b""
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("headers", "allowed", "expected"),
    [
        *(
            ({"Host": host}, [], 200)
            for host in ("LocalHost:8013", "a.localhost", "127.0.0.1:9", "[::1]:8013")
        ),
        *(({"Host": host}, [], 403) for host in ("other.example:8013", "localhost.example", "a b", "")),
        ({"Host": "games.example.:8013"}, ["https://Games.example/"], 200),
        ({"Host": "other.example:8013"}, ["*"], 200),
        ({"Host": "games.example", "X-Forwarded-For": "192.0.2.1"}, [], 200),
        ({"Host": "games.example:8443", "Forwarded": "for=192.0.2.1"}, [], 200),
        ({"Host": "other.example:8013", "X-Forwarded-For": "192.0.2.1"}, [], 403),
    ],
)
def test_a_foreign_host_needs_the_owners_word_or_a_proxy(headers, allowed, expected):
    response = TestClient(HostCheck(Response(), 8013, checked_hosts(allowed))).get("/", headers=headers)
    assert response.status_code == expected
    assert expected == 200 or "--allow-host" in response.json()["detail"]


def test_what_is_not_a_host_name_gets_one_line():
    outcome = run("play", "--no-browser", "--port", 0, "--allow-host", "example.com/games")
    assert (outcome.exit_code, outcome.stderr.count("\n")) == (2, 1)
    assert "is not a host name" in outcome.stderr


def test_a_phone_is_given_the_addresses_that_it_can_reach(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "eth1": "169.254.3.4",
        "tun0": "100.64.0.7",
        "wlan0": "192.168.1.23",
    }
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in interfaces.items()}
    monkeypatch.setattr(server.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(server.psutil, "net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})

    def addresses(host):
        return server.network_addresses(
            SimpleNamespace(family=socket.AF_INET, getsockname=lambda: (host, 80))
        )

    assert addresses("0.0.0.0") == ["http://192.168.1.23:80/", "http://100.64.0.7:80/"]
    assert addresses("127.0.0.1") is None
