# The verdict after each legal move.
#
# A win is seldom upset by making one other move first. So each win that a search finds is replayed after the moves
# not yet judged, and only those that it does not prove get a search of their own.

from .decide cimport decide
from .layout cimport Layout, State, is_won, layout_at, start_of
from .moves cimport (MOST_MOVES, Line, Move, Moves, after_move, can_turn, free_talon, list_moves, remove, stock_of,
                     turn)
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, share

cdef struct Judged:
    int outcome                  # of the position itself
    Moves moves
    int outcomes[MOST_MOVES]     # after each of the moves


cdef inline bint make_at_first_chance(const Layout *layout, State *state, Move removal) noexcept nogil:
    """False if turning the stock does not lead to it. Its pyramid cards must be free, if they are still there."""
    cdef int redeals = 0
    if not (removal.cards & state.pyramid or removal.taken & state.talon):
        return True
    if removal.cards & ~state.pyramid:
        return False
    while removal.taken & ~free_talon(layout, state):
        redeals += not stock_of(layout, state)
        if redeals == 2 or not can_turn(layout, state):
            return False
        turn(layout, state)
    remove(layout, state, removal)
    return True


cdef inline bint still_wins(const Layout *layout, State state, Move first_move, const Line *rest) noexcept nogil:
    """Whether the removals of a win, less one that is made already, win from a move further on."""
    cdef int index
    for index in range(-1, rest.length):
        if is_won(layout, &state):
            break
        if not make_at_first_chance(layout, &state, rest.moves[index] if index >= 0 else first_move):
            return False
    return is_won(layout, &state)


cdef inline void judge_moves(Workspace *work, const Layout *layout, Judged *judged) noexcept nogil:
    """FOUND, FAILED or, if the budget runs out, STOPPED for each move, in the order of `list_moves`."""
    cdef State start = start_of(layout), after
    cdef const Move *moves = judged.moves.items
    cdef Layout later
    cdef Line win
    cdef int index, other
    list_moves(&judged.moves, layout, &start)
    judged.outcome = decide(work, layout, share(&work.effort, 2), &win)
    for index in range(judged.moves.count):
        judged.outcomes[index] = FAILED if judged.outcome == FAILED else STOPPED
        if judged.outcome == FOUND and still_wins(layout, after_move(layout, &start, moves[index]), Move(0, 0), &win):
            judged.outcomes[index] = FOUND
    for index in range(judged.moves.count if judged.outcome == FOUND else 0):
        if judged.outcomes[index] == FOUND:
            continue
        after = after_move(layout, &start, moves[index])
        later = layout_at(layout, &after)
        judged.outcomes[index] = decide(work, &later, share(&work.effort, judged.moves.count - index), &win)
        for other in range(index + 1, judged.moves.count if judged.outcomes[index] == FOUND else 0):
            if still_wins(layout, after_move(layout, &start, moves[other]), moves[index], &win):
                judged.outcomes[other] = FOUND
