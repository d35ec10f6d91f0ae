# A task is a position with a goal: to win, or that of a challenge. `reach` is to a task what `decide` is to a position.

from libc.stdint cimport int64_t
from libc.string cimport memset

from .bits cimport Talon
from .decide cimport decide
from .layout cimport KING, UNLIMITED, Layout, State, is_won, layout_at, start_of
from .moves cimport Line, Move, after_move, face_down, is_removal, list_moves, rank_of, stock_of
from .prizes cimport Prizes, earned, rank_prizes, score_prizes, unclaimed
from .questions cimport Game, number, read_cards, within
from .shortest cimport ANY_LENGTH, Goal, Search, find_line, forget_failures, start_search
from .winning cimport Judged, judge_moves
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, allow, share

cdef enum:
    WIN = 0
    PASSES = 1
    MOVES = 2
    COLLECT = 3
    POINTS = 4

cdef struct Task:
    Layout layout
    int kind
    int rank         # to collect
    int amount       # cards or points still wanted, or moves or passes still allowed, the present pass among them
    Talon unseen


cdef inline const char *kind_name(int kind) noexcept nogil:
    cdef const char *names[5]
    names[:] = [b"win", b"passes", b"moves", b"collect", b"points"]
    return names[kind]


cdef inline Task read_task(const char *question, const Game *game) noexcept nogil:
    """At the start of the game."""
    cdef Task task
    cdef const char *fields[5]
    cdef int kind
    task.layout, task.unseen = game.start, game.unseen_at_start
    task.kind, task.rank, task.amount = WIN, within(number(question, b"collect"), 0, KING), 0
    fields[:] = [b"", b"most_passes", b"most_moves", b"count", b"target"]
    for kind in range(PASSES, POINTS + 1):
        if number(question, fields[kind]) > 0 and (task.rank or kind != COLLECT):
            task.kind, task.amount = kind, within(number(question, fields[kind]), 1, 1 << 20)
    return task


cdef inline bint needs_win(const Task *task) noexcept nogil:
    return task.kind <= MOVES


cdef inline bint is_overdrawn(const Task *task) noexcept nogil:
    return (task.kind == PASSES and task.amount < 1) or (task.kind == MOVES and task.amount < 0)


cdef inline bint is_met(const Task *task) noexcept nogil:
    cdef State start = start_of(&task.layout)
    return is_won(&task.layout, &start) and not is_overdrawn(task) if needs_win(task) else task.amount <= 0


cdef inline Prizes prizes_of(const Task *task) noexcept nogil:
    return rank_prizes(task.rank) if task.kind == COLLECT else score_prizes(&task.layout)


cdef inline int counts_for(const Task *task, const State *state, Move move) noexcept nogil:
    """How much this move takes off the amount."""
    if needs_win(task):
        return task.kind == MOVES or (task.kind == PASSES and not (is_removal(move) or stock_of(&task.layout, state)))
    if not is_removal(move):
        return 0
    cdef Prizes prizes = prizes_of(task)
    return earned(&prizes, rank_of(&task.layout, move), state.pyramid, state.pyramid ^ move.cards)


cdef inline Task task_at(const Task *task, const State *state, int amount) noexcept nogil:
    cdef Task later
    later.layout, later.unseen = layout_at(&task.layout, state), task.unseen & face_down(&task.layout, state)
    later.kind, later.rank, later.amount = task.kind, task.rank, amount
    return later


cdef inline Task task_after(const Task *task, Move move) noexcept nogil:
    cdef State start = start_of(&task.layout), after = after_move(&task.layout, &start, move)
    return task_at(task, &after, task.amount - counts_for(task, &start, move))


cdef inline Task task_in(const Game *game, const Task *start, int moves, Move *next_move) noexcept nogil:
    """After so many of the game's moves."""
    cdef Task task = start[0]
    cdef const char *text = game.moves
    cdef int _
    for _ in range(moves):
        task = task_after(&task, read_cards(game, &text))
    if next_move != NULL:
        next_move[0] = read_cards(game, &text)
    return task


cdef inline Layout within_passes(const Task *task) noexcept nogil:
    """The layout with no more redeals than the goal allows."""
    cdef Layout layout = task.layout
    if task.kind == PASSES and (layout.rules.redeals == UNLIMITED or layout.rules.redeals >= task.amount):
        layout.rules.redeals = max(0, task.amount - 1)
    return layout


cdef inline Goal goal_of(const Task *task) noexcept nogil:
    """For shortest.pxd."""
    cdef State start = start_of(&task.layout)
    cdef Goal goal
    memset(&goal, 0, sizeof(goal))
    goal.must_win = needs_win(task)
    if not goal.must_win:
        goal.rank, goal.prizes = task.rank if task.kind == COLLECT else 0, prizes_of(task)
        goal.may_stay = unclaimed(&task.layout, &goal.prizes, &start) - task.amount
    return goal


cdef inline int reach(Workspace *work, const Task *task, int64_t positions, Line *line) noexcept nogil:
    """As `decide`, for the task's goal."""
    cdef Layout layout = within_passes(task)
    cdef State start = start_of(&layout)
    cdef Line unwanted
    if is_overdrawn(task):
        return FAILED
    if task.kind <= PASSES:
        return decide(work, &layout, positions, line)
    if line == NULL:
        line = &unwanted
    line.length = 0
    if is_met(task) or is_won(&layout, &start):
        return FOUND if is_met(task) else FAILED
    cdef Goal goal = goal_of(task)
    cdef int outcome
    if goal.may_stay < 0:
        return FAILED
    if task.kind == MOVES:
        # The verdict is far quicker, and often settles it.
        outcome = decide(work, &layout, positions, line)
        if outcome != FOUND or line.length <= task.amount:
            return outcome
    else:
        allow(&work.effort, positions)
    cdef Search *search = start_search(work, &layout)
    forget_failures(search)
    return find_line(search, goal, task.amount if task.kind == MOVES else ANY_LENGTH, line)


cdef inline int reach_after(Workspace *work, const Task *task, Move move, int64_t positions) noexcept nogil:
    cdef Task later = task_after(task, move)
    return reach(work, &later, positions, NULL)


cdef inline void judge(Workspace *work, const Task *task, Judged *judged) noexcept nogil:
    """As `judge_moves`, for the task's goal."""
    if task.kind == WIN:
        judge_moves(work, &task.layout, judged)
        return
    cdef State start = start_of(&task.layout)
    cdef int index
    list_moves(&judged.moves, &task.layout, &start)
    judged.outcome = reach(work, task, share(&work.effort, 2), NULL)
    for index in range(judged.moves.count):
        judged.outcomes[index] = FAILED if judged.outcome == FAILED else STOPPED
        if judged.outcome == FOUND:
            judged.outcomes[index] = reach_after(
                work, task, judged.moves.items[index], share(&work.effort, judged.moves.count - index)
            )
