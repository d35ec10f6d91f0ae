"""The server under load: 50 players asking for hints, beside a few clients with the hardest searches."""

import random
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple

from .hints import positions_from_play
from .memory import peak_megabytes
from .serving import Reply, request, server, summary

SECONDS = 20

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


def _crowds() -> list[Crowd]:
    played = positions_from_play(1000)
    return [
        Crowd("players", 50, 1, "/api/v1/hint", lambda rng: rng.choice(played)),
        Crowd("the page", 1, 0.1, "/"),
        Crowd("hardest searches", 4, 0, "/api/v1/solve", lambda rng: rng.choice(_HARDEST)),
    ]


def _client(port: int, crowd: Crowd, seed: int, until: float) -> list[Reply]:
    rng, replies = random.Random(seed), []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        while time.monotonic() < until:
            time.sleep(rng.uniform(0, 2 * crowd.pause))
            replies.append(request(connection, crowd.path, crowd.body(rng) if crowd.body else None))
            if wait := replies[-1].retry_after:
                connection.close()
                time.sleep(wait)
    return replies


def main() -> None:
    clients = [crowd for crowd in _crowds() for _ in range(crowd.size)]
    replies: defaultdict[str, list[Reply]] = defaultdict(list)
    with server() as port, ThreadPoolExecutor(len(clients)) as pool:
        _client(port, clients[0]._replace(pause=0), 0, time.monotonic() + 1)  # Until the server is warm.
        until = time.monotonic() + SECONDS
        runs = [pool.submit(_client, port, crowd, seed, until) for seed, crowd in enumerate(clients)]
        for crowd, run in zip(clients, runs, strict=True):
            replies[crowd.name] += run.result()
    for name, got in replies.items():
        print(f"{name}: {summary(got)}")
    print(f"the server's peak memory: {peak_megabytes(resource.RUSAGE_CHILDREN):.0f} MB")
    if any(reply.status not in (200, 503) for got in replies.values() for reply in got):
        sys.exit("some requests failed")
