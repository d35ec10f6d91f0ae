"""Can the goal be met? A depth-first search in which every step removes pyramid cards.

Draws are implied by the talon card that a step takes. Kings never hurt, so they leave the pyramid when free
and are left out of the talon. The cuts are argued where they live: open_stock, digging and spurned.
"""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memset

from .bits cimport (Cards, Talon, below, bit, cards_key, first, free_cards, highest, lowest, overlapped_by, strip,
                    waste_end)
from .digging cimport dig, worth_digging
from .effort cimport FAILED, FOUND, STOPPED, Effort, check_signals, is_spent
from .layout cimport (KING, PYRAMID_SIZE, TALON_SIZE, UNLIMITED, Layout, check_ranks, debt, family_of, lay_out,
                      one_pair, read_layout, read_switches)
from .open_stock cimport NO_PLAN, find_plan, plan_around
from .spurned cimport Spurned, pyramid_partners, serves_family, serves_rank, spurn, talon_partners, vacate
from .state cimport State, can_redeal, only_owed_pairs, start_of, time_of
from .table cimport Table, clear_table, failed_by, free_table, remember

cdef enum:
    HOPELESS = 3     # beside FAILED, FOUND and STOPPED: this step failed, and so will all that follow it

cdef struct Step:
    Cards cards      # the one or two pyramid cards that leave
    Talon taken      # the talon card that pairs with one
    Talon dug        # talon cards that pair among themselves to uncover it
    int redeals      # 1 if it is taken in the next pass

cdef struct Node:
    State state
    Cards plan
    Spurned spurned

cdef struct Search:
    Layout layout
    Effort effort
    Table table
    int length
    Step line[PYRAMID_SIZE + 1]   # the winning steps, last first


cdef inline Talon fixed_waste(const Layout *layout, const State *state) noexcept nogil:
    return 0 if state.passes_done else <Talon>below(layout.waste_size)


cdef inline bint replan(const Layout *layout, Node *node, int suspect) noexcept nogil:
    node.plan = plan_around(layout, &node.spurned, node.state.pyramid, node.state.talon, node.state.debts, suspect)
    return node.plan != NO_PLAN


cdef inline int try_step(Search *search, const Node *node, Step step) except -1 nogil:
    cdef const Layout *layout = &search.layout
    cdef Node after
    cdef State *state = &after.state
    state.pyramid = strip(node.state.pyramid ^ step.cards, layout.in_pyramid[KING])
    state.talon = node.state.talon ^ step.taken ^ step.dug
    state.passes_done = node.state.passes_done + step.redeals
    state.cursor = waste_end(state.talon, lowest(step.taken)) if step.taken else node.state.cursor
    if failed_by(&search.table, cards_key(state.pyramid, state.talon), time_of(layout, state)):
        return FAILED

    cdef int rank, family = family_of(layout.rank[lowest(step.cards)])
    cdef Talon dug = step.dug
    state.debts = node.state.debts if step.taken else node.state.debts - one_pair(family)
    while dug:
        rank = layout.talon_rank[lowest(dug)]
        state.debts += one_pair(rank) if rank <= 6 else 0
        dug &= dug - 1
    after.plan, after.spurned = node.plan, node.spurned
    vacate(&after.spurned, lowest(step.cards))
    vacate(&after.spurned, highest(step.cards))
    cdef bint plan_holds = not (after.plan & step.cards or step.dug) and serves_family(
        layout, &after.spurned, state.talon, state.pyramid & ~after.plan, family
    )
    if not (plan_holds or replan(layout, &after, family)):
        return FAILED

    cdef int result = explore(search, &after)
    if result == FOUND:
        search.line[search.length] = step
        search.length += 1
    return result


cdef inline int try_pyramid_pairs(Search *search, Node *node) except -1 nogil:
    cdef const Layout *layout = &search.layout
    cdef Cards free = free_cards(node.state.pyramid), rest = free, card, partners
    cdef int rank, result, suspect = 0
    # Without overlap, a pair not yet spurned has a card that has only just become free.
    cdef Cards fresh = free if layout.rules.overlap else free & ~node.spurned.with_each_other
    while fresh:
        card = first(fresh)
        fresh ^= card
        rest ^= card
        rank = layout.rank[lowest(card)]
        if only_owed_pairs(layout) and debt(node.state.debts, family_of(rank)) <= 0:
            continue
        partners = pyramid_partners(&node.spurned, rest, card)
        if layout.rules.overlap:
            partners |= overlapped_by(node.state.pyramid, card)
        partners &= layout.in_pyramid[13 - rank]
        while partners:
            result = try_step(search, node, Step(card | first(partners), 0, 0, 0))
            if result:
                return result
            if card & node.plan and first(partners) & node.plan:
                suspect = family_of(rank)
            partners &= partners - 1
    node.spurned.with_each_other = free
    return HOPELESS if suspect and not replan(layout, node, suspect) else FAILED


cdef inline int try_taking(Search *search, Node *node, Talon taken, Talon dug, int redeals) except -1 nogil:
    """Pairs one talon card with each free partner."""
    cdef const Layout *layout = &search.layout
    cdef int result, rank = 13 - layout.talon_rank[lowest(taken)]
    cdef Cards card, partners = free_cards(node.state.pyramid) & layout.in_pyramid[rank]
    while partners:
        card = bit(highest(partners))
        partners ^= card
        if talon_partners(&node.spurned, taken, card):
            result = try_step(search, node, Step(card, taken, dug, redeals))
            if result:
                return result
            # Digging spends other cards, so its failure says nothing about the pair itself.
            if not dug:
                spurn(&node.spurned, card, taken)
    if dug or serves_rank(layout, &node.spurned, node.state.talon, node.state.pyramid & ~node.plan, rank):
        return FAILED
    return FAILED if replan(layout, node, family_of(rank)) else HOPELESS


cdef inline int try_talon(Search *search, Node *node) except -1 nogil:
    """In order of time, which spurning relies on: back into the waste, on through the stock, the next pass."""
    cdef const Layout *layout = &search.layout
    cdef const State *state = &node.state
    cdef Cards free = free_cards(state.pyramid)
    cdef Talon cards, dug, wanted = 0
    cdef int redeals, result = FAILED
    while free:
        wanted |= talon_partners(&node.spurned, state.talon & layout.in_talon[13 - layout.rank[lowest(free)]], free)
        free &= free - 1
    cdef Talon waste = state.talon & <Talon>below(state.cursor), buried = waste & <Talon>(below(state.cursor) >> 1)

    # With unlimited redeals the next pass reaches a buried card at no cost.
    cards = wanted & buried if layout.rules.stock_top and layout.rules.redeals != UNLIMITED else 0
    cards = worth_digging(layout, state.talon, cards, state.cursor) if cards else 0
    while cards and not result:
        dug = dig(layout, state.talon & ~<Talon>below(lowest(cards) + 1), waste, fixed_waste(layout, state))
        if dug:
            result = try_taking(search, node, <Talon>first(cards), dug, 0)
        cards &= cards - 1
    for redeals in range(1 + can_redeal(layout, state)):
        cards = wanted & buried if redeals else wanted & ~buried
        while cards and not result:
            result = try_taking(search, node, <Talon>first(cards), 0, redeals)
            cards &= cards - 1
    return result


cdef int finish(Search *search, const State *state) noexcept nogil:
    """With the pyramid gone, the goal of all cards needs the talon to pair off among itself."""
    cdef const Layout *layout = &search.layout
    cdef int redeals
    search.length = 0
    if not (layout.rules.all_cards and state.talon):
        return FOUND
    for redeals in range(1 + can_redeal(layout, state) if layout.rules.stock_top else 0):
        if dig(layout, state.talon, state.talon, 0 if redeals else fixed_waste(layout, state)):
            search.line[0], search.length = Step(0, 0, state.talon, redeals), 1
            return FOUND
    return FAILED


cdef int explore(Search *search, Node *node) except -1 nogil:
    cdef const State *state = &node.state
    if not state.pyramid:
        return finish(search, state)
    if is_spent(&search.effort):
        return STOPPED
    cdef int result = try_pyramid_pairs(search, node) or try_talon(search, node)
    if result == FOUND or result == STOPPED:
        return result
    remember(&search.table, cards_key(state.pyramid, state.talon), time_of(&search.layout, state))
    return FAILED


cdef int run(Search *search, int64_t budget) except -1 nogil:
    cdef const Layout *layout = &search.layout
    cdef Node root
    cdef int family
    search.effort = Effort(0, budget)
    root.state = start_of(layout)
    root.state.pyramid = strip(layout.pyramid, layout.in_pyramid[KING])
    root.state.talon &= ~layout.in_talon[KING]
    root.state.cursor = waste_end(root.state.talon, layout.waste_size)
    memset(&root.spurned, 0, sizeof(root.spurned))
    if only_owed_pairs(layout):
        for family in range(1, 7):
            if debt(layout.debts, family) < 0:
                return FAILED
    if not replan(layout, &root, 1):
        return FAILED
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
        for index in range(search.length - 1 if outcome == FOUND else -1, -1, -1)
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
