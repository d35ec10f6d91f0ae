# The removals open to a position, each with the turns of the stock that lead up to it.
#
# All searches but the one in verdict.pxd share this. Unlike that one they keep the talon's Kings, and make every
# pair of stock top and waste top a step: both cost moves, earn points and, with draw three, shift later draws.

from .bits cimport Cards, Talon, bit, first, free_cards, last, lowest
from .layout cimport KING, UNLIMITED, Layout, State, can_redeal, debt, family_of, start_of
from .moves cimport MOST_MOVES, Line, Move, append, free_reserve, partners_inside, remove, stock_of, turn

cdef struct Step:
    Move removal
    int rank         # of one of the cards
    int redeals
    int moves        # turns and removal
    int order        # the search's own: lower is tried first

cdef struct Steps:
    int count
    Step items[MOST_MOVES]

cdef struct Shortcuts:
    # Kings of the pyramid and the reserve that are removed, when free, before anything else is considered.
    Cards eager_kings
    Talon eager_reserve
    # Never draw past a King. With the stock top in play removing one costs the same move as drawing it.
    bint sweep_kings
    bint only_owed_pairs


cdef inline State after_step(const Layout *layout, const State *state, const Step *step) noexcept nogil:
    cdef State after = state[0]
    remove(layout, &after, step.removal)
    if layout.rules.redeals != UNLIMITED:
        after.passes_done += step.redeals
    return after


cdef inline void add(Steps *steps, Cards cards, Talon taken, int rank, int redeals, int moves) noexcept nogil:
    steps.items[steps.count] = Step(Move(cards, taken), rank, redeals, moves, 0)
    steps.count += 1


cdef inline void add_takes(
    Steps *steps, const Layout *layout, Cards free, Talon reserve, Talon card, int redeals, int moves
) noexcept nogil:
    """The removals of one talon card with these free cards of the pyramid and the reserve."""
    cdef int rank = layout.talon_rank[lowest(card)]
    if rank == KING:
        add(steps, 0, card, KING, redeals, moves)
    free &= layout.in_pyramid[13 - rank]
    while free:
        add(steps, last(free), card, rank, redeals, moves)
        free ^= last(free)
    reserve &= layout.in_talon[13 - rank]
    while reserve:
        add(steps, 0, card | <Talon>first(reserve), rank, redeals, moves)
        reserve &= reserve - 1


cdef inline void add_turns(
    Steps *steps, const Layout *layout, Shortcuts shortcuts, const State *start, Cards free, Talon reserve, Talon wanted
) noexcept nogil:
    """Through the rest of this pass and the next. A removal is listed at its first chance: a later one is worse."""
    cdef State state = start[0]
    cdef Talon stock, tops, cards, paired = 0
    cdef int rank, redeals = 0, moves = 1
    while True:
        stock, tops = stock_of(layout, &state), <Talon>(bit(state.cursor) >> 1)
        if layout.rules.stock_top:
            tops |= <Talon>first(stock)
        cards = tops & wanted
        wanted ^= cards
        while cards:
            add_takes(steps, layout, free, reserve, <Talon>first(cards), redeals, moves)
            cards &= cards - 1
        if shortcuts.sweep_kings and tops & layout.in_talon[KING] & (stock if layout.rules.stock_top else tops):
            return
        if tops & stock & ~paired and state.cursor:
            rank = layout.talon_rank[lowest(stock)]
            if rank + layout.talon_rank[state.cursor - 1] == 13:
                add(steps, 0, tops, rank, redeals, moves)
                paired |= tops & stock
        if not stock:
            if redeals or not (state.cursor and can_redeal(layout, &state)):
                return
            redeals = 1
        turn(layout, &state)
        moves += 1
        if redeals and state.cursor == start.cursor:
            return


cdef inline void list_steps(Steps *steps, const Layout *layout, Shortcuts shortcuts, const State *state) noexcept nogil:
    """Fewest moves first."""
    cdef Cards free = free_cards(state.pyramid), rest = free, card, partners
    cdef Talon reserve = free_reserve(layout, state.talon), others = reserve, top, wanted = layout.in_talon[KING]
    cdef int rank
    steps.count = 0
    if free & shortcuts.eager_kings:
        add(steps, first(free & shortcuts.eager_kings), 0, KING, 0, 1)
        return
    if reserve & shortcuts.eager_reserve:
        add(steps, 0, <Talon>first(reserve & shortcuts.eager_reserve), KING, 0, 1)
        return
    while rest:
        card, rank = first(rest), layout.rank[lowest(rest)]
        rest ^= card
        wanted |= layout.in_talon[13 - rank]
        if rank == KING:
            add(steps, card, 0, KING, 0, 1)
        elif not shortcuts.only_owed_pairs or debt(state.debts, family_of(rank)) > 0:
            partners = partners_inside(layout, state.pyramid, card, rest)
            while partners:
                add(steps, card | first(partners), 0, rank, 0, 1)
                partners &= partners - 1
    while others:
        top = <Talon>first(others)
        others ^= top
        wanted |= layout.in_talon[13 - layout.talon_rank[lowest(top)]]
        add_takes(steps, layout, free, others, top, 0, 1)
    add_turns(steps, layout, shortcuts, state, free, reserve, wanted)


cdef inline void sort_steps(Steps *steps) noexcept nogil:
    """By order, keeping ties as they were."""
    cdef int i, j
    cdef Step held
    for i in range(1, steps.count):
        if steps.items[i].order < steps.items[i - 1].order:
            held, j = steps.items[i], i
            while j and held.order < steps.items[j - 1].order:
                steps.items[j] = steps.items[j - 1]
                j -= 1
            steps.items[j] = held


cdef inline void write_steps(Line *line, const Layout *layout, const Step *steps, int count) noexcept nogil:
    cdef State state = start_of(layout)
    cdef int index, _
    line.length = 0
    for index in range(count):
        for _ in range(steps[index].moves - 1):
            append(line, layout, &state, Move(0, 0))
        append(line, layout, &state, steps[index].removal)
