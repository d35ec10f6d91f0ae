# Can the goal be met, under any rules? Every removal is a step of this search. It serves draw three and reserves.
#
# Unlike draw_one_search.pxd it does not dig, so every pair of stock top and waste top is a step. With draw three,
# taking a card shifts every later draw. So there the stock's Kings are steps too, and only a pair that takes nothing
# from the stock or waste is spurned.

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon, below, bit, cards_key, first, free_cards, highest, last, lowest, strip, waste_end
from .layout cimport KING, UNLIMITED, Layout, State, can_redeal, family_of, is_won, start_of
from .matchings cimport HOPELESS, Matchings, Node, Sides, all_plans_hold, make_pair, pairing, spurn
from .moves cimport Line, Move, append, free_reserve, free_talon, stock_of
from .open_stock cimport NO_PLAN, find_plan
from .piles cimport unpile
from .search cimport Partners, Search, Step, add_step, bury, open_search, partners_of, start_from, try_pyramid_pairs
from .table cimport recall, remember
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, is_spent

cdef struct Position:
    Node node        # first, so that a pointer to it is one to the position
    # The cards of the waste and stock that come first, second and third in the draws of a new pass.
    # With draw one, every card is in all three.
    Talon thirds[3]


cdef inline int phase_of(const Position *position) noexcept nogil:
    """The cards in the waste, modulo the draw."""
    cdef Talon top = <Talon>(bit(position.node.state.cursor) >> 1)
    return (top & ~position.thirds[2] != 0) + (top & ~(position.thirds[2] | position.thirds[0]) != 0)


cdef inline uint64_t key_of(const Position *position) noexcept nogil:
    return cards_key(position.node.state.pyramid, position.node.state.talon) << 2 | phase_of(position)


cdef inline bint comes_round(const Layout *layout, const Position *position) noexcept nogil:
    """Whether turning the stock leads back here, which makes every cursor of this phase as good as any other."""
    return layout.rules.redeals == UNLIMITED and not phase_of(position)


cdef inline int time_of(const Layout *layout, const Position *position) noexcept nogil:
    return 0 if comes_round(layout, position) else 32 * position.node.state.passes_done + position.node.state.cursor


cdef inline bint has_failed(const Search *search, const Position *position) noexcept nogil:
    """Earlier is better within a phase. But only in phase 0 can a later pass come to an earlier cursor."""
    cdef uint64_t failed = recall(search.table, key_of(position)) - 1, now = time_of(search.layout, position)
    return failed <= now and (failed & 31 <= now & 31 or not phase_of(position))


cdef inline void strip_kings(const Layout *layout, State *state) noexcept nogil:
    state.pyramid = strip(state.pyramid, layout.in_pyramid[KING])
    while free_reserve(layout, state.talon) & layout.in_talon[KING]:
        state.talon ^= free_reserve(layout, state.talon) & layout.in_talon[KING]


cdef inline void take_out(const Layout *layout, Position *position, Step removal) noexcept nogil:
    cdef State *state = &position.node.state
    cdef Talon before, after, held, turned = removal.taken & ~layout.rules.reserve
    cdef Talon *thirds = position.thirds
    state.pyramid ^= removal.cards
    state.talon ^= removal.taken
    if turned:
        state.cursor = waste_end(state.talon & ~layout.rules.reserve, lowest(turned))
    while turned:
        before, after, held = <Talon>first(turned) - 1, 0 - 2 * <Talon>first(turned), thirds[0]
        thirds[0] = thirds[0] & before | thirds[1] & after
        thirds[1] = thirds[1] & before | thirds[2] & after
        thirds[2] = thirds[2] & before | held & after
        turned &= turned - 1
    strip_kings(layout, state)


cdef inline int try_step(Search *search, Node *node, Step removal, int family, Matchings pair) noexcept nogil:
    """A King has family 0 and no pair."""
    cdef const Layout *layout = search.layout
    cdef Position after = (<Position *>node)[0]
    cdef Cards inside = 0 if removal.taken else removal.cards
    cdef int result = FAILED
    take_out(layout, &after, removal)
    if not has_failed(search, &after) and (not family or make_pair(&search.sides, &after.node, family, pair, inside)):
        add_step(search, removal)
        result = explore(search, &after)
        search.length -= result != FOUND
    if result or layout.rules.draw > 1 and removal.taken & ~layout.rules.reserve:
        return result
    # This also rules out a win that leaves both cards behind, and rightly: it could have begun with their pair.
    return FAILED if spurn(&search.sides, node, family, pair) else HOPELESS


cdef inline int try_card(Search *search, Node *node, int card, Talon others) noexcept nogil:
    """Pairs a talon card with each free partner in the pyramid, and each among these other talon cards."""
    cdef const Layout *layout = search.layout
    cdef const Sides *sides = &search.sides
    cdef int rank = layout.talon_rank[card], family = family_of(rank), result = FAILED
    if rank == KING:
        return try_step(search, node, Step(0, <Talon>bit(card), 0, 0), 0, 0)
    cdef Cards partners = free_cards(node.state.pyramid) & layout.in_pyramid[13 - rank]
    cdef Matchings pair
    while partners and not result:
        pair = pairing(&sides.talon, card, &sides.pyramid, highest(partners))
        if node.options.left[family] & pair:
            result = try_step(search, node, Step(last(partners), <Talon>bit(card), 0, 0), family, pair)
        partners ^= last(partners)
    others &= layout.in_talon[13 - rank]
    while others and not result:
        pair = pairing(&sides.talon, card, &sides.talon, lowest(others))
        if node.options.left[family] & pair:
            result = try_step(search, node, Step(0, <Talon>(bit(card) | first(others)), 0, 0), family, pair)
        others &= others - 1
    return result


cdef inline int try_turning(Search *search, Position *position, Talon wanted) noexcept nogil:
    """The removals of cards that come to the top of the waste or the stock in this phase, in order of time."""
    cdef const Layout *layout = search.layout
    cdef Node *node = &position.node
    cdef Talon turned = node.state.talon & ~layout.rules.reserve, bottom = <Talon>last(turned)
    cdef Talon passed = <Talon>(below(node.state.cursor) >> 1), tops, rest, following, paired = 0
    cdef Talon gone_by = 0 if comes_round(layout, position) else passed
    cdef int card, phase = phase_of(position), result = FAILED
    tops = position.thirds[phase - 1 if phase else 2] & ~gone_by | bottom
    if layout.rules.stock_top:
        rest = tops ^ bottom
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            following = turned & ~<Talon>below(card + 1)
            paired |= <Talon>(layout.talon_rank[card] + layout.talon_rank[lowest(following)] == 13) << card
        tops |= position.thirds[phase] & ~gone_by
    tops = tops & wanted | paired
    cdef uint64_t in_order = tops & ~passed | <uint64_t>(tops & passed) << 32
    while in_order and not result:
        card = lowest(in_order) & 31
        in_order &= in_order - 1
        rest = turned & <Talon>below(card)
        if rest >> node.state.cursor and not can_redeal(layout, &node.state) and not bury(search, node, rest, False):
            return HOPELESS
        following = <Talon>first(turned & ~<Talon>below(card + 1)) if paired >> card & 1 else 0
        result = try_card(search, node, card, following | free_reserve(layout, node.state.talon))
    return result


cdef inline int try_steps(Search *search, Position *position) noexcept nogil:
    """First those that take no time."""
    cdef const Layout *layout = search.layout
    cdef const State *state = &position.node.state
    cdef Cards free = free_cards(state.pyramid)
    cdef Partners partners = partners_of(layout, free)
    cdef Talon reserve = free_reserve(layout, state.talon), wanted = partners.talon | layout.in_talon[KING]
    if layout.rules.overlap:
        partners.pyramid |= partners.pyramid << 7 | partners.pyramid << 8
    cdef int card, result = try_pyramid_pairs(search, &position.node, free & partners.pyramid, try_step)
    while reserve and not result:
        card = lowest(reserve)
        reserve &= reserve - 1
        wanted |= layout.in_talon[13 - layout.talon_rank[card]]
        result = try_card(search, &position.node, card, reserve)
    if result or not state.talon & ~layout.rules.reserve:
        return result
    return try_turning(search, position, wanted)


cdef inline bint unpile_one(const Search *search, Node *node, Talon pile) noexcept nogil:
    return unpile(&search.sides, &search.needs, &node.options, pile, False)


cdef inline bint unpile_all(const Search *search, Position *position) noexcept nogil:
    """False if the cards that can only leave in order leave no win."""
    cdef const Layout *layout = search.layout
    cdef Node *node = &position.node
    cdef Talon pile, stock = stock_of(layout, &node.state), waste = node.state.talon & ~layout.rules.reserve ^ stock
    cdef int index, _
    for index in range(8 if layout.rules.reserve >> 8 else 0):
        pile = node.state.talon & 0x010101 << index
        if pile & pile - 1 and not unpile_one(search, node, pile):
            return False
    if layout.rules.draw > 1 and not can_redeal(layout, &node.state):
        if not unpile_one(search, node, waste):
            return False
        # Face down, the three cards of each draw to come are a pile too.
        while stock and not layout.rules.stock_top:
            pile = stock
            for _ in range(3):
                stock &= stock - 1
            if not unpile_one(search, node, pile ^ stock):
                return False
    elif layout.rules.draw > 1 and not layout.rules.stock_top:
        # So are those of the first draw in every pass, as no earlier card can leave and shift them.
        if not unpile_one(search, node, (waste or stock) & 2 * <Talon>first(position.thirds[2]) - 1):
            return False
    return all_plans_hold(&search.sides, node)


cdef inline int explore(Search *search, Position *position) noexcept nogil:
    cdef const Layout *layout = search.layout
    cdef const State *state = &position.node.state
    cdef Position redealt
    if is_won(layout, state):
        return FOUND
    if is_spent(search.effort):
        return STOPPED
    cdef int result = try_steps(search, position) if unpile_all(search, position) else HOPELESS
    if not result and state.cursor and can_redeal(layout, state) and not comes_round(layout, position):
        redealt = position[0]
        redealt.node.state.cursor = 0
        redealt.node.state.passes_done += layout.rules.redeals != UNLIMITED
        result = FAILED if has_failed(search, &redealt) else explore(search, &redealt)
    if result == FOUND or result == STOPPED:
        return result
    remember(search.table, key_of(position), 1 + time_of(layout, position))
    return FAILED


cdef inline Talon harmless_kings(const Layout *layout) noexcept nogil:
    return layout.in_talon[KING] & (layout.rules.reserve if layout.rules.draw > 1 else layout.talon)


cdef inline void write_out(const Search *search, Line *line) noexcept nogil:
    """Every removal is made at its first chance, and so is that of a King which is no step."""
    cdef const Layout *layout = search.layout
    cdef State state = start_of(layout)
    cdef Talon tops
    cdef Move move
    cdef int index = 0
    line.length = 0
    while not is_won(layout, &state):
        tops = free_talon(layout, &state)
        move = Move(first(free_cards(state.pyramid) & layout.in_pyramid[KING]), 0)
        if not move.cards:
            move.taken = <Talon>first(tops & harmless_kings(layout))
        if not (move.cards or move.taken) and index < search.length and not search.line[index].taken & ~tops:
            move, index = Move(search.line[index].cards, search.line[index].taken), index + 1
        append(line, layout, &state, move)


cdef inline void start(const Layout *layout, Position *root) noexcept nogil:
    cdef State *state = &root.node.state
    cdef int index = 0
    state[0] = start_of(layout)
    state.talon &= ~harmless_kings(layout) | layout.rules.reserve
    cdef Talon turned = state.talon & ~layout.rules.reserve
    state.cursor = waste_end(turned, state.cursor)
    root.thirds[0] = root.thirds[1] = root.thirds[2] = turned if layout.rules.draw == 1 else 0
    while turned:
        root.thirds[index % 3] |= <Talon>first(turned)
        turned, index = turned & turned - 1, index + 1
    strip_kings(layout, state)


cdef inline int find_general_win(Workspace *work, const Layout *layout, Line *line) noexcept nogil:
    """FAILED, FOUND or STOPPED. A win is written to `line`, unless that is NULL."""
    cdef Search search
    cdef Position root
    if find_plan(layout, layout.pyramid, layout.debts, 1) == NO_PLAN:
        return FAILED
    open_search(&search, work, layout)
    start(layout, &root)
    cdef int outcome = explore(&search, &root) if start_from(&search, &root.node) else FAILED
    if outcome == FOUND and line != NULL:
        write_out(&search, line)
    return outcome
