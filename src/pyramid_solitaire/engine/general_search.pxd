# Can the goal be met, with draw three or a reserve beside the stock? Every removal is a step of this search.
#
# Unlike draw_one_search.pxd it does not dig, so every pair of stock top and waste top is a step. With draw three,
# taking a card shifts every later draw. So there the stock's Kings are steps too, and a pair that takes from the stock
# or waste cannot safely be spurned. Spurning it all the same finds most wins far sooner, so a *hasty* search does that
# first. Its wins are real, and its failures are forgotten. With unlimited redeals there is none: a line must then
# begin with the earliest removal that wins, or a player who asks again after each draw could go round for ever.
#
# With the stock face up, the easier game is draw one. Face down, it has unlimited redeals, and only the first cards of
# the stock are drawn in threes. Every real line can be played there: those cards fall into the same draws, their last
# is shown by a short draw, and single draws stop at any other. A card drawn singly shifts nothing, so its pairs are
# spurned. And as it can be had at any time, only the first of a rank need be tried.

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon, below, bit, first, free_cards, highest, last, lowest, strip, talon_count, waste_end
from .draw_one_search cimport loses_without
from .layout cimport KING, UNLIMITED, Layout, State, Switches, can_redeal, family_of, is_won, layout_at, start_of
from .matchings cimport HOPELESS, Matchings, Node, Sides, all_plans_hold, make_pair, pairing, spurn
from .moves cimport Line, Move, append, free_talon, stock_of
from .open_stock cimport NO_PLAN, find_plan
from .piles cimport unpile
from .search cimport (EASED, GENERAL, Partners, Search, Step, add_step, bury, key_in, open_search, partners_of,
                      proves_slow, start_clock, start_from, try_pyramid_pairs)
from .table cimport clear_table, recall, remember
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, is_spent

cdef enum:
    FIRST_THREES = 12    # the cards drawn in threes in the first easier game. Its own easier game has half as many
    FEW_REDEALS = 2

cdef struct Position:
    Node node        # first, so that a pointer to it is one to the position
    int phase        # the cards in the waste, modulo the draw
    # The cards of the waste and stock that come first, second and third in the draws of a new pass.
    # A card that is drawn singly is in all three.
    Talon thirds[3]
    Talon paired     # with the stock face up, those that pair with the next


cdef inline uint64_t key_of(const Search *search, const Position *position) noexcept nogil:
    return key_in(search, &position.node.state) | position.phase


cdef inline bint comes_round(const Layout *layout, const Position *position) noexcept nogil:
    """Whether turning the stock leads back here, which makes every cursor of this phase as good as any other."""
    return (layout.rules.redeals == UNLIMITED) & (position.phase == 0)


cdef inline int time_of(const Layout *layout, const Position *position) noexcept nogil:
    return 32 * position.node.state.passes_done + position.node.state.cursor & comes_round(layout, position) - 1


cdef inline bint has_failed(const Search *search, const Position *position) noexcept nogil:
    """Earlier is better within a phase. But only in phase 0 can a later pass come to an earlier cursor."""
    cdef uint64_t failed = recall(search.table, key_of(search, position)) - 1, now = time_of(search.layout, position)
    return (failed <= now) & ((failed & 31 <= now & 31) | (position.phase == 0))


cdef inline Talon if_paired(const Layout *layout, Talon turned, int card) noexcept nogil:
    """This card if it pairs with the next, or else 0."""
    cdef Talon following = <Talon>first(turned & ~below(card + 1))
    return <Talon>(following & layout.in_talon[13 - layout.talon_rank[card]] != 0) << card


cdef inline void close_up(Position *position, Position *before, Talon gone) noexcept nogil:
    """The cards after one that has gone come a place earlier in their draws."""
    cdef const Talon *old = before.thirds
    cdef Talon kept = gone - 1, moved = 0 - 2 * gone
    position.thirds[0], position.thirds[1], position.thirds[2] = (
        old[0] & kept | old[1] & moved, old[1] & kept | old[2] & moved, old[2] & kept | old[0] & moved
    )


cdef inline int explore_after(
    Search *search, Position *position, Cards cards, Talon taken, int family, Matchings pair
) noexcept nogil:
    cdef const Layout *layout = search.layout
    cdef const State *state = &position.node.state
    cdef Talon turned = state.talon & ~layout.rules.reserve, gone = <Talon>first(taken & turned)
    cdef Position after
    cdef int top
    after.node.state.pyramid = strip(state.pyramid ^ cards, layout.in_pyramid[KING])
    after.node.state.talon, after.node.state.passes_done = state.talon ^ taken, state.passes_done
    after.node.state.cursor, after.phase = state.cursor, position.phase
    if gone:
        after.node.state.cursor = waste_end(turned, lowest(gone))
        after.phase = (gone & ~position.thirds[0] != 0) + (gone & ~(position.thirds[0] | position.thirds[1]) != 0)
    if has_failed(search, &after):
        return FAILED
    after.node.options = position.node.options
    if family and not make_pair(&search.sides, &after.node, family, pair, 0 if taken else cards):
        return FAILED
    close_up(&after, position, gone)
    after.paired = 0
    if layout.rules.stock_top:
        close_up(&after, &after, taken & turned ^ gone)
        after.paired, top = position.paired & ~taken, after.node.state.cursor - 1
        if top >= 0:
            after.paired = after.paired & ~bit(top) | if_paired(layout, turned & ~taken, top)
    add_step(search, Step(cards, taken, 0, 0))
    cdef int result = explore(search, &after)
    position.node.easier_wins |= after.node.easier_wins
    search.length -= result != FOUND
    return result


cdef inline int try_step(Search *search, Node *node, Step removal, int family, Matchings pair) noexcept nogil:
    """A King has family 0 and no pair."""
    cdef const Sides *sides = &search.sides
    cdef int result = explore_after(search, <Position *>node, removal.cards, removal.taken, family, pair)
    if result:
        return result
    if removal.cards and removal.taken & search.alike:
        # The others of its rank are in the later slots.
        pair = sides.pyramid.partners[lowest(removal.cards)][15 & -sides.talon.slot[lowest(removal.taken)]]
    # This also rules out a win that leaves both cards behind, and rightly: it could have begun with their pair.
    if not removal.taken & search.shifting and not spurn(sides, node, family, pair):
        return HOPELESS
    if proves_slow(search, node) and not node.easier_wins:
        if loses_easier_game(search, node.state):
            return HOPELESS
        node.easier_wins = 1
    return FAILED


cdef inline int try_card(Search *search, Node *node, Cards free, int card, Talon others) noexcept nogil:
    """Pairs a talon card with each partner among these free cards of the pyramid, and these others of the talon."""
    cdef const Layout *layout = search.layout
    cdef const Sides *sides = &search.sides
    cdef int rank = layout.talon_rank[card], family = family_of(rank), result = FAILED
    if rank == KING:
        return try_step(search, node, Step(0, <Talon>bit(card), 0, 0), 0, 0)
    if search.alike & node.state.talon & layout.in_talon[rank] & below(card):
        return FAILED
    cdef Cards partners = free & layout.in_pyramid[13 - rank]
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


cdef inline int try_turning(Search *search, Node *node, Cards free, Talon cards, Talon paired) noexcept nogil:
    """The removals of these cards, in order of time. Those that are `paired` may also leave with the next."""
    cdef const Layout *layout = search.layout
    cdef Talon turned = node.state.talon & ~layout.rules.reserve, waste, following
    cdef Talon passed = <Talon>(below(node.state.cursor) >> 1)
    cdef int card, result = FAILED
    cdef uint64_t in_order = cards & ~passed | <uint64_t>(cards & passed) << 32
    while in_order and not result:
        card = lowest(in_order) & 31
        in_order &= in_order - 1
        waste = turned & <Talon>below(card)
        if not can_redeal(layout, &node.state) and waste >> node.state.cursor and not bury(search, node, waste, False):
            return HOPELESS
        following = <Talon>first(turned & ~<Talon>below(card + 1)) if paired >> card & 1 else 0
        result = try_card(search, node, free, card, following | node.state.talon & layout.rules.reserve)
    return result


cdef inline int try_passes(Search *search, Position *position, Cards free, Talon wanted) noexcept nogil:
    """The removals that this pass leads to, then any others that the next does. That leaves the position redealt."""
    cdef const Layout *layout = search.layout
    cdef State *state = &position.node.state
    cdef Talon ahead, waste_tops, cards, paired = position.paired
    cdef Talon last_of_threes = <Talon>last(state.talon & search.threes | 1) & state.talon & search.threes
    cdef int phase, result = FAILED
    cdef bint is_redealt = False
    while True:
        phase, ahead = position.phase, ~(below(state.cursor) >> 1 & comes_round(layout, position) - 1)
        waste_tops = (position.thirds[phase - 1 if phase else 2] | last_of_threes) & ahead
        cards = (waste_tops | (position.thirds[phase] & ahead if layout.rules.stock_top else 0)) & wanted
        if cards | waste_tops & paired:
            if is_redealt and (has_failed(search, position) or not unpile_draws(search, position)):
                return FAILED
            result = try_turning(search, &position.node, free, cards | waste_tops & paired, waste_tops & paired)
            if is_redealt and result != FOUND and result != STOPPED:
                remember(search.table, key_of(search, position), 1 + time_of(layout, position))
        if result or not state.cursor or not can_redeal(layout, state) or comes_round(layout, position):
            return result
        wanted, paired = wanted ^ cards, paired & ~waste_tops
        is_redealt, state.cursor, position.phase = True, 0, 0
        state.passes_done += layout.rules.redeals != UNLIMITED


cdef inline int try_steps(Search *search, Position *position) noexcept nogil:
    """First those that take no time."""
    cdef const Layout *layout = search.layout
    cdef const State *state = &position.node.state
    cdef Cards free = free_cards(state.pyramid)
    cdef Partners partners = partners_of(layout, free)
    cdef Talon reserve = state.talon & layout.rules.reserve, wanted = partners.talon | layout.in_talon[KING]
    cdef int card, result = try_pyramid_pairs(search, &position.node, free, partners.pyramid, try_step)
    while reserve and not result:
        card = lowest(reserve)
        reserve &= reserve - 1
        wanted |= layout.in_talon[13 - layout.talon_rank[card]]
        result = try_card(search, &position.node, free, card, reserve)
    if result or not state.talon & ~layout.rules.reserve:
        return result
    return try_passes(search, position, free, wanted)


cdef inline bint unpile_one(const Search *search, Node *node, Talon pile) noexcept nogil:
    return unpile(&search.sides, &search.needs, &node.options, pile, False)


cdef inline bint unpile_draws(const Search *search, Position *position) noexcept nogil:
    """False if the cards that can only leave in order leave no win. A face-down draw of three is such a pile.

    In the last pass that goes for every draw. Before it only for the first, which no removal can shift.
    """
    cdef const Layout *layout = search.layout
    cdef Node *node = &position.node
    if layout.rules.stock_top or not search.threes:
        return True
    cdef Talon pile, turned = node.state.talon & search.threes, stock = stock_of(layout, &node.state)
    cdef int _
    if can_redeal(layout, &node.state):
        pile = turned & 2 * <Talon>first(position.thirds[2]) - 1
        pile &= ~stock if node.state.cursor else stock
        return unpile_one(search, node, pile) and all_plans_hold(&search.sides, node)
    if not unpile_one(search, node, turned ^ stock):
        return False
    while stock:
        pile = stock
        for _ in range(3):
            stock &= stock - 1
        if not unpile_one(search, node, pile ^ stock):
            return False
    return all_plans_hold(&search.sides, node)


cdef inline int explore(Search *search, Position *position) noexcept nogil:
    start_clock(search, &position.node, has_easier_game(search))
    if is_won(search.layout, &position.node.state):
        return FOUND
    if is_spent(search.effort):
        return STOPPED
    cdef uint64_t key = key_of(search, position), time = time_of(search.layout, position)
    cdef int result = try_steps(search, position) if unpile_draws(search, position) else HOPELESS
    if result == FOUND or result == STOPPED:
        return result
    remember(search.table, key, 1 + time)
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


cdef inline bint start(Search *search, Position *root, State state) noexcept nogil:
    """False if the matchings already leave no win."""
    cdef const Layout *layout = search.layout
    cdef int index = 0
    state.pyramid = strip(state.pyramid, layout.in_pyramid[KING])
    state.talon &= search.threes | ~layout.in_talon[KING]
    cdef Talon turned = state.talon & ~layout.rules.reserve
    state.cursor = waste_end(turned, state.cursor)
    root.node.state, root.paired = state, 0
    root.phase = talon_count(turned & <Talon>below(state.cursor)) % 3 if search.threes << 1 >> state.cursor else 0
    root.thirds[0] = root.thirds[1] = root.thirds[2] = turned & ~search.threes
    while turned:
        root.thirds[index % 3] |= <Talon>first(turned)
        root.paired |= if_paired(layout, turned, lowest(turned)) if layout.rules.stock_top else 0
        turned, index = turned & turned - 1, index + 1
    return start_from(search, &root.node)


cdef inline bint has_easier_game(const Search *search) noexcept nogil:
    """Only where it often loses: face up for want of passes, and face down, with many, for the order of the draws."""
    cdef const Switches *rules = &search.layout.rules
    cdef bint has_many_passes = rules.redeals == UNLIMITED or rules.redeals > FEW_REDEALS
    if rules.stock_top:
        return search.shifting and not has_many_passes and not rules.reserve
    return search.shifting and has_many_passes and search.game <= EASED


cdef inline bint loses_easier_game(const Search *search, State state) noexcept nogil:
    if search.layout.rules.stock_top:
        return loses_without(search, state, 0)
    cdef Layout layout = layout_at(search.layout, &state)
    cdef Search easier
    cdef Position root
    layout.rules.redeals, state.passes_done = UNLIMITED, 0
    open_search(&easier, search.effort, search.table, &layout, search.game + EASED)
    easier.threes = easier.shifting = (layout.rules.reserve + 1) * <Talon>below(FIRST_THREES >> search.game // EASED)
    easier.alike = ~(easier.threes | layout.rules.reserve)
    return not start(&easier, &root, state) or has_failed(&easier, &root) or explore(&easier, &root) == FAILED


cdef inline int find_general_win(Workspace *work, const Layout *layout, Line *line) noexcept nogil:
    """FAILED, FOUND or STOPPED. A win is written to `line`, unless that is NULL."""
    cdef Search search
    cdef Position root, copy
    if find_plan(layout, layout.pyramid, layout.debts, 1) == NO_PLAN:
        return FAILED
    open_search(&search, &work.effort, &work.table, layout, GENERAL)
    search.threes = ~layout.rules.reserve if layout.rules.draw > 1 else 0
    if not start(&search, &root, start_of(layout)):
        return FAILED
    cdef int outcome = FAILED
    if search.threes and layout.rules.redeals != UNLIMITED:
        clear_table(search.table)
        copy = root
        outcome = explore(&search, &copy)
    if outcome == FAILED:
        clear_table(search.table)
        search.shifting = search.threes
        outcome = explore(&search, &root)
    if outcome == FOUND and line != NULL:
        write_out(&search, line)
    return outcome
