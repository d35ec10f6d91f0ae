"""The line that claims the most: depth first, cutting what the open-stock game shows cannot beat the best.

Moves are not counted, so for the same cards earlier is better, and a King is removed whenever it is met,
unless it is the apex and would end the game.
"""

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcpy

from .bits cimport APEX, Cards, cards_key
from .ceiling cimport Prizes, least_unclaimed, read_prizes, row_prizes, unclaimed
from .effort cimport FAILED, FOUND, STOPPED, Effort, is_spent
from .layout cimport KING, Layout, family_of, read_layout
from .state cimport State, is_won, start_of, time_of
from .steps cimport LONGEST_LINE, Habits, Step, Steps, after_step, line_of, list_steps, sort_steps
from .table cimport Table, clear_table, failed_by, free_table, remember

cdef struct Search:
    Layout layout
    Prizes prizes
    Habits habits
    Effort effort
    Table table
    Table ceilings
    int enough       # the search ends when no more than this is unclaimed
    int best         # what the best line so far leaves unclaimed
    int best_length
    Step best_line[LONGEST_LINE]
    Step line[LONGEST_LINE]


cdef int explore(Search *search, const State *state, int left, int depth) except -1 nogil:
    cdef const Layout *layout = &search.layout
    if left < search.best:
        search.best, search.best_length = left, depth
        memcpy(search.best_line, search.line, depth * sizeof(Step))
    if left <= search.enough:
        return FOUND
    cdef uint64_t key = cards_key(state.pyramid, state.talon)
    if is_won(layout, state) or failed_by(&search.table, key, time_of(layout, state)):
        return FAILED
    if is_spent(&search.effort):
        return STOPPED

    cdef Steps steps
    cdef State after
    cdef Step *step
    cdef int index, result, earned
    list_steps(&steps, layout, search.habits, state)
    for index in range(steps.count):
        step = &steps.items[index]
        after = after_step(layout, state, step)
        step.order = least_unclaimed(&search.ceilings, layout, &search.prizes, after.pyramid, after.debts)
    sort_steps(&steps)
    for index in range(steps.count):
        step = &steps.items[index]
        if step.order >= search.best:
            break
        search.line[depth] = step[0]
        after = after_step(layout, state, step)
        earned = search.prizes.removal[family_of(step.rank)]
        earned += row_prizes(&search.prizes, state.pyramid) - row_prizes(&search.prizes, after.pyramid)
        result = explore(search, &after, left - earned, depth + 1)
        if result:
            return result
    remember(&search.table, key, time_of(layout, state))
    return FAILED


cdef class Workspace:
    cdef Search search

    def __dealloc__(self):
        free_table(&self.search.table)
        free_table(&self.search.ceilings)


def find_richest(tuple packed, tuple prizes, int target, int64_t budget):
    """Searches until a line claims `target` or none can claim more.

    Returns whether the budget stopped it, the positions searched, the best line's steps and what it claims,
    and the most that any line could claim as far as is known.
    """
    cdef Workspace space = Workspace()
    cdef Search *search = &space.search
    cdef const Layout *layout = &search.layout
    cdef int outcome, total, floor
    read_layout(&search.layout, packed)
    read_prizes(&search.prizes, prizes)
    cdef State start = start_of(layout)
    with nogil:
        clear_table(&search.table)
        clear_table(&search.ceilings)
        search.effort = Effort(0, budget)
        search.habits = Habits(layout.in_pyramid[KING] & ~<Cards>APEX, True, False)
        search.best = total = unclaimed(layout, &search.prizes, start.pyramid, start.talon)
        floor = least_unclaimed(&search.ceilings, layout, &search.prizes, start.pyramid, start.debts)
        search.enough = max(floor, total - target)
        outcome = explore(search, &start, total, 0)
    return (
        outcome == STOPPED,
        search.effort.positions,
        line_of(search.best_line, search.best_length),
        total - search.best,
        total - (search.best if outcome == FAILED else floor),
    )
