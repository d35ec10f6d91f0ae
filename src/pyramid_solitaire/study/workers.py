"""Where batches run (this process, worker processes or a Dask cluster), and keeping those workers busy."""

import importlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import NamedTuple, Protocol

import cloudpickle
import loky

from ..bots.playing import STALL_SECONDS, BotError, Stall, describe
from ..game import PyramidError
from .folder import encode_part
from .results import Tally
from .rows import Batch, make_rows, tally_of
from .settings import StudyError, this_software

FIRST_SIZE = 2
LARGEST_SIZE = 25_000
"""Bounds a worker's memory."""

_SECONDS_A_BATCH = 1.0
_SHORTEST_SECONDS = 0.05
_GROWTH = 8
_MOST_TRIES = 4
_SECONDS_BETWEEN_LOOKS = 0.5
_MOST_ON_WINDOWS = 60
"""It cannot wait on more processes at once."""
_CONNECT_SECONDS = 10
_SECONDS_BETWEEN_COUNTS = 2
_NOISY_LOGS = ("distributed", "distributed.client", "tornado.application", "asyncio")
"""They give tracebacks for failures that are reported here in a line, and for abandoned batches."""


class Finished(NamedTuple):
    """Workers do the counting and encoding, so that one parent can keep up with any number of them."""

    tally: Tally
    part: bytes | None
    seconds: float


class Pool(Protocol):
    def slots(self) -> int:
        """How many batches to have under way, so that no worker waits for its next."""

    def submit(self, batch: Batch) -> Future[Finished]: ...

    def result(self, future: Future[Finished], batch: Batch) -> Finished | None:
        """None if the batch was lost with a worker and may be tried again."""

    def stalls(self) -> Iterator[Stall]:
        """Those that workers have reported since the last call."""

    def close(self) -> None:
        """Abandons whatever is under way."""


def open_pool(
    workers: int | None, scheduler: str | None, notify: Callable[[str], None], *, must_stop: bool
) -> Pool:
    """`must_stop` asks for workers that can be ended in the middle of a game, as this process cannot."""
    if scheduler is not None:
        return _Cluster(scheduler, notify)
    workers = workers or loky.cpu_count()
    if workers == 1 and not must_stop:
        return _ThisProcess(notify)
    return _Processes(min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers)


def run_batches(
    deals: Iterable[range], batch_of: Callable[[range], Batch], pool: Pool, notify: Callable[[str], None]
) -> Iterator[tuple[range, Finished]]:
    """Each batch's deals and result, as it finishes. Only a few batches exist at a time."""
    schedule = Schedule(deals)
    under_way: dict[Future[Finished], Batch] = {}
    losses: Counter[range] = Counter()
    last_news, patience = time.monotonic(), 3 * STALL_SECONDS
    while True:
        slots = pool.slots()
        while len(under_way) < slots and (next_deals := schedule.take(slots)):
            batch = batch_of(next_deals)
            under_way[pool.submit(batch)] = batch
        if not under_way:
            return
        done, _ = wait(under_way, _SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED)
        oldest = next(iter(under_way.values()))
        for stall in pool.stalls():
            if stall.is_over_limit:
                raise BotError(f"{stall}, which is the bot timeout")
            notify(str(stall))
            last_news = time.monotonic()
        # A bot that is stuck in compiled code keeps its worker from reporting it.
        if not done and time.monotonic() - last_news > patience:
            notify(f"still waiting for {_described(oldest)}")
            last_news, patience = time.monotonic(), 3 * patience
        for future in [future for future in under_way if future in done]:
            batch, last_news = under_way.pop(future), time.monotonic()
            if finished := pool.result(future, batch):
                schedule.note_pace(len(batch.deals), finished.seconds)
                yield batch.deals, finished
                continue
            losses[batch.deals] += 1
            if losses[batch.deals] == _MOST_TRIES:
                raise _deaths(batch, _MOST_TRIES)
            notify(f"a worker died; doing {_described(batch)} again")
            under_way[pool.submit(batch)] = batch


def _described(batch: Batch) -> str:
    bots = f" (played by {', '.join(batch.bots)})" if batch.bots else ""
    return f"deals {batch.deals[0]:,} to {batch.deals[-1]:,}{bots}"


def _deaths(batch: Batch, count: int) -> StudyError:
    return StudyError(
        f"a worker died each of the {count} times that {_described(batch)} were under way. "
        "It may have run out of memory, or a bot may have ended its process"
    )


class Schedule:
    """Cuts deals into batches. One deal takes from microseconds to minutes, so sizes follow the pace."""

    def __init__(self, deals: Iterable[range]) -> None:
        self._waiting = deque(deals)
        self._left = sum(map(len, self._waiting))
        self._timed_deals = 0
        self._seconds = 0.0

    def take(self, slots: int) -> range | None:
        """The next batch, where `slots` of them are under way at once."""
        if not self._waiting:
            return None
        size = self._size(slots)
        deals = self._waiting.popleft()
        if deals[size:]:
            self._waiting.appendleft(deals[size:])
        self._left -= len(deals[:size])
        return deals[:size]

    def note_pace(self, deals: int, seconds: float) -> None:
        self._timed_deals += deals
        self._seconds += seconds

    def _size(self, slots: int) -> int:
        if not self._seconds:
            return FIRST_SIZE
        pace = self._timed_deals / self._seconds
        # Batches shrink towards the end, so that the workers finish together.
        share = max(self._left / slots, pace * _SHORTEST_SECONDS)
        return max(1, int(min(pace * _SECONDS_A_BATCH, share, self._timed_deals * _GROWTH, LARGEST_SIZE)))


def _run(batch: Batch, report: Callable[[Stall], object]) -> Finished:
    started = time.perf_counter()
    rows = make_rows(batch, report)
    seconds = time.perf_counter() - started
    part = encode_part(rows, batch.settings) if batch.keep_rows else None
    return Finished(tally_of(rows, batch.settings), part, seconds)


def _pickled(batch: Batch) -> bytes:
    """Done here, and not by the pool, so that a bot that cannot travel is told from a worker that fails."""
    try:
        return bytes(cloudpickle.dumps(batch))
    except Exception as error:
        raise BotError(
            f"a bot cannot be pickled for the workers ({error}); give it as module:Class, or use one worker"
        ) from error


def _unpickled(batch: bytes) -> Batch:
    try:
        unpickled: Batch = cloudpickle.loads(batch)
    except Exception as error:
        raise BotError(f"a worker cannot load a bot: {describe(error)}") from error
    return unpickled


class _ThisProcess:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify

    def slots(self) -> int:
        return 1

    def submit(self, batch: Batch) -> Future[Finished]:
        future: Future[Finished] = Future()
        future.set_result(_run(batch, lambda stall: self._notify(str(stall))))
        return future

    def result(self, future: Future[Finished], batch: Batch) -> Finished:
        return future.result()

    def stalls(self) -> Iterator[Stall]:
        yield from ()

    def close(self) -> None:
        pass


class _Processes:
    """Loky's workers need no `__main__` guard in a script, and can run a bot defined in a notebook."""

    to_parent: Connection
    """In a worker, where it reports stalls."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._stalls, self._workers_end = multiprocessing.Pipe()
        self._executor = self._new_executor()

    def slots(self) -> int:
        return 2 * self._workers

    def submit(self, batch: Batch) -> Future[Finished]:
        try:
            with _ctrl_c_held():
                future: Future[Finished] = self._executor.submit(_run_in_process, _pickled(batch))
        except loky.BrokenProcessPool:
            self._executor.shutdown(kill_workers=True)
            self._executor = self._new_executor()
            return self.submit(batch)
        return future

    def result(self, future: Future[Finished], batch: Batch) -> Finished | None:
        try:
            return future.result()
        except loky.BrokenProcessPool:
            return None

    def stalls(self) -> Iterator[Stall]:
        while self._stalls.poll():
            yield self._stalls.recv()

    def close(self) -> None:
        self._executor.shutdown(kill_workers=True)
        self._stalls.close()
        self._workers_end.close()

    def _new_executor(self) -> loky.ProcessPoolExecutor:
        try:
            return loky.ProcessPoolExecutor(
                self._workers,
                initializer=_become_worker,
                initargs=(self._workers_end,),
                env={"OPENBLAS_NUM_THREADS": "1"},
            )
        except (OSError, NotImplementedError) as error:  # Some containers have no shared memory for locks.
            raise StudyError(f"cannot start worker processes ({error}); use one worker") from None


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Workers started meanwhile inherit the mask, so Ctrl-C cannot catch one while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _become_worker(to_parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C too, and ends its workers.
    sys.stdout = sys.stderr  # What a bot prints must not mix with the results.
    with suppress(OSError):
        os.dup2(2, 1)
    _Processes.to_parent = to_parent
    threading.Thread(target=_end_with, args=(to_parent,), daemon=True).start()


def _end_with(parent: Connection) -> None:
    """Every system closes a dead process's pipes, whereas on Windows os.getppid() would go on naming it."""
    with suppress(EOFError, OSError):
        parent.recv()
    os._exit(1)


def _run_in_process(batch: bytes) -> Finished:
    return _run(_unpickled(batch), _Processes.to_parent.send)


class _Cluster:
    """A scheduler's workers, which may come and go. Dask itself reruns a dead worker's batches."""

    def __init__(self, address: str, notify: Callable[[str], None]) -> None:
        try:
            self._dask = importlib.import_module("distributed")
        except ImportError:
            raise StudyError(
                "a scheduler needs Dask: install pyramid-solitaire with its [cluster] extra"
            ) from None
        self._address, self._notify = address, notify
        self._threads, self._counted_at = -1, -float("inf")
        self._stalls: deque[Stall] = deque()
        self._log_levels = {log: log.level for log in map(logging.getLogger, _NOISY_LOGS)}
        for log in self._log_levels:
            log.setLevel(logging.CRITICAL)
        try:
            # A client made with a malformed address hangs as it is collected.
            self._dask.comm.get_address_host_port(address)
            self._client = self._dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, OverflowError, RuntimeError, TypeError, ValueError) as error:
            self._restore_logs()
            cause = str(error) or "it did not answer in time"
            raise StudyError(f"cannot reach a Dask scheduler at {address}: {cause}") from None
        self._topic = f"stalls-{self._client.id}"
        self._client.subscribe_topic(self._topic, lambda event: self._stalls.append(Stall(*event[1])))
        self._executor = self._client.get_executor(pure=False)

    def slots(self) -> int:
        if time.monotonic() - self._counted_at > _SECONDS_BETWEEN_COUNTS:
            with self._explained():
                threads = sum(self._client.nthreads().values())
            if self._threads and not threads:
                self._notify(f"waiting for workers to join {self._address}")
            self._threads, self._counted_at = threads, time.monotonic()
        return max(1, 2 * self._threads)

    def submit(self, batch: Batch) -> Future[Finished]:
        with self._explained():
            future: Future[Finished] = self._executor.submit(
                _run_on_cluster, _pickled(batch), str(this_software()), self._topic
            )
        return future

    def result(self, future: Future[Finished], batch: Batch) -> Finished:
        with self._explained():
            try:
                return future.result()
            except self._dask.KilledWorker as error:
                raise _deaths(batch, error.allowed_failures + 1) from None

    def stalls(self) -> Iterator[Stall]:
        while self._stalls:
            yield self._stalls.popleft()

    def close(self) -> None:
        self._client.close()
        self._restore_logs()

    def _restore_logs(self) -> None:
        for log, level in self._log_levels.items():
            log.setLevel(level)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except PyramidError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0].rstrip(": ")
            raise StudyError(
                f"the cluster at {self._address} failed ({cause}). The scheduler must stay up, "
                "and it and every worker need this release of pyramid-solitaire"
            ) from error


def _run_on_cluster(batch: bytes, software: str, topic: str) -> Finished:
    if software != str(this_software()):
        raise StudyError(f"a worker runs {this_software()}, but the study runs {software}")
    worker = importlib.import_module("distributed").get_worker()
    return _run(_unpickled(batch), lambda stall: worker.log_event(topic, list(stall)))
