# Lines that win, that claim so much of a prize, or both, within so many moves.
#
# Depth first. The table keeps how many moves each failed position is known to need, so asking again with one move
# less, or for a little more of the prize, repeats little work, and memory stays bounded. The cuts are argued where
# they live: distance, ceiling, open_stock and spurned.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from .bits cimport (APEX, HASH_FACTOR, Cards, Talon, below, bit, cards_key, cone, count_of_rank, first, highest,
                    rows_from, shape, talon_count)
from .ceiling cimport least_unclaimed
from .decide cimport decide_at
from .distance cimport (Tallies, Tally, excess, fewest_moves, fill_tallies, one_of, pairs_among, pyramid_tally,
                        removals, talon_tally, total)
from .layout cimport (KING, NO_DEBTS, OWING, UNLIMITED, Debts, Layout, State, can_redeal, family_of, is_won, one_pair,
                      only_owed_pairs, start_of)
from .moves cimport MOST_MOVES, MOST_REMOVALS, Line, Move, stock_of
from .open_stock cimport NO_PLAN, find_plan
from .prizes cimport Prizes, earned, row_prizes, unclaimed
from .spurned cimport (Open, Pairing, Pairs, lines_of, make, needed_next_pass, open_pairs, spurn, start_pairing,
                       up_to_last_needed)
from .steps cimport NEVER, Shortcuts, Step, Steps, after_step, list_steps, write_steps
from .table cimport BUCKET, NOTE_BITS, Table, bucket_of, clear_table, prefetch, remember
from .workspace cimport FAILED, FOUND, STOPPED, Workspace, is_spent

cdef enum:
    OUT_OF_BUDGET = 1 << 20
    ANY_NUMBER = 0x444444
    MEMO_BITS = 10
    SMALL_BUCKETS = 1 << 13
    ANY_LENGTH = 800     # enough to go round the stock for every removal

cdef struct Goal:
    bint must_win
    bint must_stay_winnable
    int rank          # that the prizes are for, or 0 if they are points or there are none
    Prizes prizes
    int may_stay      # how much of the prizes need not be claimed

cdef struct Position:
    State state
    uint64_t key      # the cards that are left and, drawing three, which cursors the turns can come to
    int drawn         # the cards in the waste

cdef struct Search:
    const Layout *layout
    Workspace *work
    Goal goal
    Move needed       # the cards that must go
    bint any_length
    Shortcuts shortcuts
    Tallies tallies
    Pairing pairing
    uint64_t plans[1 << MEMO_BITS]   # a key, and below it whether there is a plan
    uint32_t most_inside[1 << 15]    # by shape; a marker in the Kings' place tells known from unknown
    uint8_t removals[1 << 15]        # by shape: the fewest that clear it, or 0 if unknown
    int length
    Step line[MOST_REMOVALS]
    uint64_t small_table[SMALL_BUCKETS * BUCKET]    # last, as it needs no zeroing


cdef inline Tally most_inside(Search *search, Cards pyramid) noexcept nogil:
    """How many pairs each family could make inside this pyramid, if the other families stood aside."""
    cdef uint32_t *known = &search.most_inside[shape(pyramid)]
    cdef int family, pairs
    if not known[0]:
        known[0] = one_of(KING)
        for family in range(1, 7):
            for pairs in range(1, 5):
                if find_plan(search.layout, pyramid, NO_DEBTS + pairs * one_pair(family), family) == NO_PLAN:
                    break
                known[0] += one_of(family)
    return known[0] - one_of(KING)


cdef inline bint has_plan(Search *search, const State *state, int suspect) noexcept nogil:
    cdef Debts owing = state.debts & OWING
    if not owing:
        return True
    cdef uint64_t key = shape(state.pyramid) << 24 | state.debts & (owing << 1) - (owing >> 3)
    cdef uint64_t *known = &search.plans[key * HASH_FACTOR >> 64 - MEMO_BITS]
    if known[0] >> 1 != key:
        known[0] = key << 1 | (find_plan(search.layout, state.pyramid, state.debts, suspect) != NO_PLAN)
    return known[0] & 1


cdef inline int moves_to_clear(
    Search *search, const State *state, Cards cleared, Talon reached, int least_removals
) noexcept nogil:
    cdef Talon stock = stock_of(search.layout, state)
    cdef Tally cards = pyramid_tally(&search.tallies, cleared & state.pyramid)
    cdef Tally inside = most_inside(search, state.pyramid), unmatched = excess(cards, inside | inside << 32)
    return fewest_moves(
        &search.tallies, search.layout, cards, inside, unmatched, state.talon ^ stock, stock, reached, least_removals
    )


cdef inline int moves_to_clear_all(Search *search, const State *state) noexcept nogil:
    """The waste must go too, and without the stock top so must every card that is drawn."""
    cdef const Layout *layout = search.layout
    cdef Talon stock = stock_of(layout, state), waste = state.talon ^ stock
    cdef Tally cards = pyramid_tally(&search.tallies, state.pyramid)
    cdef int count = total(pairs_among(cards + talon_tally(&search.tallies, state.talon)))
    cards += talon_tally(&search.tallies, waste if layout.rules.stock_top else state.talon)
    return fewest_moves(&search.tallies, layout, cards, ANY_NUMBER, 0, waste, stock, stock, count)


cdef inline int moves_to_collect(Search *search, const State *state, int wanted) noexcept nogil:
    """The least bound over each choice of the pyramid cards to collect."""
    cdef const Layout *layout = search.layout
    cdef Talon stock = stock_of(layout, state), of_rank = state.talon & layout.in_talon[search.goal.rank], further
    cdef Cards in_pyramid = state.pyramid & layout.in_pyramid[search.goal.rank], rest, cleared
    cdef Cards chosen = in_pyramid if search.goal.must_win else 0
    cdef int from_stock, _, least = NEVER
    while True:
        from_stock = wanted - count_of_rank(of_rank & ~stock) - count_of_rank(chosen)
        further = stock & of_rank
        if from_stock <= count_of_rank(further):
            for _ in range(from_stock - 1):
                further &= further - 1
            cleared, rest = state.pyramid if search.goal.must_win else 0, chosen
            while rest:
                cleared |= cone(first(rest))
                rest &= rest - 1
            further = stock & <Talon>(2 * first(further) - 1) if from_stock > 0 else 0
            least = min(least, moves_to_clear(search, state, cleared, further, wanted))
        chosen = (chosen - in_pyramid) & in_pyramid
        if not chosen:
            return least


cdef inline int moves_to_score(Search *search, const State *state, int wanted) noexcept nogil:
    """The least bound over each number of rows to leave. The other points must come from removals."""
    cdef const Prizes *prizes = &search.goal.prizes
    cdef Talon stock = stock_of(search.layout, state), rest
    cdef Tally pairs, in_reach = pyramid_tally(&search.tallies, state.pyramid)
    cdef int points, least = NEVER, rows = 0
    cdef int most_rows = 0 if search.goal.must_win or not state.pyramid else highest(state.pyramid) // 7 + 1
    in_reach += talon_tally(&search.tallies, state.talon ^ stock)
    rest = stock
    for rows in range(0 if prizes.rows[7] else most_rows, most_rows + 1):
        points = wanted - row_prizes(prizes, state.pyramid) + prizes.rows[rows]
        while True:
            pairs = pairs_among(in_reach + talon_tally(&search.tallies, stock ^ rest))
            if prizes.removal[1] * total(pairs & 0xFFFFFF) + prizes.removal[0] * <int>(pairs >> 24) >= points:
                break
            if not rest:
                return least
            rest &= rest - 1
        least = min(least, moves_to_clear(
            search, state, rows_from(rows), stock ^ rest, (points + prizes.removal[1] - 1) // prizes.removal[1]
        ))
    return least


cdef inline int moves_needed(Search *search, const State *state, const Open *open, int left) noexcept nogil:
    """A lower bound, for a position that has not met the goal."""
    cdef int wanted = left - search.goal.may_stay
    cdef Talon stock, reached
    if search.goal.must_win and search.layout.rules.all_cards:
        return moves_to_clear_all(search, state)
    if wanted <= 0:
        stock = stock_of(search.layout, state)
        reached = stock & up_to_last_needed(&search.pairing, open[0], stock & ~search.layout.in_talon[KING])
        return moves_to_clear(search, state, state.pyramid, reached, 0)
    return moves_to_collect(search, state, wanted) if search.goal.rank else moves_to_score(search, state, wanted)


cdef inline int moves_with_redeal(Search *search, const State *state, const Open *open) noexcept nogil:
    """A lower bound for a position that cannot do without a redeal, or else 0."""
    cdef const Layout *layout = search.layout
    if can_redeal(layout, state) and (layout.rules.draw > 1 or search.any_length):
        return 0
    cdef Talon stock = stock_of(layout, state), waste = state.talon & ~layout.rules.reserve ^ stock
    cdef Talon again = needed_next_pass(&search.pairing, layout, open[0], waste)
    if not again:
        return 0
    if not can_redeal(layout, state):
        return NEVER
    cdef Tally cards = pyramid_tally(&search.tallies, state.pyramid & search.needed.cards)
    cdef int count = removals(cards + talon_tally(&search.tallies, state.talon & search.needed.taken), ANY_NUMBER)
    return 1 + fewest_moves(
        &search.tallies, layout, cards, most_inside(search, state.pyramid), 0, 0, stock | again, stock | again, count
    )


cdef inline int fewest_removals(Search *search, const State *state) noexcept nogil:
    """A quick bound, which one step lowers by one at most."""
    if not search.goal.must_win:
        return 1
    cdef uint8_t *known = &search.removals[shape(state.pyramid)]
    if not known[0]:
        known[0] = max(1, removals(pyramid_tally(&search.tallies, state.pyramid), most_inside(search, state.pyramid)))
    return known[0]


cdef inline void set_key(const Layout *layout, Position *position) noexcept nogil:
    cdef const State *state = &position.state
    position.drawn = talon_count(state.talon & ~layout.rules.reserve & <Talon>below(state.cursor))
    position.key = cards_key(state.pyramid, state.talon) << 2
    if layout.rules.draw > 1:
        position.key |= <unsigned>position.drawn % 3


cdef inline int known_need(const Search *search, const Position *position) noexcept nogil:
    """A position needs at least what an earlier one with its key does, less the turns between the two."""
    cdef const Layout *layout = search.layout
    cdef const State *state = &position.state
    cdef uint64_t key = position.key
    cdef const uint64_t *bucket = bucket_of(&search.work.table, key)
    cdef int slot, passes_done, between, redeals, need = 0
    for slot in range(BUCKET):
        if bucket[slot] >> NOTE_BITS == key:
            passes_done, between = bucket[slot] >> 16 & 15, position.drawn - <int>(bucket[slot] >> 11 & 31)
            redeals = between < 0
            # A new pass comes only to the cursors of whole draws.
            if redeals and key & 3:
                continue
            if passes_done + redeals <= state.passes_done or layout.rules.redeals == UNLIMITED:
                between += talon_count(state.talon & ~layout.rules.reserve) if redeals else 0
                between = (between + 2) // 3 if layout.rules.draw > 1 else between
                need = max(need, <int>(bucket[slot] & 0x7FF) - between - redeals)
    return need


cdef inline void note_need(Search *search, const Position *position, int need) noexcept nogil:
    cdef uint64_t key = position.key, time = position.state.passes_done << 5 | position.drawn
    cdef int slot
    cdef uint64_t *bucket = bucket_of(&search.work.table, key)
    for slot in range(BUCKET):
        if bucket[slot] >> 11 == key << 9 | time:
            bucket[slot] = bucket[slot] >> 11 << 11 | need
            return
    remember(&search.work.table, key, time << 11 | need)


cdef inline bint is_winnable(Search *search, const State *state) noexcept nogil:
    """The verdict's search gets a table of its own, and what is left of this one's share of the budget."""
    cdef Workspace *work = search.work
    cdef Table ours = work.table
    work.table = Table(&search.small_table[0], 0, SMALL_BUCKETS, 0, 0)
    cdef int outcome = decide_at(work, search.layout, state, work.effort.limit - work.effort.positions)
    work.table = ours
    return outcome == FOUND


cdef inline bint is_hopeless(Search *search, const State *state, int left, int family) noexcept nogil:
    cdef const Goal *goal = &search.goal
    if is_won(search.layout, state) or (left <= goal.may_stay and not goal.must_win):
        return True
    if (goal.must_win or goal.must_stay_winnable) and not has_plan(search, state, family or 1):
        return True
    return left > search.goal.may_stay and search.goal.may_stay < least_unclaimed(
        &search.work.ceilings, search.layout, &search.goal.prizes, state.pyramid, state.debts
    )


cdef inline int explore(
    Search *search, const Position *position, Open open, int left, int allowance, int least, int depth
) noexcept nogil:
    """The moves of a line within the allowance; failing that a lower bound above it, or OUT_OF_BUDGET.

    `least` is such a bound for the lines that `open` rules out.
    """
    if is_spent(&search.work.effort):
        return OUT_OF_BUDGET
    cdef const Layout *layout = search.layout
    cdef const State *state = &position.state
    cdef Steps steps
    cdef Position reached[MOST_MOVES]
    cdef const State *after
    cdef const Step *step
    cdef Open open_after
    cdef Pairs pair, lines
    cdef int index, need, left_after, family, spurned_need = least
    cdef int removals_after = fewest_removals(search, state) - 1
    # A pair that costs no move may yet cost the win.
    cdef bint some_are_free = layout.rules.stock_top and not search.goal.must_stay_winnable
    cdef Talon stock_tops = ~(layout.rules.reserve | <Talon>(bit(state.cursor) >> 1)) if some_are_free else 0
    # With moves for the whole stock and for this many removals besides, the bound would seldom cut anything.
    cdef bint is_tight = allowance <= talon_count(stock_of(layout, state)) + (
        removals_after // 2 if search.goal.must_win else MOST_REMOVALS
    )
    list_steps(&steps, layout, search.shortcuts, state, allowance - removals_after)
    least = min(least, steps.beyond + removals_after)
    while steps.count and steps.items[steps.count - 1].moves + removals_after > allowance:
        steps.count -= 1
        least = min(least, steps.items[steps.count].moves + removals_after)
    # The table is slow to read, unless it is told beforehand where.
    for index in range(steps.count):
        reached[index].state = after_step(layout, state, &steps.items[index])
        set_key(layout, &reached[index])
        prefetch(bucket_of(&search.work.table, reached[index].key))
    for index in range(steps.count):
        step, after = &steps.items[index], &reached[index].state
        family, lines = family_of(step.rank), lines_of(&search.pairing, step.removal, &pair)
        if not open.unspurned[family] & pair:
            continue
        left_after = left and left - earned(&search.goal.prizes, step.rank, state.pyramid, after.pyramid)
        search.line[depth] = step[0]
        if left_after <= search.goal.may_stay and (is_won(layout, after) or not search.goal.must_win):
            if not search.goal.must_stay_winnable or is_winnable(search, after):
                search.length = depth + 1
                return step.moves
        open_after = open
        need = 0 if make(&search.pairing, &open_after, family, lines, pair) else NEVER
        if not need:
            need = known_need(search, &reached[index])
        if step.moves + need <= allowance and is_tight:
            need = moves_needed(search, after, &open_after, left_after)
        # A step that leaves the waste as it was seldom changes this bound.
        if step.moves + need <= allowance and step.removal.taken:
            need = moves_with_redeal(search, after, &open_after)
        if step.moves + need <= allowance:
            need = NEVER if is_hopeless(search, after, left_after, family) else explore(
                search, &reached[index], open_after, left_after, allowance - step.moves, spurned_need - step.moves,
                depth + 1,
            )
            if need == OUT_OF_BUDGET:
                return need
            if step.moves + need <= allowance:
                return step.moves + need
        least = min(least, step.moves + need)
        if after.pyramid and (layout.rules.draw == 1 or not step.removal.taken & ~layout.rules.reserve):
            spurned_need = min(spurned_need, step.moves + need)
            if not spurn(&search.pairing, &open, family, pair, search.any_length or step.removal.taken & stock_tops):
                break
    note_need(search, position, least)
    return least


cdef inline Move must_go(const Layout *layout, const Goal *goal) noexcept nogil:
    """The cards that every line which meets the goal removes."""
    cdef Move cards = Move(layout.pyramid if goal.must_win else 0, 0)
    cdef Cards rest
    cdef int row, rank
    if goal.must_win and layout.rules.all_cards:
        cards.taken = layout.talon
    for row in range(7):
        if goal.prizes.rows[row + 1] > goal.may_stay:
            cards.cards |= rows_from(row)
    for rank in range(1, KING + 1):
        if goal.prizes.removal[family_of(rank)] > goal.may_stay:
            cards.taken |= layout.in_talon[rank]
            rest = layout.in_pyramid[rank]
            while rest:
                cards.cards |= cone(first(rest))
                rest &= rest - 1
    return Move(cards.cards & layout.pyramid, cards.taken)


cdef inline Search *start_search(Workspace *work, const Layout *layout) noexcept nogil:
    cdef Search *search = <Search *>work.scratch
    memset(search, 0, sizeof(Search) - sizeof(search.small_table))
    search.layout, search.work = layout, work
    fill_tallies(&search.tallies, layout)
    start_pairing(&search.pairing, layout)
    return search


cdef inline void forget_failures(Search *search) noexcept nogil:
    """Needed before a goal that is easier than the last, or has other prizes."""
    clear_table(&search.work.table)
    clear_table(&search.work.ceilings)


cdef inline int find_line(Search *search, Goal goal, int allowance, Line *line) noexcept nogil:
    """FOUND, FAILED or STOPPED: a line within so many moves, or ANY_LENGTH, for a goal that is not met yet."""
    cdef const Layout *layout = search.layout
    cdef Position start
    start.state = start_of(layout)
    set_key(layout, &start)
    cdef int left = unclaimed(layout, &goal.prizes, &start.state)
    # A line that claims the apex row's prize ends with the pyramid gone.
    goal.must_win |= goal.prizes.rows[1] > goal.may_stay and not layout.rules.all_cards
    cdef Move needed = must_go(layout, &goal)
    cdef Open open = open_pairs(&search.pairing, layout, needed)
    search.needed = needed
    # A King may as well go at once if it must go or moves are free, unless that ends the game with prizes unclaimed.
    search.any_length = allowance == ANY_LENGTH
    if search.any_length:
        needed = Move(layout.pyramid, layout.talon)
    search.goal, search.shortcuts = goal, Shortcuts(
        needed.cards & layout.in_pyramid[KING] & ~<Cards>(APEX if left > goal.may_stay else 0),
        needed.taken & layout.in_talon[KING],
        layout.rules.draw == 1 and (layout.rules.stock_top or search.any_length),
        goal.must_win and only_owed_pairs(layout),
    )
    cdef int moves = explore(search, &start, open, left, allowance, NEVER, 0)
    if moves > allowance:
        return STOPPED if moves == OUT_OF_BUDGET else FAILED
    write_steps(line, layout, search.line, search.length)
    return FOUND


cdef inline bint shorten(Search *search, Goal goal, Line *line) noexcept nogil:
    """Replaces a line that meets the goal, of which only the length is read, by a shortest one. False if stopped."""
    cdef int outcome = FOUND
    while line.length and outcome == FOUND:
        outcome = find_line(search, goal, line.length - 1, line)
    return outcome != STOPPED
