"""Where batches run on many machines: a Dask cluster."""

import importlib
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future

from ..game import PyramidError
from .batch import Batch, Finished, run_batch
from .errors import StudyError

_CONNECT_SECONDS = 10
_SECONDS_BETWEEN_COUNTS = 2
_NOISY_LOGS = ("distributed", "distributed.client", "tornado.application", "asyncio")
"""They give tracebacks for failures that are reported here in a line, and for abandoned batches."""


class Cluster:
    """A pool of a scheduler's workers, which may come and go. Dask itself reruns a dead worker's batches."""

    def __init__(self, address: str, notify: Callable[[str], None]) -> None:
        try:
            distributed = importlib.import_module("distributed")
        except ImportError:
            raise StudyError(
                "a scheduler needs Dask: install pyramid-solitaire with its [cluster] extra"
            ) from None
        self._address, self._notify = address, notify
        self._threads, self._counted_at = -1, -float("inf")
        self._log_levels = {log: log.level for log in map(logging.getLogger, _NOISY_LOGS)}
        for log in self._log_levels:
            log.setLevel(logging.CRITICAL)
        try:
            # A client made with a malformed address hangs as it is collected.
            distributed.comm.get_address_host_port(address)
            self._client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, OverflowError, RuntimeError, TypeError, ValueError) as error:
            self._restore_logs()
            raise StudyError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._executor = self._client.get_executor(pure=False)

    def slots(self) -> int:
        if time.monotonic() - self._counted_at > _SECONDS_BETWEEN_COUNTS:
            try:
                threads = sum(self._client.nthreads().values())
            except Exception as error:
                raise self._failure(error) from error
            if self._threads and not threads:
                self._notify(f"waiting for workers to join {self._address}")
            self._threads, self._counted_at = threads, time.monotonic()
        return max(1, 2 * self._threads)

    def submit(self, batch: Batch) -> Future[Finished]:
        try:
            future: Future[Finished] = self._executor.submit(run_batch, batch)
        except Exception as error:
            raise self._failure(error) from error
        return future

    def result(self, future: Future[Finished]) -> Finished:
        try:
            return future.result()
        except PyramidError:
            raise
        except Exception as error:
            raise self._failure(error) from error

    def close(self) -> None:
        self._client.close()
        self._restore_logs()

    def _restore_logs(self) -> None:
        for log, level in self._log_levels.items():
            log.setLevel(level)

    def _failure(self, error: Exception) -> StudyError:
        cause = f"{type(error).__name__}: {error}".splitlines()[0].rstrip(": ")
        return StudyError(
            f"the cluster at {self._address} failed ({cause}). The scheduler must stay up, "
            "and it and every worker need this release of pyramid-solitaire"
        )
