# The removals open to a position, each with the draws and the redeal that lead up to it.
#
# The searches for the shortest line and the best score share this. Unlike the verdict's search they keep
# the talon's Kings, and make every pair of stock top and waste top a step: both cost moves and earn points.

from .bits cimport (Cards, Talon, below, bit, first, free_cards, highest, lowest, overlapped_by,
                    talon_count, waste_end)
from .layout cimport KING, UNLIMITED, Layout, debt, family_of, one_pair
from .state cimport State, can_redeal

cdef enum:
    # At most 4 x 4 pairs a family, a King each, and fewer than 24 pairs within the talon.
    MOST_STEPS = 6 * 16 + 4 + 24
    LONGEST_LINE = 28

cdef struct Step:
    Cards cards      # what leaves the pyramid
    Talon taken      # what leaves the talon
    int rank         # of one of the cards
    int redeals
    int moves        # draws, redeal and removal
    int order        # the search's own: lower is tried first

cdef struct Steps:
    int count
    Step items[MOST_STEPS]

cdef struct Habits:
    # Free pyramid Kings that are removed before anything else is considered.
    Cards eager_kings
    # Never draw past a King. With the stock top in play removing one costs the same move as drawing it.
    bint sweep_kings
    bint only_owed_pairs


cdef inline State after_step(const Layout *layout, const State *state, const Step *step) noexcept nogil:
    cdef State after = state[0]
    after.pyramid ^= step.cards
    after.talon ^= step.taken
    if step.taken:
        after.cursor = waste_end(after.talon, lowest(step.taken))
    if layout.rules.redeals != UNLIMITED:
        after.passes_done += step.redeals
    if not step.taken:
        after.debts -= one_pair(family_of(step.rank))
    elif not step.cards:
        after.debts += one_pair(family_of(step.rank))
    return after


cdef inline void add(Steps *steps, Cards cards, Talon taken, int rank, int redeals, int moves) noexcept nogil:
    steps.items[steps.count] = Step(cards, taken, rank, redeals, moves, 0)
    steps.count += 1


cdef inline void add_takes(
    Steps *steps, const Layout *layout, Cards free, Talon card, int redeals, int moves
) noexcept nogil:
    cdef int rank = layout.talon_rank[lowest(card)]
    cdef Cards partner, partners = free & layout.in_pyramid[13 - rank]
    if rank == KING:
        add(steps, 0, card, KING, redeals, moves)
    while partners:
        partner = bit(highest(partners))
        partners ^= partner
        add(steps, partner, card, rank, redeals, moves)


cdef inline bint add_pass(
    Steps *steps, const Layout *layout, Habits habits, Cards free, Talon top, Talon stock, int redeals, int moves
) noexcept nogil:
    """Draws through `stock` from the waste top `top`, `moves` in. False if a King stopped it."""
    cdef Talon card
    cdef int rank, top_rank = layout.talon_rank[lowest(top)] if top else KING
    while stock:
        card = <Talon>first(stock)
        stock ^= card
        rank = layout.talon_rank[lowest(card)]
        moves += 1
        if stock or not redeals:
            add_takes(steps, layout, free, card, redeals, moves + (not layout.rules.stock_top))
        if rank == KING and habits.sweep_kings:
            return False
        if rank + top_rank == 13 and layout.rules.stock_top:
            add(steps, 0, top | card, rank, redeals, moves)
        top, top_rank = card, rank
    return True


cdef inline void list_steps(Steps *steps, const Layout *layout, Habits habits, const State *state) noexcept nogil:
    """Fewest moves first. A removal that this pass offers is not listed again for the next: it would be worse."""
    cdef Cards free = free_cards(state.pyramid), rest = free, card, partners
    cdef Talon waste = state.talon & <Talon>below(state.cursor), stock = state.talon ^ waste
    cdef Talon top = <Talon>(bit(state.cursor) >> 1)
    cdef int rank
    steps.count = 0
    if free & habits.eager_kings:
        add(steps, first(free & habits.eager_kings), 0, KING, 0, 1)
        return
    while rest:
        card = first(rest)
        rest ^= card
        rank = layout.rank[lowest(card)]
        if rank == KING:
            add(steps, card, 0, KING, 0, 1)
        elif not habits.only_owed_pairs or debt(state.debts, family_of(rank)) > 0:
            partners = rest | overlapped_by(state.pyramid, card) if layout.rules.overlap else rest
            partners &= layout.in_pyramid[13 - rank]
            while partners:
                add(steps, card | first(partners), 0, rank, 0, 1)
                partners &= partners - 1
    if top:
        add_takes(steps, layout, free, top, 0, 1)
    if add_pass(steps, layout, habits, free, top, stock, 0, 0) and can_redeal(layout, state):
        add_pass(steps, layout, habits, free, 0, waste, 1, talon_count(stock) + 1)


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


cdef inline list line_of(const Step *line, int length):
    """The steps as solver/lines.py reads them: (pyramid cards, talon cards, nothing dug out, redeals)."""
    return [(line[index].cards, line[index].taken, 0, line[index].redeals) for index in range(length)]
