# The best line for an objective: first how much can be had, then the fewest moves that have so much.

from libc.stdint cimport int64_t
from libc.string cimport memset

from .ceiling cimport least_unclaimed
from .decide cimport decide, decide_at
from .layout cimport Layout, State, is_won, start_of
from .moves cimport Line, play
from .prizes cimport Prizes, rank_prizes, score_prizes, unclaimed
from .shortest cimport ANY_LENGTH, Goal, Search, find_line, forget_failures, shorten, start_search
from .table cimport clear_table
from .workspace cimport FAILED, FOUND, STOPPED, Effort, Workspace, allow, budget_left

cdef enum:
    CARDS_OF_A_RANK = 4
    SHORT_TRY = 50_000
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
    if not win.length:
        return True
    memset(&goal, 0, sizeof(goal))
    goal.must_win = True
    cdef Search *search = start_search(work, layout)
    forget_failures(search)
    return shorten(search, goal, win)


cdef inline bint claim_more(Search *search, Goal goal, int wanted, Result *best) noexcept nogil:
    """Raises what the best line claims to the amount wanted, or as near as can be. False if stopped.

    Most often all that the open-stock game allows can be had, and that search is the quickest, as more cards must go.
    It gets only a short try. Failures hold for higher aims alone, so working upwards searches no position twice.
    """
    cdef const Layout *layout = search.layout
    cdef Effort *effort = &search.work.effort
    cdef State start = start_of(layout)
    cdef int outcome = FAILED, total = unclaimed(layout, &goal.prizes, &start)
    forget_failures(search)
    cdef int most = total - least_unclaimed(&search.work.ceilings, layout, &goal.prizes, start.pyramid, start.debts)
    cdef int aim = 0 if is_won(layout, &start) else min(wanted, most)
    most = aim
    while best.claimed < most:
        goal.may_stay = total - aim
        allow(effort, min(budget_left(effort), <int64_t>SHORT_TRY) if aim > best.claimed + 1 else budget_left(effort))
        outcome = find_line(search, goal, ANY_LENGTH, &best.line)
        if outcome == FOUND:
            best.claimed = claimed_by(layout, &goal.prizes, &best.line, best.line.length)
        elif outcome == STOPPED and budget_left(effort) <= 0:
            return False
        else:
            most = aim - 1 if outcome == FAILED else most
            clear_table(&search.work.table)
        aim = best.claimed + 1
    allow(effort, budget_left(effort))
    return True


cdef inline Goal claim(
    Workspace *work, const Layout *layout, Objective objective, bint must_win, const Line *known, int least,
    Result *best,
) noexcept nogil:
    """Improves on a known line, which wins if this one must. A line that claims under `least` is not shortened.

    Gives the goal that the line meets.
    """
    cdef State start = start_of(layout)
    cdef Search *search = start_search(work, layout)
    cdef Goal goal
    goal.must_win, goal.must_stay_winnable, goal.rank, goal.may_stay = must_win, False, objective.rank, 0
    goal.prizes = rank_prizes(objective.rank) if objective.rank else score_prizes(layout)
    best.line, best.claimed, best.spoils = known[0], claimed_by(layout, &goal.prizes, known, known.length), False
    allow(&work.effort, budget_left(&work.effort))
    best.optimal = claim_more(search, goal, objective.amount, best)
    if best.claimed < least:
        return goal
    cdef int amount = min(best.claimed, objective.amount)
    while not must_win and best.line.length:
        if claimed_by(layout, &goal.prizes, &best.line, best.line.length - 1) < amount:
            break
        best.line.length -= 1
    goal.may_stay = unclaimed(layout, &goal.prizes, &start) - amount
    best.optimal &= shorten(search, goal, &best.line)
    best.claimed = claimed_by(layout, &goal.prizes, &best.line, best.line.length)
    return goal


cdef inline bint keep_winnable(Workspace *work, const Layout *layout, Goal goal, Result *best) noexcept nogil:
    """Replaces a line that spoils the board by one as short that does not, if there is one."""
    cdef Search *search = start_search(work, layout)
    forget_failures(search)
    allow(&work.effort, budget_left(&work.effort) // 2)
    goal.must_stay_winnable = True
    if find_line(search, goal, best.line.length, &best.line) != FOUND:
        return False
    best.claimed = claimed_by(layout, &goal.prizes, &best.line, best.line.length)
    return True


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
    cdef Goal goal = claim(work, layout, objective, must_win, &win, 0, best)
    best.optimal &= solution.outcome != STOPPED
    if solution.outcome != FOUND or not with_alternative:
        return
    if must_win and best.claimed < objective.amount and best.optimal:
        claim(work, layout, objective, False, &best.line, best.claimed + 1, other)
        solution.has_alternative = other.spoils = other.claimed > best.claimed
    elif not must_win:
        afterwards = outcome_after(work, layout, &best.line)
        best.spoils = afterwards == FAILED and not keep_winnable(work, layout, goal, best)
        best.optimal &= afterwards != STOPPED
        if best.spoils:
            solution.has_alternative = True
            # A win claims no more than the best line of all.
            if best.optimal:
                objective.amount = min(objective.amount, best.claimed)
            claim(work, layout, objective, True, &win, 0, other)
