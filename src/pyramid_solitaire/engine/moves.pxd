# The rules a move at a time, for the bots, the coach and the writing out of lines.
#
# The searches take longer steps, and list them for themselves: draw_one_search, general_search and steps.

from .bits cimport Cards, Talon, below, bit, first, free_cards, highest, lowest, overlapped_by, waste_end
from .layout cimport KING, UNLIMITED, Layout, State, can_redeal, family_of, is_won, one_pair

cdef enum:
    # At most 4 x 4 pairs a family, four Kings and a turn.
    MOST_MOVES = 6 * 16 + 4 + 1
    MOST_REMOVALS = 28
    # No search goes round the stock twice for one removal.
    LONGEST_LINE = 1000

# With no cards it is a turn of the stock: a draw, or a redeal when the stock is empty.
cdef struct Move:
    Cards cards      # what leaves the pyramid
    Talon taken      # what leaves the talon

cdef struct Moves:
    int count
    Move items[MOST_MOVES]

cdef struct Line:
    int length
    Move moves[LONGEST_LINE]


cdef inline bint is_removal(Move move) noexcept nogil:
    return move.cards or move.taken


cdef inline bint is_same(Move a, Move b) noexcept nogil:
    return a.cards == b.cards and a.taken == b.taken


cdef inline int rank_of(const Layout *layout, Move removal) noexcept nogil:
    """Of its first card in deck order."""
    return layout.rank[lowest(removal.cards)] if removal.cards else layout.talon_rank[lowest(removal.taken)]


cdef inline Talon stock_of(const Layout *layout, const State *state) noexcept nogil:
    return state.talon & ~layout.rules.reserve & ~<Talon>below(state.cursor)


cdef inline Talon face_down(const Layout *layout, const State *state) noexcept nogil:
    cdef Talon stock = stock_of(layout, state)
    return stock & stock - 1 if layout.rules.stock_top else stock


cdef inline Talon free_reserve(const Layout *layout, Talon talon) noexcept nogil:
    talon &= layout.rules.reserve
    return talon & ~(talon >> 8)


cdef inline Talon free_talon(const Layout *layout, const State *state) noexcept nogil:
    cdef Talon stock_top = <Talon>first(stock_of(layout, state)) if layout.rules.stock_top else 0
    return free_reserve(layout, state.talon) | <Talon>(bit(state.cursor) >> 1) | stock_top


cdef inline Move free_king(const Layout *layout, const State *state) noexcept nogil:
    """The first in deck order, or else a turn."""
    cdef Cards kings = free_cards(state.pyramid) & layout.in_pyramid[KING]
    if kings:
        return Move(first(kings), 0)
    return Move(0, <Talon>first(free_talon(layout, state) & layout.in_talon[KING]))


cdef inline bint can_turn(const Layout *layout, const State *state) noexcept nogil:
    return stock_of(layout, state) or (state.cursor and can_redeal(layout, state))


cdef inline Cards partners_inside(const Layout *layout, Cards pyramid, Cards card, Cards others) noexcept nogil:
    """The partners of this free card among the other free cards given, and those that it alone covers."""
    if layout.rules.overlap:
        others |= overlapped_by(pyramid, card)
    return others & layout.in_pyramid[13 - layout.rank[lowest(card)]]


cdef inline void add_move(Moves *moves, Cards cards, Talon taken) noexcept nogil:
    moves.items[moves.count] = Move(cards, taken)
    moves.count += 1


cdef inline void list_moves(Moves *moves, const Layout *layout, const State *state) noexcept nogil:
    """Each free card's removals, in deck order, and then the turn. Difficulty levels depend on this order."""
    cdef Cards card, partners, free = free_cards(state.pyramid)
    cdef Talon top, takeable, tops = free_talon(layout, state)
    cdef int rank
    moves.count = 0
    if is_won(layout, state):
        return
    while free:
        card, rank = first(free), layout.rank[lowest(free)]
        free ^= card
        if rank == KING:
            add_move(moves, card, 0)
        partners = partners_inside(layout, state.pyramid, card, free)
        while partners:
            add_move(moves, card | first(partners), 0)
            partners &= partners - 1
        takeable = tops & layout.in_talon[13 - rank]
        while takeable:
            add_move(moves, card, <Talon>first(takeable))
            takeable &= takeable - 1
    while tops:
        top, rank = <Talon>first(tops), layout.talon_rank[lowest(tops)]
        tops ^= top
        if rank == KING:
            add_move(moves, 0, top)
        takeable = tops & layout.in_talon[13 - rank]
        while takeable:
            add_move(moves, 0, top | <Talon>first(takeable))
            takeable &= takeable - 1
    if can_turn(layout, state):
        add_move(moves, 0, 0)


cdef inline void turn(const Layout *layout, State *state) noexcept nogil:
    cdef Talon stock = stock_of(layout, state)
    cdef int _
    if not stock:
        state.cursor = 0
        state.passes_done += layout.rules.redeals != UNLIMITED
        return
    for _ in range(layout.rules.draw - 1):
        stock = stock & stock - 1 or stock
    state.cursor = lowest(stock) + 1


cdef inline void remove(const Layout *layout, State *state, Move move) noexcept nogil:
    """The cards need not be at hand yet: the cursor moves to where the one from the stock or waste lay."""
    cdef Talon turned = move.taken & ~layout.rules.reserve
    state.pyramid ^= move.cards
    state.talon ^= move.taken
    if turned:
        state.cursor = waste_end(state.talon & ~layout.rules.reserve, lowest(turned))
    if not move.taken:
        state.debts -= one_pair(family_of(layout.rank[highest(move.cards)]))
    elif not move.cards:
        state.debts += one_pair(family_of(layout.talon_rank[highest(move.taken)]))


cdef inline void play(const Layout *layout, State *state, Move move) noexcept nogil:
    if is_removal(move):
        remove(layout, state, move)
    else:
        turn(layout, state)


cdef inline State after_move(const Layout *layout, const State *state, Move move) noexcept nogil:
    cdef State after = state[0]
    play(layout, &after, move)
    return after


cdef inline void append(Line *line, const Layout *layout, State *state, Move move) noexcept nogil:
    """Plays the move and adds it to the line."""
    if line.length < LONGEST_LINE:
        line.moves[line.length] = move
        line.length += 1
    play(layout, state, move)


cdef inline bint is_stuck(const Layout *layout, const State *start) noexcept nogil:
    """Whether the game is not won and no turning reaches a removal. One whole pass shows all that any could."""
    cdef State state = start[0]
    cdef Moves moves
    cdef int redeals = 0
    while redeals < 2:
        list_moves(&moves, layout, &state)
        if not moves.count or is_removal(moves.items[0]):
            return not moves.count and not is_won(layout, &state)
        redeals += not stock_of(layout, &state)
        turn(layout, &state)
    return True
