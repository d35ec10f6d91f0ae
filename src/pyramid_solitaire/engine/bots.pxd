# The two players that do not look ahead: the greedy bot, and the casual player who grades deals.

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon, free_cards, lowest, strip, waste_end
from .layout cimport KING, Layout, State, can_redeal, is_won, start_of
from .moves cimport Move, Moves, free_reserve, free_talon, is_removal, list_moves, play, rank_of, stock_of, turn
from .prizes cimport Prizes, score_prizes, unclaimed


cdef inline int reluctance(const Layout *layout, const State *state, Move move) noexcept nogil:
    """Lowest for Kings; then pyramid pairs, overlapping ones, pairs of one pyramid card, other pairs, the turn."""
    if not is_removal(move):
        return 5
    if rank_of(layout, move) == KING:
        return 0
    if move.taken:
        return 3 if move.cards else 4
    return 2 if move.cards & ~free_cards(state.pyramid) else 1


cdef inline void sort_by_greed(Moves *moves, const Layout *layout, const State *state) noexcept nogil:
    """Ties stay in deck order."""
    cdef int i, j, key
    cdef Move held
    for i in range(1, moves.count - (not is_removal(moves.items[max(0, moves.count - 1)]))):
        held, j, key = moves.items[i], i, reluctance(layout, state, moves.items[i])
        while j and key < reluctance(layout, state, moves.items[j - 1]):
            moves.items[j] = moves.items[j - 1]
            j -= 1
        moves.items[j] = held


cdef inline bint would_repeat(const Layout *layout, const State *state, Move move, bint *idle) noexcept nogil:
    """Whether this move is a redeal after a whole pass that removed nothing. `idle` keeps track."""
    cdef bint was_idle = idle[0], redeals = not is_removal(move) and not stock_of(layout, state)
    idle[0] = redeals or (was_idle and not is_removal(move))
    return redeals and was_idle


cdef inline void play_on(const Layout *layout, State *state, Move move) noexcept nogil:
    """Plays the move. A player who turns the stock goes on drawing until that shows something new to remove."""
    play(layout, state, move)
    if is_removal(move):
        return
    cdef Cards free = free_cards(state.pyramid)
    cdef Talon tops, reserve = free_reserve(layout, state.talon), wanted = layout.in_talon[KING]
    while free:
        wanted |= layout.in_talon[13 - layout.rank[lowest(free)]]
        free &= free - 1
    while stock_of(layout, state) and not reserve:
        tops = free_talon(layout, state)
        if tops & wanted or tops and tops & layout.in_talon[13 - layout.talon_rank[lowest(tops)]]:
            return
        turn(layout, state)


cdef inline bint greedy_wins(const Layout *layout, int *score) noexcept nogil:
    cdef State start = start_of(layout), state = start
    cdef Prizes points = score_prizes(layout)
    cdef Moves moves
    cdef bint idle = False
    while True:
        list_moves(&moves, layout, &state)
        if not moves.count:
            break
        sort_by_greed(&moves, layout, &state)
        if would_repeat(layout, &state, moves.items[0], &idle):
            break
        play_on(layout, &state, moves.items[0])
    score[0] = unclaimed(layout, &points, &start) - unclaimed(layout, &points, &state)
    return is_won(layout, &state)


cdef inline bint tempts(const Layout *layout, const State *state, Move pair) noexcept nogil:
    """Whether the casual player makes this pair, which takes no pyramid card, when no other is on offer."""
    if pair.taken & layout.rules.reserve:
        return layout.rules.all_cards or layout.rules.reserve >> 8
    # The stock and waste wait until the pyramid is gone, unless this is the last chance at them.
    return layout.rules.all_cards and not (state.pyramid and can_redeal(layout, state))


cdef inline bint casual_wins(const Layout *layout, uint64_t *random) noexcept nogil:
    """One game. Difficulty levels are a promise, so its choices must never change."""
    cdef State state = start_of(layout)
    cdef Moves moves
    cdef Move move
    cdef int index, pairs
    cdef bint idle = False, has_king
    if layout.rules.draw == 1:
        state.talon &= ~layout.in_talon[KING] | layout.rules.reserve
        state.cursor = waste_end(state.talon & ~<Talon>layout.rules.reserve, state.cursor)
    while True:
        state.pyramid = strip(state.pyramid, layout.in_pyramid[KING])
        list_moves(&moves, layout, &state)
        pairs, has_king = 0, False
        for index in range(moves.count):
            move = moves.items[index]
            has_king = is_removal(move) and rank_of(layout, move) == KING
            if has_king:
                break
            if move.cards or (move.taken and not (pairs and moves.items[0].cards) and tempts(layout, &state, move)):
                moves.items[pairs] = move
                pairs += 1
        if pairs and not has_king:
            random[0] = random[0] * 6364136223846793005ULL + 1442695040888963407ULL
            move = moves.items[(random[0] >> 32) * pairs >> 32]
        elif not has_king and (not moves.count or is_removal(move)):
            return is_won(layout, &state)
        if would_repeat(layout, &state, move, &idle):
            return False
        play_on(layout, &state, move)
