"""A server of our own on loopback, and timed requests to it."""

import json
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import NamedTuple


class Reply(NamedTuple):
    status: int
    seconds: float
    retry_after: int
    undecided: bool


@contextmanager
def server() -> Iterator[int]:
    """Gives its port."""
    command = [sys.executable, "-m", "pyramid_solitaire", "play", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline() if process.stdout else "")
            if address is None:
                sys.exit("the server did not start")
            yield int(address[1])
        finally:
            process.send_signal(signal.SIGINT)


def request(connection: HTTPConnection, path: str, fields: object = None) -> Reply:
    body = None if fields is None else json.dumps(fields).encode()
    started = time.perf_counter()
    connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    undecided = b'"undecided"' in response.read()
    return Reply(
        response.status, time.perf_counter() - started, int(response.getheader("Retry-After", 0)), undecided
    )


def spread(milliseconds: Iterable[float]) -> str:
    times = sorted(milliseconds)
    return (
        f"median {times[len(times) // 2]:.1f} ms, 99th percentile {times[len(times) * 99 // 100]:.1f} ms, "
        f"slowest {times[-1]:.0f} ms"
    )


def summary(replies: list[Reply]) -> str:
    statuses = ", ".join(
        f"{count} of {status}" for status, count in Counter(r.status for r in replies).items()
    )
    undecided = sum(reply.undecided for reply in replies)
    return f"{spread(reply.seconds * 1000 for reply in replies)} ({statuses}; {undecided} undecided)"
