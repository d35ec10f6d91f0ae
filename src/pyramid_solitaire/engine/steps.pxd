# For shortest.pxd: the removals open to a position, each with the turns of the stock that lead up to it.
#
# The searches for a verdict list their own steps. Here the talon's Kings are kept, and every pair of stock top and
# waste top is a step: both cost moves, earn points and, with draw three, shift later draws.

from .bits cimport Cards, Talon, bit, first, free_cards, last, lowest, talon_count
from .layout cimport KING, UNLIMITED, Layout, State, can_redeal, debt, family_of, start_of
from .moves cimport MOST_MOVES, Line, Move, append, free_reserve, partners_inside, remove, stock_of

cdef struct Step:
    Move removal
    int rank         # of one of the cards
    int redeals
    int moves        # turns and removal

cdef enum:
    NEVER = 1000     # more moves than any line takes

cdef struct Steps:
    int count
    int beyond       # the fewest moves of a step that was left out for taking too many
    Step items[MOST_MOVES]

cdef struct Shortcuts:
    # Kings of the pyramid and the reserve that are removed, when free, before anything else is considered.
    Cards eager_kings
    Talon eager_reserve
    # Never draw past a King. With the stock top in play removing one costs the same move as drawing it.
    bint sweep_kings
    bint only_owed_pairs

# What turning the stock can lead to.
cdef struct Reach:
    Cards free
    Talon reserve    # its free cards
    Talon turned     # the waste and the stock
    Talon wanted     # Kings, and partners of the free cards
    Talon paired     # cards that pair with the one before
    bint sweep_kings
    int most_moves


cdef inline State after_step(const Layout *layout, const State *state, const Step *step) noexcept nogil:
    cdef State after = state[0]
    remove(layout, &after, step.removal)
    if layout.rules.redeals != UNLIMITED:
        after.passes_done += step.redeals
    return after


cdef inline void add(Steps *steps, Cards cards, Talon taken, int rank, int redeals, int moves) noexcept nogil:
    steps.items[steps.count] = Step(Move(cards, taken), rank, redeals, moves)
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


cdef inline Talon follows_partner(const Layout *layout, Talon turned) noexcept nogil:
    """The cards of the waste and stock that pair with the one before. Adding the gaps carries each bit across them."""
    cdef Talon found = 0
    cdef int rank
    for rank in range(1, KING):
        found |= ((turned & layout.in_talon[rank]) << 1) + ~turned & layout.in_talon[13 - rank]
    return found & turned


cdef inline bint add_pass(
    Steps *steps, const Layout *layout, const Reach *reach, Talon ahead, Talon cards, int redeals, int moves
) noexcept nogil:
    """Draws through the cards `ahead` one by one, `moves` in, stopping at `cards`. False if that was the last pass."""
    cdef Talon card, kings = ahead & layout.in_talon[KING] if reach.sweep_kings else 0
    cdef int cost
    cards &= 2 * <Talon>first(kings) - 1
    while cards:
        card = <Talon>first(cards)
        cards ^= card
        cost = moves + talon_count(ahead & card - 1) + 1 + (not layout.rules.stock_top)
        if cost > reach.most_moves:
            steps.beyond = cost
            return False
        if card & reach.wanted:
            add_takes(steps, layout, reach.free, reach.reserve, card, redeals, cost)
        if card & reach.paired:
            add(steps, 0, card | <Talon>last(reach.turned & card - 1), layout.talon_rank[lowest(card)], redeals, cost)
    return not kings


cdef inline void add_draws(Steps *steps, const Layout *layout, Reach *reach, const State *state) noexcept nogil:
    """Through the rest of this pass and the next. A removal is listed at its first chance: a later one is worse."""
    cdef Talon stock = stock_of(layout, state), top = <Talon>(bit(state.cursor) >> 1)
    reach.paired = follows_partner(layout, reach.turned) if layout.rules.stock_top else 0
    if top & reach.wanted:
        add_takes(steps, layout, reach.free, reach.reserve, top, 0, 1)
        reach.wanted ^= top
    cdef Talon cards = reach.wanted | reach.paired
    if add_pass(steps, layout, reach, stock, cards & stock, 0, 0) and can_redeal(layout, state):
        add_pass(steps, layout, reach, reach.turned ^ stock, cards & reach.turned & ~stock, 1, talon_count(stock) + 1)


cdef inline void add_draws_of_three(
    Steps *steps, const Layout *layout, Reach *reach, const State *start
) noexcept nogil:
    """As `add_draws`. Every pass after the next would show what that one does."""
    cdef Talon stock = stock_of(layout, start), top = <Talon>(bit(start.cursor) >> 1), start_top = top
    cdef Talon tops, cards, face_up = -<Talon>layout.rules.stock_top
    cdef int redeals = 0, moves = 1
    reach.paired = follows_partner(layout, reach.turned) if face_up else 0
    while True:
        tops = top | <Talon>first(stock) & face_up
        cards = tops & reach.wanted
        reach.wanted ^= cards
        while cards:
            add_takes(steps, layout, reach.free, reach.reserve, <Talon>first(cards), redeals, moves)
            cards &= cards - 1
        if tops & stock & reach.paired:
            add(steps, 0, tops, layout.talon_rank[lowest(stock)], redeals, moves)
            reach.paired ^= tops & stock
        if stock:
            stock &= stock - 1
            stock &= stock - 1
            top = <Talon>(first(stock) if stock else last(reach.turned))
            stock &= stock - 1
        elif redeals or not (top and can_redeal(layout, start)):
            return
        else:
            stock, top, redeals = reach.turned, 0, 1
        moves += 1
        if redeals and top == start_top:
            return


cdef inline void list_steps(
    Steps *steps, const Layout *layout, Shortcuts shortcuts, const State *state, int most_moves
) noexcept nogil:
    """Fewest moves first. Those that take more than the most may be left out."""
    cdef Cards free = free_cards(state.pyramid), rest = free, card, partners
    cdef Talon reserve = free_reserve(layout, state.talon), others = reserve, top, wanted = layout.in_talon[KING]
    cdef int rank
    steps.count, steps.beyond = 0, NEVER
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
    cdef Reach reach = Reach(
        free, reserve, state.talon & ~layout.rules.reserve, wanted, 0, shortcuts.sweep_kings, most_moves
    )
    if layout.rules.draw == 1:
        add_draws(steps, layout, &reach, state)
    else:
        add_draws_of_three(steps, layout, &reach, state)


cdef inline void write_steps(Line *line, const Layout *layout, const Step *steps, int count) noexcept nogil:
    cdef State state = start_of(layout)
    cdef int index, _
    line.length = 0
    for index in range(count):
        for _ in range(steps[index].moves - 1):
            append(line, layout, &state, Move(0, 0))
        append(line, layout, &state, steps[index].removal)
