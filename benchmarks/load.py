"""The server under load on loopback: 50 players beside a few clients asking for the hardest searches.

Starts a server of its own, and stops it. Run with ``python -m benchmarks.load``.
"""

import json
import random
import re
import resource
import signal
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple

from pyramid_solitaire import solve

SECONDS = 20
PLAYER_ROUTE = "/api/v1/solve"

# The slowest of some hundreds of deals, under the slowest rules and objectives.
_HARDEST = [
    {"deal": 131, "rules": {"stock_top": False, "overlap": True, "redeals": "unlimited"}, "shortest": True},
    {"deal": 101, "rules": {"stock_top": False, "overlap": True, "redeals": "unlimited"}, "shortest": True},
    {
        "deal": 56,
        "rules": {"stock_top": False, "overlap": True, "redeals": 1, "scoring": "microsoft"},
        "best_score": True,
    },
]


class Crowd(NamedTuple):
    name: str
    size: int
    pause: float
    """The mean seconds between one answer and the next request."""
    path: str
    body: Callable[[random.Random], object] | None = None


class Reply(NamedTuple):
    status: int
    seconds: float


def _crowds() -> list[Crowd]:
    lines = {number: solve(number).moves for number in range(1, 201)}

    def game_in_progress(rng: random.Random) -> object:
        number = rng.choice(list(lines))
        return {"deal": number, "after": lines[number][: rng.randint(0, len(lines[number]))]}

    return [
        Crowd("players", 50, 1, PLAYER_ROUTE, game_in_progress),
        Crowd("the page", 1, 0.1, "/"),
        Crowd("hardest searches", 4, 0, "/api/v1/solve", lambda rng: rng.choice(_HARDEST)),
    ]


@contextmanager
def _server() -> Iterator[int]:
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


def _client(port: int, crowd: Crowd, seed: int, until: float) -> list[Reply]:
    rng, replies = random.Random(seed), []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        while time.monotonic() < until:
            time.sleep(rng.uniform(0, 2 * crowd.pause))
            body = json.dumps(crowd.body(rng)).encode() if crowd.body else None
            started = time.perf_counter()
            connection.request(
                "POST" if body else "GET", crowd.path, body, {"Content-Type": "application/json"}
            )
            response = connection.getresponse()
            response.read()
            replies.append(Reply(response.status, time.perf_counter() - started))
            if wait := response.getheader("Retry-After"):
                connection.close()
                time.sleep(int(wait))
    return replies


def _summary(replies: list[Reply]) -> str:
    times = sorted(reply.seconds * 1000 for reply in replies)
    statuses = ", ".join(
        f"{count} of {status}" for status, count in Counter(r.status for r in replies).items()
    )
    return (
        f"median {times[len(times) // 2]:.0f} ms, 99th percentile {times[len(times) * 99 // 100]:.0f} ms, "
        f"slowest {times[-1]:.0f} ms ({statuses})"
    )


def main() -> None:
    clients = [crowd for crowd in _crowds() for _ in range(crowd.size)]
    replies: defaultdict[str, list[Reply]] = defaultdict(list)
    with _server() as port, ThreadPoolExecutor(len(clients)) as pool:
        _client(port, clients[0]._replace(pause=0), 0, time.monotonic() + 1)  # Until the server is warm.
        until = time.monotonic() + SECONDS
        runs = [pool.submit(_client, port, crowd, seed, until) for seed, crowd in enumerate(clients)]
        for crowd, run in zip(clients, runs, strict=True):
            replies[crowd.name] += run.result()
    for name, got in replies.items():
        print(f"{name}: {_summary(got)}")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    print(f"the server's peak memory: {peak:.0f} MB")
    if any(reply.status not in (200, 503) for got in replies.values() for reply in got):
        sys.exit("some requests failed")


if __name__ == "__main__":
    main()
