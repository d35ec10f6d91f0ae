"""Keeps a pool busy until every deal has been studied."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait

from .batch import Batch, Finished
from .errors import StudyError
from .pools import Pool
from .schedule import Schedule

_MOST_TRIES = 4
_SECONDS_BETWEEN_LOOKS = 1


def run_batches(
    deals: Iterable[range], batch_of: Callable[[range], Batch], pool: Pool, notify: Callable[[str], None]
) -> Iterator[tuple[range, Finished]]:
    """Each batch's deals and result, as it finishes. Only a few batches exist at a time."""
    schedule = Schedule(deals)
    under_way: dict[Future[Finished], range] = {}
    losses: Counter[range] = Counter()
    while True:
        slots = pool.slots()
        while len(under_way) < slots and (next_deals := schedule.take(slots)):
            under_way[pool.submit(batch_of(next_deals))] = next_deals
        if not under_way:
            return
        done, _ = wait(under_way, _SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED)
        for future in [future for future in under_way if future in done]:
            its_deals = under_way.pop(future)
            if finished := pool.result(future):
                schedule.note_pace(len(its_deals), finished.seconds)
                yield its_deals, finished
                continue
            losses[its_deals] += 1
            span = f"deals {its_deals[0]:,} to {its_deals[-1]:,}"
            if losses[its_deals] == _MOST_TRIES:
                raise StudyError(
                    f"a worker died each of the {_MOST_TRIES} times that {span} were under way. "
                    "It may have run out of memory, or a bot may have ended its process"
                )
            notify(f"a worker died; doing {span} again")
            under_way[pool.submit(batch_of(its_deals))] = its_deals
