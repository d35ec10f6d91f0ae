"""Where one deal ends and the next begins, found so that a faulty deal does not spoil its neighbours."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, islice, takewhile

from ..game.places import DECK_SIZE, PYRAMID_SIZE
from .lines import LONGEST_FAULTY_ROW, PILES, PYRAMID_KINDS, SELF_CONTAINED, SETTINGS, Kind, Line, triangle

_MOST_PROSE = 40
_MOST_LINES = _MOST_PROSE + 2 * DECK_SIZE
_MOST_EXTRA_CARDS = 4


class _Queue:
    """Lines still to come, read from the source only when looked at."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._source = iter(lines)
        self._read: deque[Line] = deque()

    def peek(self) -> Line | None:
        if not self._read and (line := next(self._source, None)):
            self._read.append(line)
        return self._read[0] if self._read else None

    def ahead(self) -> Iterator[Line]:
        for index in count():
            if index == len(self._read):
                if (line := next(self._source, None)) is None:
                    return
                self._read.append(line)
            yield self._read[index]

    def take(self) -> Line:
        return self._read.popleft()


def deals(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines of each deal, title included. A deal on one line comes before the next line is read."""
    queue = _Queue(lines)
    deal: list[Line] = []
    prose: list[Line] = []
    after_one_line = after_title = False
    while line := queue.peek():
        if line.as_title and _is_above_a_deal(queue):
            line.kind, line.text = Kind.PROSE, line.as_title
        if line.kind is Kind.PROSE and len(prose) < _MOST_PROSE:
            prose.append(queue.take())
            continue
        if deal and _begins_another(deal, line, bool(prose), queue):
            yield deal
            deal, after_one_line = [], False
        first = prose[0] if prose else line
        if after_one_line and not first.after_gap:
            # In a plain list of deals, other text is a deal gone wrong, and no title or heading.
            if prose and not after_title and line.is_whole_deal and prose[-1].number < line.number:
                yield prose
                prose = []
            elif not prose and line.kind in SETTINGS:
                yield [queue.take()]
                continue
        if line.kind is Kind.CARDS and _has_only_piles(deal) and _triangle_is_next(queue):
            line = replace(line, kind=Kind.PYRAMID)
        queue.take()
        deal += [*prose, line]
        prose = []
        after_one_line = line.is_whole_deal
        if after_one_line or line.kind is Kind.PROSE:
            after_title = deal[0].kind is Kind.PROSE
            yield deal
            deal = []
    if deal or prose:
        yield deal + prose


def _begins_another(deal: list[Line], line: Line, after_prose: bool, queue: _Queue) -> bool:
    """`line` is the first in the queue."""
    kinds = {each.kind for each in deal}
    if len(deal) > _MOST_LINES or (line.is_whole_deal and kinds & set(PILES)):
        return True
    if line.kind in (*SELF_CONTAINED, Kind.PROSE) or (line.kind is not Kind.CARDS and line.kind in kinds):
        return any(each.tokens or each.kind in SETTINGS for each in deal if each.kind is not Kind.PROSE)
    placed = _cards_in_pyramid_section(deal)
    if not placed:
        return False
    held = sum(len(each.tokens) for each in deal if each.kind not in (Kind.PROSE, Kind.REMOVED))
    if line.kind in (*PILES, *SETTINGS):
        has_stock = bool(kinds & {Kind.STOCK, Kind.RESERVE}) or held > PYRAMID_SIZE + _MOST_EXTRA_CARDS
        return has_stock and (after_prose or line.after_gap) and _heads_a_pyramid(queue)
    if line.kind is Kind.PYRAMID or held >= DECK_SIZE:
        return True
    size = len(line.tokens)
    if size >= PYRAMID_SIZE:
        return held + size > DECK_SIZE
    if held > PYRAMID_SIZE and held + size > DECK_SIZE + _MOST_EXTRA_CARDS:
        return True
    return _triangle_is_next(queue)


def _has_only_piles(deal: list[Line]) -> bool:
    return any(line.kind in PILES for line in deal) and not _cards_in_pyramid_section(deal)


def _cards_in_pyramid_section(deal: list[Line]) -> int:
    total, in_pyramid = 0, True
    for line in deal:
        in_pyramid = line.kind is Kind.PYRAMID or (in_pyramid and line.kind not in PILES)
        total += len(line.tokens) if in_pyramid and line.kind in PYRAMID_KINDS else 0
    return total


def _is_above_a_deal(queue: _Queue) -> bool:
    below = next(islice(queue.ahead(), 1, None), None)
    return below is not None and (below.is_whole_deal or _triangle_is_next(queue, skipping=1))


def _triangle_is_next(queue: _Queue, skipping: int = 0) -> bool:
    def may_be_row(line: Line) -> bool:
        return line.kind in (Kind.CARDS, Kind.PROSE) and len(line.tokens) <= LONGEST_FAULTY_ROW

    rows = takewhile(may_be_row, islice(queue.ahead(), skipping, None))
    return triangle(row.sizes for row in rows if row.tokens) is not None


def _heads_a_pyramid(queue: _Queue) -> bool:
    """Whether labelled lines run straight on into a pyramid, and so belong to it."""
    kinds: list[Kind] = []
    for line in queue.ahead():
        if kinds and (line.after_gap or line.kind in kinds):
            return False
        if line.kind not in (*PILES, *SETTINGS):
            # Cards straight after a pile are more of that pile.
            return line.kind is Kind.PYRAMID or (line.kind is Kind.CARDS and kinds[-1] in SETTINGS)
        kinds.append(line.kind)
    return False
