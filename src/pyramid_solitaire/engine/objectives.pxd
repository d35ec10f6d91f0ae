# The best line for an objective: first how much can be had, then the fewest moves that have so much.

from libc.string cimport memset

from .decide cimport decide, decide_at
from .highest cimport claim_more
from .layout cimport Layout, State, start_of
from .moves cimport Line, play
from .prizes cimport Prizes, rank_prizes, score_prizes, unclaimed
from .shortest cimport Goal, shorten
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, allow, budget_left

cdef enum:
    CARDS_OF_A_RANK = 4
    NO_TARGET = 1 << 30

cdef struct Objective:
    bint shortest
    int amount      # of points or cards to claim; 0 if that is not the objective
    int rank        # of the cards
    bint and_win

cdef struct Result:
    Line line
    int claimed
    bint optimal
    bint spoils     # a board that could be won

cdef struct Solution:
    int outcome
    Result best
    bint has_alternative
    Result alternative


cdef inline int claimed_by(const Layout *layout, const Prizes *prizes, const Line *line, int moves) noexcept nogil:
    cdef State start = start_of(layout), state = start
    cdef int index
    for index in range(moves):
        play(layout, &state, line.moves[index])
    return unclaimed(layout, prizes, &start) - unclaimed(layout, prizes, &state)


cdef inline bint shortest_win(Workspace *work, const Layout *layout, Line *win) noexcept nogil:
    cdef Goal goal
    memset(&goal, 0, sizeof(goal))
    goal.must_win = True
    return shorten(work, layout, goal, win)


cdef inline void claim(
    Workspace *work, const Layout *layout, Objective objective, bint must_win, const Line *known, int least, Result *best
) noexcept nogil:
    """Improves on a known line, which wins if this one must. A line that claims under `least` is not shortened."""
    cdef State state = start_of(layout)
    cdef Prizes prizes = rank_prizes(objective.rank) if objective.rank else score_prizes(layout)
    cdef int index, total = unclaimed(layout, &prizes, &state), enough = max(0, total - objective.amount)
    cdef int left = total - claimed_by(layout, &prizes, known, known.length)
    best.line = known[0]
    allow(&work.effort, budget_left(&work.effort))
    best.optimal = claim_more(work, layout, &prizes, must_win, enough, &best.line, &left)
    left = max(left, enough)
    best.claimed, best.spoils = total - left, False
    if best.claimed < least:
        return
    if not must_win:
        index = 0
        while unclaimed(layout, &prizes, &state) > left:
            play(layout, &state, best.line.moves[index])
            index += 1
        best.line.length = index
    best.optimal &= shorten(work, layout, Goal(must_win, objective.rank, prizes, left), &best.line)
    best.claimed = claimed_by(layout, &prizes, &best.line, best.line.length)


cdef inline int outcome_after(Workspace *work, const Layout *layout, const Line *line) noexcept nogil:
    cdef State state = start_of(layout)
    cdef int index
    for index in range(line.length):
        play(layout, &state, line.moves[index])
    return decide_at(work, layout, &state, budget_left(&work.effort))


cdef inline void solve(
    Workspace *work, const Layout *layout, Objective objective, bint with_alternative, Solution *solution
) noexcept nogil:
    """A line that spoils a winnable board has the best win as its alternative, and a win the line that claims more."""
    cdef Result *best = &solution.best
    cdef Result *other = &solution.alternative
    cdef Line win
    cdef int afterwards
    win.length = 0
    solution.outcome = decide(work, layout, budget_left(&work.effort), &win)
    solution.has_alternative = False
    if not objective.amount:
        best.line, best.claimed, best.optimal, best.spoils = win, 0, solution.outcome != STOPPED, False
        if objective.shortest:
            best.optimal &= shortest_win(work, layout, &best.line)
        return
    # More cards than one board holds will need the next, which only a win reaches.
    cdef bint must_win = solution.outcome == FOUND and (
        objective.and_win or (objective.rank and objective.amount > CARDS_OF_A_RANK)
    )
    claim(work, layout, objective, must_win, &win, 0, best)
    best.optimal &= solution.outcome != STOPPED
    if solution.outcome != FOUND or not with_alternative:
        return
    if must_win and best.claimed < objective.amount and best.optimal:
        claim(work, layout, objective, False, &best.line, best.claimed + 1, other)
        solution.has_alternative = other.spoils = other.claimed > best.claimed
    elif not must_win:
        afterwards = outcome_after(work, layout, &best.line)
        solution.has_alternative = best.spoils = afterwards == FAILED
        best.optimal &= afterwards != STOPPED
        if best.spoils:
            claim(work, layout, objective, True, &win, 0, other)
