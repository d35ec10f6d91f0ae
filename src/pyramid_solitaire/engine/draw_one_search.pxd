# Can the goal be met, with draw one and no reserve? Every step of this search removes pyramid cards.
#
# That is what makes it faster than general_search.pxd. Draws are implied by the talon card that a step takes, and so
# are the pairs of stock top and waste top that dig it out. Kings never hurt, so they leave the pyramid when free and
# are left out of the talon. Other cuts are argued where they live: search, open_stock, matchings, digging, piles.
#
# Its easier game leaves out a family, whose cards are treated as Kings. Most losses hang on a few families, while each
# of the others multiplies the positions by the ways in which it can pair.

from libc.stdint cimport uint64_t

from .bits cimport (Cards, Talon, below, bit, first, free_cards, highest, last, lowest, rows_from, strip,
                    talon_count, waste_end)
from .digging cimport dig, worth_digging
from .layout cimport KING, UNLIMITED, Layout, State, can_redeal, family_of, is_won, layout_at, start_of, time_of
from .matchings cimport HOPELESS, Matchings, Node, all_plans_hold, make_pair, pairing, spurn
from .moves cimport Line, Move, append, free_king, free_talon, stock_of
from .open_stock cimport NO_PLAN, find_plan
from .search cimport (DRAW_ONE, Partners, Search, Step, add_step, bury, key_in, open_search, partners_of, proves_slow,
                      start_clock, start_from, try_pyramid_pairs)
from .table cimport clear_table, failed_by, remember
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, is_spent


cdef inline Talon fixed_waste(const Layout *layout, const State *state) noexcept nogil:
    return 0 if state.passes_done else <Talon>below(layout.cursor)


cdef inline Talon buried_cards(const State *state) noexcept nogil:
    return state.talon & <Talon>(below(state.cursor) >> 1)


cdef inline void take_step(const Layout *layout, State *state, Step step) noexcept nogil:
    state.pyramid = strip(state.pyramid ^ step.cards, layout.in_pyramid[KING])
    state.talon ^= step.taken | step.dug
    state.passes_done += step.redeals
    if step.taken:
        state.cursor = waste_end(state.talon, lowest(step.taken))


cdef inline int play_plan(Search *search, State state, Cards plan) noexcept nogil:
    """Makes the earliest pair every time, but gives no talon card to a card of the plan.

    Its failure proves nothing. But it needs no table and no matchings, and it wins most deals that can be won.
    """
    cdef const Layout *layout = search.layout
    cdef Cards free, rest, partners, lows, highs
    cdef Talon wanted, ahead
    cdef Step step
    cdef int rank
    while state.pyramid:
        if is_spent(search.effort):
            return STOPPED
        rest = free = free_cards(state.pyramid)
        partners = wanted = 0
        while rest:
            rank = 13 - layout.rank[lowest(rest)]
            partners |= layout.in_pyramid[rank]
            wanted |= layout.in_talon[rank] & <Talon>(plan >> lowest(rest) & 1) - 1
            rest &= rest - 1
        partners &= free
        wanted &= state.talon
        if partners:
            rank = layout.rank[highest(partners)]
            lows, highs = layout.in_pyramid[rank], layout.in_pyramid[13 - rank]
            step = Step(last(partners) | last(partners & highs), 0, 0, 0)
            plan &= ~step.cards
            if not (plan & lows and plan & highs):
                plan &= ~(lows | highs)
        else:
            ahead = wanted & ~buried_cards(&state)
            if not (ahead or wanted and can_redeal(layout, &state)):
                return FAILED
            wanted = <Talon>first(ahead if ahead else wanted)
            partners = free & ~plan & layout.in_pyramid[13 - layout.talon_rank[lowest(wanted)]]
            step = Step(last(partners), wanted, 0, not ahead)
        take_step(layout, &state, step)
        add_step(search, step)
    return FOUND


cdef inline bint dig_out(const Search *search, Node *node, Talon dug) noexcept nogil:
    """False if there is no win once these cards have paired among themselves."""
    while dug:
        node.options.left[family_of(search.layout.talon_rank[lowest(dug)])] &= ~search.sides.talon.across[lowest(dug)]
        dug &= dug - 1
    return all_plans_hold(&search.sides, node)


cdef inline int explore_after(Search *search, Node *node, Step step, int family, Matchings pair) noexcept nogil:
    cdef Node after
    cdef int result
    after.state = node.state
    take_step(search.layout, &after.state, step)
    if failed_by(search.table, key_in(search, &after.state), time_of(search.layout, &after.state)):
        return FAILED
    after.options = node.options
    if not make_pair(&search.sides, &after, family, pair, 0 if step.taken else step.cards):
        return FAILED
    if step.dug and not dig_out(search, &after, step.dug):
        return FAILED
    add_step(search, step)
    result = explore(search, &after)
    node.easier_wins |= after.easier_wins
    search.length -= result != FOUND
    return result


cdef inline int try_step(Search *search, Node *node, Step step, int family, Matchings pair) noexcept nogil:
    cdef int result = explore_after(search, node, step, family, pair)
    if result:
        return result
    # Digging spends other cards, so its failure says nothing about the pair itself.
    if not step.dug and not spurn(&search.sides, node, family, pair):
        return HOPELESS
    return HOPELESS if proves_slow(search, node) and loses_without_a_family(search, node) else FAILED


cdef inline int try_taking(Search *search, Node *node, int taken, Talon dug, int redeals) noexcept nogil:
    """Pairs one talon card with each free partner."""
    cdef const Layout *layout = search.layout
    cdef int card, result, rank = 13 - layout.talon_rank[taken], family = family_of(rank)
    cdef Cards partners = free_cards(node.state.pyramid) & layout.in_pyramid[rank]
    cdef Talon waste = node.state.talon & <Talon>below(taken)
    # What follows from drawing this far holds for the later steps too.
    cdef bint buries = node.state.passes_done + redeals == layout.rules.redeals and (
        waste >> (0 if redeals else node.state.cursor) != 0
    )
    cdef Matchings pair
    while partners:
        card = highest(partners)
        partners ^= bit(card)
        pair = pairing(&search.sides.pyramid, card, &search.sides.talon, taken)
        if buries and node.options.left[family] & pair:
            if not bury(search, node, waste, layout.rules.stock_top):
                return HOPELESS
            buries = False
        if node.options.left[family] & pair:
            result = try_step(search, node, Step(bit(card), <Talon>bit(taken), dug, redeals), family, pair)
            if result:
                return result
    return FAILED


cdef inline int try_digging(Search *search, Node *node, Talon wanted) noexcept nogil:
    cdef const Layout *layout = search.layout
    cdef const State *state = &node.state
    cdef Talon dug, waste = state.talon & <Talon>below(state.cursor), rest = waste
    cdef int card, result = FAILED
    # No digging gets past a card that must pair with the pyramid.
    while wanted & below(highest(rest | 1)):
        card = highest(rest)
        if not node.options.left[family_of(layout.talon_rank[card])] & ~search.sides.talon.across[card]:
            wanted &= ~<Talon>below(card)
        rest ^= <Talon>bit(card)
    wanted = worth_digging(layout, state.talon, wanted, state.cursor) if wanted else 0
    while wanted and not result:
        dug = dig(layout, state.talon & ~<Talon>below(lowest(wanted) + 1), waste, fixed_waste(layout, state))
        if dug:
            result = try_taking(search, node, lowest(wanted), dug, 0)
        wanted &= wanted - 1
    return result


cdef inline int try_steps(Search *search, Node *node) noexcept nogil:
    """In order of time: the pyramid's own pairs, back into the waste, on through the stock, the next pass."""
    cdef const Layout *layout = search.layout
    cdef const State *state = &node.state
    cdef Cards free = free_cards(state.pyramid)
    cdef Partners partners = partners_of(layout, free)
    cdef int result = try_pyramid_pairs(search, node, free, partners.pyramid, try_step)
    cdef Talon buried = partners.talon & buried_cards(state)
    cdef uint64_t cards
    # With unlimited redeals the next pass reaches a buried card at no cost.
    if not result and buried and layout.rules.stock_top and layout.rules.redeals != UNLIMITED:
        result = try_digging(search, node, buried)
    cards = partners.talon & state.talon ^ buried | (<uint64_t>buried << 32 if can_redeal(layout, state) else 0)
    while cards and not result:
        result = try_taking(search, node, lowest(cards) & 31, 0, lowest(cards) >> 5)
        cards &= cards - 1
    return result


cdef inline int finish(Search *search, const State *state) noexcept nogil:
    """With the pyramid gone, the goal of all cards needs the talon to pair off among itself."""
    cdef const Layout *layout = search.layout
    cdef int redeals
    if not (layout.rules.all_cards and state.talon):
        return FOUND
    for redeals in range(1 + can_redeal(layout, state) if layout.rules.stock_top else 0):
        if dig(layout, state.talon, state.talon, 0 if redeals else fixed_waste(layout, state)):
            add_step(search, Step(0, 0, state.talon, redeals))
            return FOUND
    return FAILED


cdef inline int explore(Search *search, Node *node) noexcept nogil:
    cdef const State *state = &node.state
    start_clock(search, node, search.game == DRAW_ONE)
    if not state.pyramid:
        return finish(search, state)
    if is_spent(search.effort):
        return STOPPED
    cdef int result = try_steps(search, node)
    if result == FOUND or result == STOPPED:
        return result
    remember(search.table, key_in(search, state), time_of(search.layout, state))
    return FAILED


cdef inline State without_kings(const Layout *layout, State state) noexcept nogil:
    state.pyramid = strip(state.pyramid, layout.in_pyramid[KING])
    state.talon &= ~layout.in_talon[KING]
    state.cursor = waste_end(state.talon, state.cursor)
    return state


cdef inline int search_from(Search *search, State state) noexcept nogil:
    cdef const Layout *layout = search.layout
    cdef Talon waste = state.talon & <Talon>below(state.cursor)
    cdef Node root
    root.state = state
    if failed_by(search.table, key_in(search, &state), time_of(layout, &state)) or not start_from(search, &root):
        return FAILED
    if can_redeal(layout, &state) or bury(search, &root, waste, layout.rules.stock_top):
        return explore(search, &root)
    return FAILED


cdef inline bint loses_without(const Search *search, State state, int family) noexcept nogil:
    """Whether a position is lost even with draw one, and with this family's cards as Kings."""
    cdef Layout layout = layout_at(search.layout, &state)
    cdef Search easier
    cdef int rank
    # Passes count, and waste cards may have paired, since the same start as in the real game.
    layout.rules, layout.cursor = search.layout.rules, search.layout.cursor
    for rank in range(1, KING):
        if family_of(rank) == family:
            layout.in_pyramid[KING] |= layout.in_pyramid[rank]
            layout.in_talon[KING] |= layout.in_talon[rank]
            layout.in_pyramid[rank] = layout.in_talon[rank] = 0
    open_search(&easier, search.effort, search.table, &layout, DRAW_ONE + family)
    return search_from(&easier, without_kings(&layout, state)) == FAILED


cdef inline int idleness(const Search *search, const Node *node, int family) noexcept nogil:
    """A guess at how little a loss needs this family: it has much choice, and few cards near the apex."""
    cdef const Layout *layout = search.layout
    cdef Cards high_up = (layout.in_pyramid[family] | layout.in_pyramid[13 - family]) & ~rows_from(3)
    cdef Talon talon = (layout.in_talon[family] | layout.in_talon[13 - family]) & node.state.talon
    cdef int choice = talon_count(node.options.left[family]) + 4 * talon_count(talon)
    return 99 if family == search.idle_family else choice - 8 * talon_count(high_up & node.state.pyramid)


cdef inline bint loses_without_a_family(Search *search, Node *node) noexcept nogil:
    cdef int family, idlest = 0, most = 0
    for family in range(1, 7):
        if not node.easier_wins >> family & 1 and idleness(search, node, family) > most:
            idlest, most = family, idleness(search, node, family)
    if not idlest:
        return False
    if loses_without(search, node.state, idlest):
        search.idle_family = idlest
        return True
    node.easier_wins |= 1 << idlest
    return False


cdef inline void write_out(const Search *search, Line *line) noexcept nogil:
    """The moves of the win. Kings leave when free, and the cards that a step digs out pair with each other as
    soon as they meet in that step's pass, which may be several steps before it.
    """
    cdef const Layout *layout = search.layout
    cdef State state = start_of(layout)
    cdef int later, index = 0
    cdef bint must_redeal = search.length and search.line[0].redeals
    cdef Talon tops
    cdef Move move
    line.length = 0
    while not is_won(layout, &state):
        move, tops = free_king(layout, &state), free_talon(layout, &state)
        later = index
        while not (move.cards or move.taken or must_redeal) and later < search.length:
            if tops & tops - 1 and not tops & ~search.line[later].dug:
                if layout.talon_rank[lowest(tops)] + layout.talon_rank[highest(tops)] == 13:
                    move.taken = tops
            later += 1
            if later < search.length and search.line[later].redeals:
                break
        if not (move.cards or move.taken):
            if must_redeal:
                must_redeal = stock_of(layout, &state) != 0
            elif index < search.length and search.line[index].cards and not search.line[index].taken & ~tops:
                move, index = Move(search.line[index].cards, search.line[index].taken), index + 1
                must_redeal = index < search.length and search.line[index].redeals
        append(line, layout, &state, move)


cdef inline int find_draw_one_win(Workspace *work, const Layout *layout, Line *line) noexcept nogil:
    """FAILED, FOUND or STOPPED. A win is written to `line`, unless that is NULL."""
    cdef Search search
    cdef State state = without_kings(layout, start_of(layout))
    cdef Cards plan = find_plan(layout, state.pyramid, layout.debts, 1)
    if plan == NO_PLAN:
        return FAILED
    open_search(&search, &work.effort, &work.table, layout, DRAW_ONE)
    cdef int outcome = FAILED if layout.rules.all_cards else play_plan(&search, state, plan)
    if outcome == FAILED:
        clear_table(search.table)
        outcome = search_from(&search, state)
    if outcome == FOUND and line != NULL:
        write_out(&search, line)
    return outcome
