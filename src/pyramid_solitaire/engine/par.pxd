# Par, which is the fewest moves that win, and the stars that a win earns.

from .decide cimport decide
from .facts cimport Answer, put_flag, put_line, put_number
from .layout cimport UNLIMITED, Layout, State, is_won, start_of
from .moves cimport Line
from .objectives cimport shortest_win
from .questions cimport Game
from .workspace cimport FOUND, Workspace, allow, budget_left

# Moves over par that still earn two stars. The planner, which does not see the stock, is within them in about three of
# four wins (benchmarks/stars.py). Stored results keep their stars, so a change here rates only later games.
cdef enum:
    SLACK_IN_ONE_PASS = 8
    SLACK = 14
    SLACK_DRAWING_THREE_FOR_EVER = 30


cdef inline int slack_for_two_stars(const Layout *layout) noexcept nogil:
    if layout.rules.redeals == UNLIMITED and layout.rules.draw > 1:
        return SLACK_DRAWING_THREE_FOR_EVER
    return SLACK if layout.rules.redeals else SLACK_IN_ONE_PASS


cdef inline void put_par(Answer *out, Workspace *work, const Game *game) noexcept nogil:
    """Of the game's start. If it is not `proved`, `par` is only the fewest found, and there are no stars."""
    cdef State now = start_of(&game.now)
    cdef Line line
    cdef bint proved = False
    if decide(work, &game.start, budget_left(&work.effort), &line) == FOUND:
        allow(&work.effort, budget_left(&work.effort))
        proved = shortest_win(work, &game.start, &line)
        put_number(out, b"par", line.length)
        put_line(out, b"line", &game.start, &line)
    put_flag(out, b"proved", proved)
    if not proved:
        return
    cdef int three = line.length, two = line.length + slack_for_two_stars(&game.start)
    put_number(out, b"three_stars", three)
    put_number(out, b"two_stars", two)
    if is_won(&game.now, &now):
        put_number(out, b"stars", 1 + (game.length <= two) + (game.length <= three))
