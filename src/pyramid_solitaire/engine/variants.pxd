# Can the goal be met, with draw three or a reserve? A depth-first search over the steps of steps.pxd.

from .bits cimport Cards
from .layout cimport KING, Layout, State, family_of, is_won, key_of, only_owed_pairs, start_of, time_of
from .moves cimport MOST_REMOVALS, Line
from .open_stock cimport NO_PLAN, find_plan
from .steps cimport Shortcuts, Step, Steps, after_step, list_steps, write_steps
from .table cimport clear_table, failed_by, remember
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, is_spent

cdef struct Search:
    const Layout *layout
    Workspace *work
    Shortcuts shortcuts
    int length
    Step line[MOST_REMOVALS]


cdef inline int explore(Search *search, const State *state, Cards plan, int depth) noexcept nogil:
    cdef const Layout *layout = search.layout
    if is_won(layout, state):
        search.length = depth
        return FOUND
    if is_spent(&search.work.effort):
        return STOPPED
    cdef Steps steps
    cdef State after
    cdef const Step *step
    cdef Cards next_plan
    cdef int index, outcome
    list_steps(&steps, layout, search.shortcuts, state)
    for index in range(steps.count):
        step = &steps.items[index]
        after = after_step(layout, state, step)
        if failed_by(&search.work.table, key_of(layout, &after), time_of(layout, &after)):
            continue
        next_plan = plan
        if step.rank != KING and (plan & step.removal.cards or not step.removal.cards):
            next_plan = find_plan(layout, after.pyramid, after.debts, family_of(step.rank))
        if next_plan != NO_PLAN:
            search.line[depth] = step[0]
            outcome = explore(search, &after, next_plan, depth + 1)
            if outcome:
                return outcome
    remember(&search.work.table, key_of(layout, state), time_of(layout, state))
    return FAILED


cdef inline int find_variant_win(Workspace *work, const Layout *layout, Line *line) noexcept nogil:
    cdef Search search
    cdef State start = start_of(layout)
    cdef Cards plan = find_plan(layout, start.pyramid, start.debts, 1)
    if plan == NO_PLAN:
        return FAILED
    search.layout, search.work = layout, work
    search.shortcuts = Shortcuts(
        layout.in_pyramid[KING], layout.in_talon[KING], layout.rules.draw == 1, only_owed_pairs(layout)
    )
    clear_table(&work.table)
    cdef int outcome = explore(&search, &start, plan, 0)
    if outcome == FOUND and line != NULL:
        write_steps(line, layout, search.line, search.length)
    return outcome
