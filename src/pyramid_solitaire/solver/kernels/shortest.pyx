"""The fewest moves that meet the goal, or that collect cards of one rank.

Depth first, allowing one move less than the best line so far, until that fails. The table keeps how many
moves each failed position is known to need, so a new allowance repeats little work and memory stays bounded.
"""

from libc.stdint cimport int64_t, uint64_t

from .bits cimport Cards, Talon, below, cards_key, cone, count_of_rank, first, shape, talon_count
from .ceiling cimport Prizes, least_unclaimed
from .distance cimport (NEVER, Tallies, Tally, excess, fewest_moves, fill_tallies, one_of, pyramid_tally,
                        removals, talon_tally)
from .effort cimport Effort, is_spent
from .layout cimport KING, NO_DEBTS, UNLIMITED, Layout, family_of, one_pair, read_layout
from .open_stock cimport NO_PLAN, PlanMemo, find_plan, forget_plans, plan_for
from .state cimport State, is_won, only_owed_pairs, start_of
from .steps cimport LONGEST_LINE, Habits, Step, Steps, after_step, line_of, list_steps
from .table cimport BUCKET, NOTE_BITS, Table, bucket_of, clear_table, free_table, remember

cdef enum:
    OUT_OF_BUDGET = 1 << 20
    ANY_NUMBER = 0x444444

cdef struct Search:
    Layout layout
    Habits habits
    Effort effort
    Table table
    Tallies tallies
    PlanMemo plans
    Tally most_inside[1 << 15]    # by shape; a marker in the Kings' place tells known from unknown
    int rank                      # to collect, or 0 to meet the goal
    int may_stay                  # how many of that rank need not be collected
    Prizes prizes
    Table ceilings
    int length
    Step line[LONGEST_LINE]


cdef Tally most_inside(Search *search, Cards pyramid) noexcept nogil:
    """How many pairs each family could make inside this pyramid, if the other families stood aside."""
    cdef Tally *known = &search.most_inside[shape(pyramid)]
    cdef int family, pairs
    if not known[0]:
        known[0] = one_of(KING)
        for family in range(1, 7):
            for pairs in range(1, 5):
                if find_plan(&search.layout, pyramid, NO_DEBTS + pairs * one_pair(family), family) == NO_PLAN:
                    break
                known[0] += one_of(family)
    return known[0] - one_of(KING)


cdef inline int fewest_removals(Search *search, const State *state) noexcept nogil:
    """A quick bound, which one step lowers by one at most."""
    if search.rank:
        return 1
    return max(1, removals(pyramid_tally(&search.tallies, state.pyramid), most_inside(search, state.pyramid)))


cdef inline int moves_to_win(Search *search, const State *state) noexcept nogil:
    cdef const Layout *layout = &search.layout
    cdef Talon waste = state.talon & <Talon>below(state.cursor), stock = state.talon ^ waste
    cdef Tally cards = pyramid_tally(&search.tallies, state.pyramid), inside
    if not layout.rules.all_cards:
        inside = most_inside(search, state.pyramid)
        return fewest_moves(
            &search.tallies, layout, cards, inside, excess(cards, inside | inside << 32), waste, stock, 0
        )
    # The waste must go too, and without the stock top so must every card that is drawn.
    cards += talon_tally(&search.tallies, waste if layout.rules.stock_top else state.talon)
    return fewest_moves(&search.tallies, layout, cards, ANY_NUMBER, 0, waste, stock, stock)


cdef inline int moves_to_collect(Search *search, const State *state) noexcept nogil:
    """The least bound over each choice of the cards to collect."""
    cdef const Layout *layout = &search.layout
    cdef Talon waste = state.talon & <Talon>below(state.cursor), stock = state.talon ^ waste, further, reached
    cdef Cards in_pyramid = state.pyramid & layout.in_pyramid[search.rank], chosen = 0, rest, cleared
    cdef int from_stock, _, least = NEVER
    cdef int wanted = count_of_rank(in_pyramid) + count_of_rank(stock & layout.in_talon[search.rank])
    cdef Tally cards, inside = most_inside(search, state.pyramid)
    while True:
        from_stock = wanted - search.may_stay - count_of_rank(chosen)
        further = stock & layout.in_talon[search.rank]
        if from_stock <= count_of_rank(further):
            for _ in range(from_stock - 1):
                further &= further - 1
            reached = stock & <Talon>(2 * first(further) - 1) if from_stock > 0 else 0
            cleared, rest = 0, chosen
            while rest:
                cleared |= cone(first(rest))
                rest &= rest - 1
            cards = pyramid_tally(&search.tallies, cleared & state.pyramid)
            least = min(least, fewest_moves(
                &search.tallies, layout, cards, inside, excess(cards, inside | inside << 32), waste, stock, reached
            ))
        chosen = (chosen - in_pyramid) & in_pyramid
        if not chosen:
            return max(least, wanted + count_of_rank(waste & layout.in_talon[search.rank]) - search.may_stay)


cdef inline int known_need(const Search *search, const State *state) noexcept nogil:
    """A position needs at least what an earlier one with its cards does, less the draws between the two."""
    cdef uint64_t key = cards_key(state.pyramid, state.talon)
    cdef const uint64_t *bucket = bucket_of(&search.table, key)
    cdef int drawn = talon_count(state.talon & <Talon>below(state.cursor))
    cdef int slot, passes_done, between, need = 0
    for slot in range(BUCKET):
        if bucket[slot] >> NOTE_BITS == key:
            passes_done, between = bucket[slot] >> 21 & 15, drawn - <int>(bucket[slot] >> 16 & 31)
            if passes_done + (between < 0) <= state.passes_done or search.layout.rules.redeals == UNLIMITED:
                between += talon_count(state.talon) + 1 if between < 0 else 0
                need = max(need, <int>(bucket[slot] & 0xFFFF) - between)
    return need


cdef inline int note_need(Search *search, const State *state, int need) except -1 nogil:
    cdef uint64_t key = cards_key(state.pyramid, state.talon)
    cdef uint64_t *bucket = bucket_of(&search.table, key)
    cdef uint64_t time = state.passes_done << 5 | talon_count(state.talon & <Talon>below(state.cursor))
    cdef int slot
    for slot in range(BUCKET):
        if bucket[slot] >> 16 == key << 9 | time:
            bucket[slot] = bucket[slot] >> 16 << 16 | need
            return 0
    return remember(&search.table, key, time << 16 | need)


cdef inline bint is_done(const Search *search, const State *state) noexcept nogil:
    if not search.rank:
        return is_won(&search.layout, state)
    return search.may_stay >= (
        count_of_rank(state.pyramid & search.layout.in_pyramid[search.rank])
        + count_of_rank(state.talon & search.layout.in_talon[search.rank])
    )


cdef inline int is_hopeless(Search *search, const State *state, int family) except -1 nogil:
    cdef const Layout *layout = &search.layout
    if not search.rank:
        return plan_for(&search.plans, layout, state.pyramid, state.debts, family or 1) == NO_PLAN
    return is_won(layout, state) or search.may_stay < least_unclaimed(
        &search.ceilings, layout, &search.prizes, state.pyramid, state.debts
    )


cdef int explore(Search *search, const State *state, int allowance, int depth) except -1 nogil:
    """The moves of a line within the allowance; failing that a lower bound above it, or OUT_OF_BUDGET."""
    if is_spent(&search.effort):
        return OUT_OF_BUDGET
    cdef Steps steps
    cdef State after
    cdef const Step *step
    cdef int index, need, least = NEVER
    cdef int removals_after = fewest_removals(search, state) - 1
    list_steps(&steps, &search.layout, search.habits, state)
    for index in range(steps.count):
        step = &steps.items[index]
        if step.moves + removals_after > allowance:
            least = min(least, step.moves + removals_after)
            break   # the steps that follow take no fewer moves
        after = after_step(&search.layout, state, step)
        search.line[depth] = step[0]
        if is_done(search, &after):
            search.length = depth + 1
            return step.moves
        need = moves_to_collect(search, &after) if search.rank else moves_to_win(search, &after)
        if step.moves + need <= allowance:
            need = known_need(search, &after)
        if step.moves + need <= allowance:
            if is_hopeless(search, &after, family_of(step.rank)):
                continue
            need = explore(search, &after, allowance - step.moves, depth + 1)
            if need == OUT_OF_BUDGET:
                return need
            if step.moves + need <= allowance:
                return step.moves + need
        least = min(least, step.moves + need)
    note_need(search, state, least)
    return least


cdef class Workspace:
    cdef Search search

    def __dealloc__(self):
        free_table(&self.search.table)
        free_table(&self.search.ceilings)


def find_shorter(tuple packed, int rank, int may_stay, int known, int64_t budget):
    """Looks for the shortest line, given that one of `known` moves (at least 1) exists.

    With a rank, the line leaves no more than `may_stay` of that rank; with rank 0 it meets the goal.
    Returns whether the budget stopped it, the positions searched, and the steps of a shorter line if any.
    """
    if not 0 <= rank <= KING:
        raise ValueError(f"{rank} is not a rank")
    cdef Workspace space = Workspace()
    cdef Search *search = &space.search
    cdef const Layout *layout = &search.layout
    read_layout(&search.layout, packed)
    cdef State start = start_of(layout)
    search.rank, search.may_stay, search.effort = rank, may_stay, Effort(0, budget)
    search.prizes.removal[family_of(rank)] = 1
    # Every pyramid King must go to meet the goal, so it may as well go at once. To collect, it may be wasted.
    search.habits = Habits(
        0 if rank else layout.in_pyramid[KING],
        layout.rules.stock_top,
        not rank and only_owed_pairs(layout),
    )
    fill_tallies(&search.tallies, layout)
    forget_plans(&search.plans)
    clear_table(&search.table)
    clear_table(&search.ceilings)
    cdef int moves
    line = None
    while True:
        with nogil:
            moves = explore(search, &start, known - 1, 0)
        if moves >= known:
            return moves == OUT_OF_BUDGET, search.effort.positions, line
        known, line = moves, line_of(search.line, search.length)
