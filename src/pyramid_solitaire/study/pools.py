"""Where batches run on this machine: in this process, or in worker processes."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pickle import PicklingError
from typing import Protocol

import loky

from .batch import Batch, Finished, run_batch
from .errors import StudyError


class Pool(Protocol):
    def slots(self) -> int:
        """How many batches to have under way, so that no worker waits for its next."""

    def submit(self, batch: Batch) -> Future[Finished]: ...

    def result(self, future: Future[Finished]) -> Finished | None:
        """None if the batch was lost with a worker and may be tried again."""

    def close(self) -> None:
        """Abandons whatever is under way."""


def local_pool(workers: int | None) -> Pool:
    workers = workers or loky.cpu_count()
    return _ThisProcess() if workers == 1 else _Processes(workers)


class _ThisProcess:
    def slots(self) -> int:
        return 1

    def submit(self, batch: Batch) -> Future[Finished]:
        future: Future[Finished] = Future()
        future.set_result(run_batch(batch))
        return future

    def result(self, future: Future[Finished]) -> Finished:
        return future.result()

    def close(self) -> None:
        pass


class _Processes:
    """Loky's workers need no `__main__` guard in a script, and can run a bot defined in a notebook."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._executor = self._new_executor()

    def slots(self) -> int:
        return 2 * self._workers

    def submit(self, batch: Batch) -> Future[Finished]:
        try:
            with _ctrl_c_held():
                future: Future[Finished] = self._executor.submit(run_batch, batch)
        except loky.BrokenProcessPool:
            self.close()
            self._executor = self._new_executor()
            return self.submit(batch)
        return future

    def result(self, future: Future[Finished]) -> Finished | None:
        try:
            return future.result()
        except loky.BrokenProcessPool:
            return None
        except PicklingError as error:
            raise StudyError(
                "a bot cannot be pickled for the workers; put it in a module, or use one"
            ) from error

    def close(self) -> None:
        self._executor.shutdown(kill_workers=True)

    def _new_executor(self) -> loky.ProcessPoolExecutor:
        return loky.ProcessPoolExecutor(
            self._workers,
            initializer=_become_worker,
            initargs=(os.getpid(),),
            env={"OPENBLAS_NUM_THREADS": "1"},
        )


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


def _become_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C too, and ends its workers.
    sys.stdout = sys.stderr  # What a bot prints must not mix with the results.
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
