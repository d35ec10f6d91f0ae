# The verdict under any rules.

from libc.stdint cimport int64_t

from .draw_one_search cimport find_draw_one_win
from .general_search cimport find_general_win
from .layout cimport Layout, State, layout_at
from .moves cimport Line
from .no_stock_search cimport find_no_stock_win
from .workspace cimport Workspace, allow


cdef inline int decide(Workspace *work, const Layout *layout, int64_t positions, Line *line) noexcept nogil:
    """FAILED, FOUND, or STOPPED after so many positions. A win is written to `line`, unless that is NULL."""
    allow(&work.effort, positions)
    if layout.rules.reserve and not layout.talon & ~layout.rules.reserve:
        return find_no_stock_win(work, layout, line)
    if layout.rules.draw > 1 or layout.rules.reserve:
        return find_general_win(work, layout, line)
    return find_draw_one_win(work, layout, line)


cdef inline int decide_at(Workspace *work, const Layout *layout, const State *state, int64_t positions) noexcept nogil:
    cdef Layout later = layout_at(layout, state)
    return decide(work, &later, positions, NULL)
