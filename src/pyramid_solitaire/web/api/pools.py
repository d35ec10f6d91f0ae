"""Bounded pools of threads for work that must not hold up the event loop.

The kernels release the GIL, so threads are enough. Long searches have a pool of their own, so that
however many are asked for, brief work never queues behind them.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from .limits import COACH_POSITIONS, QUICK_POSITIONS

Result = TypeVar("Result")


class BusyError(Exception):
    def __init__(self, retry_after: int) -> None:
        super().__init__("the server is busy; try again shortly")
        self.retry_after = retry_after


class Pool:
    """Runs `workers` jobs at once while `waiting` more wait, for `max_wait` seconds at most."""

    def __init__(self, workers: int, waiting: int, max_wait: float) -> None:
        self._pool = ThreadPoolExecutor(workers, "pyramid-pool")
        self._workers, self._waiting, self._max_wait = workers, waiting, max_wait
        self._unfinished: set[object] = set()

    async def run(self, job: Callable[[], Result]) -> Result:
        """Raises BusyError, without having started the job, if the pool is full or too slow."""
        busy = BusyError(retry_after=max(1, round(self._max_wait)))
        ahead = len(self._unfinished)
        if ahead >= self._workers + self._waiting:
            raise busy
        self._unfinished.add(future := self._pool.submit(job))
        # It counts until the thread is done, even if the client has gone.
        future.add_done_callback(self._unfinished.discard)
        result = asyncio.wrap_future(future)
        # A free worker may be slow to wake on a loaded machine, which is no reason to refuse.
        await asyncio.wait([result], timeout=self._max_wait if ahead >= self._workers else None)
        if future.cancel():
            raise busy
        return await result


def _hard_pool() -> Pool:
    # One core is left for everything else. Memory sets the cap: a search can take 300 MB.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return Pool(workers=min(max(1, cores - 1), 3), waiting=8, max_wait=5)


@dataclass(frozen=True)
class Pools:
    quick: Pool = field(default_factory=lambda: Pool(workers=2, waiting=256, max_wait=1))
    """For jobs of a few milliseconds."""
    coach: Pool = field(default_factory=lambda: Pool(workers=2, waiting=16, max_wait=0.25))
    """For jobs of up to half a second, which a player may be waiting for."""
    hard: Pool = field(default_factory=_hard_pool)
    """For searches of up to a few seconds."""
    quick_budget: int = QUICK_POSITIONS

    async def search(
        self, job: Callable[[int], Result], budget: int, is_final: Callable[[Result, int], bool]
    ) -> Result:
        """Gives `job` a small budget in the quick pool, then the whole of it in the hard pool if need be."""
        result = await self.quick.run(lambda: job(min(budget, self.quick_budget)))
        if budget <= self.quick_budget or is_final(result, self.quick_budget):
            return result
        return await self.hard.run(lambda: job(budget))

    async def search_briefly(
        self, job: Callable[[int], Result], is_final: Callable[[Result], bool]
    ) -> Result:
        """Like `search`, but within a second: if the coach's pool is busy, the quick answer stands."""
        result = await self.quick.run(lambda: job(QUICK_POSITIONS))
        if not is_final(result):
            with suppress(BusyError):
                return await self.coach.run(lambda: job(COACH_POSITIONS))
        return result
