"""Overload. The hard pool is held by jobs that wait for a signal, so nothing here depends on speed."""

import asyncio
import contextlib
import threading
import time

import httpx
import pytest

from pyramid_solitaire.web.api import Pool, Pools
from pyramid_solitaire.web.api.pools import BusyError
from pyramid_solitaire.web.app import create_app

HARD = {"deal": 1, "shortest": True}


@contextlib.asynccontextmanager
async def occupied(pool):
    started, release = threading.Event(), threading.Event()
    job = asyncio.create_task(pool.run(lambda: (started.set(), release.wait())))
    await asyncio.to_thread(started.wait)
    try:
        yield job
    finally:
        release.set()
        await asyncio.wait([job])


def test_hard_searches_are_turned_away_while_all_else_is_answered():
    pools = Pools(hard=Pool(workers=1, waiting=0, max_wait=5), quick_budget=100)

    async def scenario():
        transport = httpx.ASGITransport(create_app(pools=pools))
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
            async with occupied(pools.hard):
                refused = await client.post("/api/v1/solve", json=HARD)
                assert (refused.status_code, refused.headers["retry-after"]) == (503, "5")
                assert (await client.post("/api/v1/solve", json={"deal": 1})).json()["verdict"] == "winnable"
                assert (await client.get("/")).is_success
            assert (await client.post("/api/v1/solve", json=HARD)).json()["optimal"]

    asyncio.run(scenario())


def test_a_job_that_waits_too_long_never_runs_and_frees_its_place():
    pool, ran = Pool(workers=1, waiting=1, max_wait=0.05), []

    async def scenario():
        async with occupied(pool):
            for _ in range(2):
                with pytest.raises(BusyError):
                    await pool.run(lambda: ran.append("late"))
        await pool.run(lambda: ran.append("in time"))

    asyncio.run(scenario())
    assert ran == ["in time"]


def test_a_job_with_a_free_worker_runs_however_late_that_wakes():
    pool = Pool(workers=1, waiting=0, max_wait=0)
    pool._pool.submit(time.sleep, 0.05)
    assert asyncio.run(pool.run(lambda: "done")) == "done"


def test_a_search_whose_client_left_still_counts():
    pool = Pool(workers=1, waiting=0, max_wait=60)

    async def scenario():
        async with occupied(pool) as job:
            job.cancel()
            await asyncio.wait([job])
            with pytest.raises(BusyError):
                await pool.run(int)

    asyncio.run(scenario())
