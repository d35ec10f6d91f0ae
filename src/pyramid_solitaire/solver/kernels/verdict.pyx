"""Can the goal be met? A depth-first search in which every step removes pyramid cards.

Kings never hurt: they leave the pyramid when free and are left out of the talon. Draws are implied by the
talon card that a step takes, and pairs of stock top and waste top by the digging that it needs.
"""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t, uint64_t

from .bits cimport (Cards, Talon, below, bit, cards_key, first, free_cards, highest, lowest, overlapped_by,
                    strip, waste_end)
from .effort cimport FAILED, FOUND, STOPPED, Effort, check_signals, is_spent
from .layout cimport (KING, PYRAMID_SIZE, TALON_SIZE, UNLIMITED, Debts, Layout, check_ranks, debt, family_of,
                      lay_out, one_pair, read_layout, read_switches)
from .open_stock cimport NO_PLAN, PlanMemo, find_plan, forget_plans, plan_for
from .table cimport Table, clear_table, free_table, recall, remember

cdef enum:
    MOST_STEPS = 160

cdef struct Step:
    Cards cards      # the one or two pyramid cards that leave
    Talon taken      # the talon card that pairs with one
    Talon dug        # talon cards that pair among themselves to expose it
    int redeals      # 1 if it is taken in the next pass

cdef struct Node:
    Cards pyramid
    Cards plan
    Talon talon
    Debts debts
    int passes_done
    int cursor

cdef struct Search:
    Layout layout
    Effort effort
    Table table
    PlanMemo plans
    int line_length
    Step line[PYRAMID_SIZE + 1]   # the winning steps, last first


cdef inline Talon dig(const Layout *layout, Talon above, Talon waste, Talon fixed) noexcept nogil:
    """The fewest first cards of `above`, taking in all its waste cards, that pair off among themselves.

    Zero if there are none. `fixed` cards were in the waste before the search began.
    """
    cdef Talon card, rest = above
    cdef uint64_t rank, pile = 0
    while rest:
        card = <Talon>first(rest)
        rest ^= card
        rank = layout.talon_rank[lowest(card)]
        # A pile deeper than 16 loses its bottom, but could not be emptied by the cards left anyway.
        pile = pile >> 4 if ((pile & 15) + rank == 13) & (card > fixed) else pile << 4 | rank
        if not (pile | rest & waste):
            return above ^ rest
    return 0


cdef inline bint can_redeal(const Layout *layout, const Node *node) noexcept nogil:
    return node.passes_done != layout.rules.redeals


cdef inline Talon fixed_waste(const Layout *layout, const Node *node) noexcept nogil:
    return 0 if node.passes_done else <Talon>below(layout.waste_size)


cdef int finish(Search *search, const Node *node) noexcept nogil:
    """With the pyramid gone, the goal of all cards needs the talon to pair off among itself."""
    cdef const Layout *layout = &search.layout
    cdef int redeals
    search.line_length = 0
    if not (layout.rules.all_cards and node.talon):
        return FOUND
    for redeals in range(1 + can_redeal(layout, node) if layout.rules.stock_top else 0):
        if dig(layout, node.talon, node.talon, 0 if redeals else fixed_waste(layout, node)):
            search.line[0], search.line_length = Step(0, 0, node.talon, redeals), 1
            return FOUND
    return FAILED


cdef inline int take(Search *search, const Node *node, Step step) except -1 nogil:
    cdef const Layout *layout = &search.layout
    cdef int family = family_of(layout.rank[lowest(step.cards)]), rank
    cdef Talon dug = step.dug
    cdef Node after
    after.pyramid = strip(node.pyramid ^ step.cards, layout.in_pyramid[KING])
    after.talon = node.talon ^ step.taken ^ dug
    after.passes_done = node.passes_done + step.redeals
    after.cursor = waste_end(after.talon, lowest(step.taken)) if step.taken else node.cursor
    if has_failed(search, &after):
        return FAILED
    after.debts = node.debts if step.taken else node.debts - one_pair(family)
    while dug:
        rank = layout.talon_rank[lowest(dug)]
        after.debts += one_pair(rank) if rank <= 6 else 0
        dug &= dug - 1
    after.plan = node.plan
    if node.plan & step.cards or step.dug:
        after.plan = plan_for(&search.plans, layout, after.pyramid, after.debts, family)
        if after.plan == NO_PLAN:
            return FAILED
    cdef int result = explore(search, &after)
    if result == FOUND:
        search.line[search.line_length] = step
        search.line_length += 1
    return result


cdef inline uint64_t time_of(const Layout *layout, const Node *node) noexcept nogil:
    return 1 if layout.rules.redeals == UNLIMITED else 1 + 32 * node.passes_done + node.cursor


cdef inline bint has_failed(const Search *search, const Node *node) noexcept nogil:
    """Earlier is better: the same cards at an earlier time can draw on to this position."""
    return recall(&search.table, cards_key(node.pyramid, node.talon)) - 1 < time_of(&search.layout, node)


cdef int explore(Search *search, const Node *node) except -1 nogil:
    if not node.pyramid:
        return finish(search, node)
    if is_spent(&search.effort):
        return STOPPED
    cdef const Layout *layout = &search.layout
    cdef Cards free = free_cards(node.pyramid), rest = free, card, partners
    cdef Talon wanted = 0, taken, dug, cards
    cdef int rank, result, lap
    while rest:
        card = first(rest)
        rest ^= card
        rank = layout.rank[lowest(card)]
        wanted |= layout.in_talon[13 - rank]
        if layout.rules.all_cards and not layout.rules.stock_top and debt(node.debts, family_of(rank)) <= 0:
            continue
        partners = rest | overlapped_by(node.pyramid, card) if layout.rules.overlap else rest
        partners &= layout.in_pyramid[13 - rank]
        while partners:
            result = take(search, node, Step(card | first(partners), 0, 0, 0))
            if result:
                return result
            partners &= partners - 1
    wanted &= node.talon
    cdef Talon waste = node.talon & <Talon>below(node.cursor)
    cdef Talon buried = waste & <Talon>(below(node.cursor) >> 1)
    for lap in range(3):
        if lap == 0:
            cards = wanted & ~buried
        elif lap == 1:
            cards = wanted & buried if layout.rules.stock_top and layout.rules.redeals != UNLIMITED else 0
        else:
            cards = wanted & buried if can_redeal(layout, node) else 0
        while cards:
            taken = <Talon>first(cards)
            cards ^= taken
            dug = 0
            if lap == 1:
                dug = dig(layout, node.talon & (0 - 2 * taken), waste, fixed_waste(layout, node))
                if not dug:
                    continue
            partners = free & layout.in_pyramid[13 - layout.talon_rank[lowest(taken)]]
            while partners:
                card = bit(highest(partners))
                partners ^= card
                result = take(search, node, Step(card, taken, dug, lap == 2))
                if result:
                    return result
    remember(&search.table, cards_key(node.pyramid, node.talon), time_of(layout, node))
    return FAILED


cdef int run(Search *search, int64_t budget) except -1 nogil:
    cdef const Layout *layout = &search.layout
    cdef Node root
    cdef int family
    search.effort = Effort(0, budget)
    root.pyramid = strip(layout.pyramid, layout.in_pyramid[KING])
    root.talon = layout.talon & ~layout.in_talon[KING]
    root.debts, root.passes_done = layout.debts, 0
    root.cursor = waste_end(root.talon, layout.waste_size)
    if layout.rules.all_cards and not layout.rules.stock_top:
        for family in range(1, 7):
            if debt(root.debts, family) < 0:
                return FAILED
    root.plan = find_plan(layout, root.pyramid, root.debts, 1)
    if root.plan == NO_PLAN:
        return FAILED
    forget_plans(&search.plans)
    clear_table(&search.table)
    return explore(search, &root)


cdef class Workspace:
    cdef Search search

    def __dealloc__(self):
        free_table(&self.search.table)


def find_win(tuple packed, int64_t budget):
    """The outcome, the positions searched, and a win's steps as (cards, taken, dug, redeals)."""
    cdef Workspace space = Workspace()
    cdef Search *search = &space.search
    cdef int outcome, index
    read_layout(&search.layout, packed)
    with nogil:
        outcome = run(search, budget)
    return outcome, search.effort.positions, [
        (search.line[index].cards, search.line[index].taken, search.line[index].dug, search.line[index].redeals)
        for index in range(search.line_length - 1 if outcome == FOUND else -1, -1, -1)
    ]


def decide_decks(bytes ranks not None, tuple switches, int64_t budget):
    """For each 52 ranks, one byte of outcome and, apart, eight bytes of positions searched."""
    cdef Workspace space = Workspace()
    cdef Search *search = &space.search
    cdef Py_ssize_t index, count = len(ranks) // 52
    if len(ranks) % 52:
        raise ValueError("a deck has 52 ranks")
    check_ranks(ranks, 1)
    read_switches(&search.layout.rules, switches)
    outcomes, positions = PyBytes_FromStringAndSize(NULL, count), PyBytes_FromStringAndSize(NULL, 8 * count)
    cdef const uint8_t *decks = ranks
    cdef char *outcome_of = PyBytes_AS_STRING(outcomes)
    cdef int64_t *positions_of = <int64_t *>PyBytes_AS_STRING(positions)
    with nogil:
        for index in range(count):
            lay_out(&search.layout, decks + 52 * index, decks + 52 * index + PYRAMID_SIZE, TALON_SIZE)
            outcome_of[index] = run(search, budget)
            positions_of[index] = search.effort.positions
            if index % 64 == 63:
                check_signals()
    return outcomes, positions


def has_plan(tuple packed):
    """Whether the open-stock game can be won."""
    cdef Layout layout
    read_layout(&layout, packed)
    return find_plan(&layout, layout.pyramid, layout.debts, 1) != NO_PLAN
