# The line that claims the most: depth first, cutting what the open-stock game shows cannot beat the best.
#
# Moves are not counted, so for the same cards earlier is better, and a King is removed whenever it is met, unless
# it is the apex and would end the game, or would shift a draw of three.

from libc.stdint cimport uint64_t

from .bits cimport APEX, Cards
from .ceiling cimport least_unclaimed
from .layout cimport KING, Layout, State, family_of, is_won, key_of, only_owed_pairs, start_of, time_of
from .moves cimport MOST_REMOVALS, Line
from .open_stock cimport NO_PLAN, find_plan
from .prizes cimport Prizes, earned, unclaimed
from .steps cimport Shortcuts, Step, Steps, after_step, list_steps, sort_steps, write_steps
from .table cimport clear_table, failed_by, remember
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, is_spent

cdef struct Search:
    const Layout *layout
    const Prizes *prizes
    Workspace *work
    Shortcuts shortcuts
    bint must_win
    int enough       # the search ends when no more than this is unclaimed
    int best         # what the best line so far leaves unclaimed
    Line *best_line
    Step line[MOST_REMOVALS]


cdef inline int explore(Search *search, const State *state, int left, int depth) noexcept nogil:
    cdef const Layout *layout = search.layout
    cdef Workspace *work = search.work
    if left < search.best and (is_won(layout, state) or not search.must_win):
        search.best = left
        write_steps(search.best_line, layout, search.line, depth)
        if left <= search.enough:
            return FOUND
    cdef uint64_t key = key_of(layout, state)
    if is_won(layout, state) or failed_by(&work.table, key, time_of(layout, state)):
        return FAILED
    if search.must_win and depth:
        if find_plan(layout, state.pyramid, state.debts, family_of(search.line[depth - 1].rank) or 1) == NO_PLAN:
            return FAILED
    if is_spent(&work.effort):
        return STOPPED

    cdef Steps steps
    cdef State after
    cdef Step *step
    cdef int index, result
    list_steps(&steps, layout, search.shortcuts, state)
    for index in range(steps.count):
        step = &steps.items[index]
        after = after_step(layout, state, step)
        step.order = least_unclaimed(&work.ceilings, layout, search.prizes, after.pyramid, after.debts)
    sort_steps(&steps)
    for index in range(steps.count):
        step = &steps.items[index]
        if step.order >= search.best:
            break
        search.line[depth] = step[0]
        after = after_step(layout, state, step)
        result = explore(
            search, &after, left - earned(search.prizes, step.rank, state.pyramid, after.pyramid), depth + 1
        )
        if result:
            return result
    remember(&work.table, key, time_of(layout, state))
    return FAILED


cdef inline bint claim_more(
    Workspace *work, const Layout *layout, const Prizes *prizes, bint must_win, int enough, Line *line, int *left
) noexcept nogil:
    """Improves on a line that leaves `left` unclaimed, until that is `enough`. False if the budget ran out."""
    cdef Search search
    cdef State start = start_of(layout)
    clear_table(&work.table)
    clear_table(&work.ceilings)
    search.layout, search.prizes, search.work, search.must_win = layout, prizes, work, must_win
    search.shortcuts = Shortcuts(
        layout.in_pyramid[KING] & ~<Cards>APEX,
        layout.in_talon[KING],
        layout.rules.draw == 1,
        must_win and only_owed_pairs(layout),
    )
    search.best, search.best_line = left[0], line
    search.enough = max(enough, least_unclaimed(&work.ceilings, layout, prizes, start.pyramid, start.debts))
    if search.best <= search.enough:
        return True
    cdef int outcome = explore(&search, &start, unclaimed(layout, prizes, &start), 0)
    left[0] = search.best
    return outcome != STOPPED
