# Can the goal be met? For draw one with no reserve: a depth-first search in which every step removes pyramid cards.
#
# Draws are implied by the talon card that a step takes. Kings never hurt, so they leave the pyramid when free
# and are left out of the talon. The cuts are argued where they live: open_stock, digging and spurned.

from libc.string cimport memset

from .bits cimport (Cards, Talon, below, bit, cards_key, first, free_cards, highest, lowest, overlapped_by, strip,
                    waste_end)
from .digging cimport dig, worth_digging
from .layout cimport (KING, PYRAMID_SIZE, UNLIMITED, Layout, State, can_redeal, debt, family_of, is_won, one_pair,
                      only_owed_pairs, start_of, time_of)
from .moves cimport Line, Move, append, free_king, free_talon, stock_of
from .open_stock cimport NO_PLAN, plan_around
from .spurned cimport Spurned, pyramid_partners, serves_family, serves_rank, spurn, talon_partners, vacate
from .table cimport Table, clear_table, failed_by, remember
from .workspace cimport FAILED, FOUND, STOPPED, Effort, Workspace, is_spent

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
    const Layout *layout
    Effort *effort
    Table *table
    int length
    Step line[PYRAMID_SIZE + 1]   # the winning steps, last first


cdef inline Talon fixed_waste(const Layout *layout, const State *state) noexcept nogil:
    return 0 if state.passes_done else <Talon>below(layout.cursor)


cdef inline bint replan(const Layout *layout, Node *node, int suspect) noexcept nogil:
    node.plan = plan_around(layout, &node.spurned, node.state.pyramid, node.state.talon, node.state.debts, suspect)
    return node.plan != NO_PLAN


cdef inline int try_step(Search *search, const Node *node, Step step) noexcept nogil:
    cdef const Layout *layout = search.layout
    cdef Node after
    cdef State *state = &after.state
    state.pyramid = strip(node.state.pyramid ^ step.cards, layout.in_pyramid[KING])
    state.talon = node.state.talon ^ step.taken ^ step.dug
    state.passes_done = node.state.passes_done + step.redeals
    state.cursor = waste_end(state.talon, lowest(step.taken)) if step.taken else node.state.cursor
    if failed_by(search.table, cards_key(state.pyramid, state.talon), time_of(layout, state)):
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


cdef inline int try_pyramid_pairs(Search *search, Node *node) noexcept nogil:
    cdef const Layout *layout = search.layout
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


cdef inline int try_taking(Search *search, Node *node, Talon taken, Talon dug, int redeals) noexcept nogil:
    """Pairs one talon card with each free partner."""
    cdef const Layout *layout = search.layout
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


cdef inline int try_talon(Search *search, Node *node) noexcept nogil:
    """In order of time, which spurning relies on: back into the waste, on through the stock, the next pass."""
    cdef const Layout *layout = search.layout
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


cdef inline int finish(Search *search, const State *state) noexcept nogil:
    """With the pyramid gone, the goal of all cards needs the talon to pair off among itself."""
    cdef const Layout *layout = search.layout
    cdef int redeals
    search.length = 0
    if not (layout.rules.all_cards and state.talon):
        return FOUND
    for redeals in range(1 + can_redeal(layout, state) if layout.rules.stock_top else 0):
        if dig(layout, state.talon, state.talon, 0 if redeals else fixed_waste(layout, state)):
            search.line[0], search.length = Step(0, 0, state.talon, redeals), 1
            return FOUND
    return FAILED


cdef inline int explore(Search *search, Node *node) noexcept nogil:
    cdef const State *state = &node.state
    if not state.pyramid:
        return finish(search, state)
    if is_spent(search.effort):
        return STOPPED
    cdef int result = try_pyramid_pairs(search, node) or try_talon(search, node)
    if result == FOUND or result == STOPPED:
        return result
    remember(search.table, cards_key(state.pyramid, state.talon), time_of(search.layout, state))
    return FAILED


cdef inline void write_out(const Search *search, Line *line) noexcept nogil:
    """The moves of the win. Kings leave when free, and the cards that a step digs out pair with each other as
    soon as they meet in that step's pass, which may be several steps before it.
    """
    cdef const Layout *layout = search.layout
    cdef State state = start_of(layout)
    cdef int later, index = search.length - 1
    cdef bint must_redeal = index >= 0 and search.line[index].redeals
    cdef Talon tops
    cdef Move move
    cdef Step step
    line.length = 0
    while not is_won(layout, &state):
        move, tops = free_king(layout, &state), free_talon(layout, &state)
        later = index
        while not (move.cards or move.taken or must_redeal) and later >= 0:
            if tops & tops - 1 and not tops & ~search.line[later].dug:
                if layout.talon_rank[lowest(tops)] + layout.talon_rank[highest(tops)] == 13:
                    move.taken = tops
            later -= 1
            if later >= 0 and search.line[later].redeals:
                break
        if not (move.cards or move.taken):
            step = search.line[max(index, 0)]
            if must_redeal:
                must_redeal = stock_of(layout, &state) != 0
            elif index >= 0 and step.cards and not step.taken & ~tops:
                move, index = Move(step.cards, step.taken), index - 1
                must_redeal = index >= 0 and search.line[index].redeals
        append(line, layout, &state, move)


cdef inline int find_win(Workspace *work, const Layout *layout, Line *line) noexcept nogil:
    """FAILED, FOUND or STOPPED. A win is written to `line`, unless that is NULL."""
    cdef Search search
    cdef Node root
    cdef int family, outcome
    search.layout, search.effort, search.table = layout, &work.effort, &work.table
    root.state = start_of(layout)
    root.state.pyramid = strip(layout.pyramid, layout.in_pyramid[KING])
    root.state.talon &= ~layout.in_talon[KING]
    root.state.cursor = waste_end(root.state.talon, layout.cursor)
    memset(&root.spurned, 0, sizeof(root.spurned))
    if only_owed_pairs(layout):
        for family in range(1, 7):
            if debt(layout.debts, family) < 0:
                return FAILED
    if not replan(layout, &root, 1):
        return FAILED
    clear_table(search.table)
    outcome = explore(&search, &root)
    if outcome == FOUND and line != NULL:
        write_out(&search, line)
    return outcome
