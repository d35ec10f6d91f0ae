# The strong fair player. It solves the game once it has seen every card, and samples their order until then.

from libc.stdint cimport int64_t, uint8_t, uint64_t

from .bits cimport HASH_FACTOR, Talon, bit, first, lowest, talon_count
from .bots cimport sort_by_greed
from .decide cimport decide, decide_at
from .layout cimport KING, TALON_SIZE, UNLIMITED, Layout, State, can_redeal, start_of
from .moves cimport (MOST_MOVES, Move, Moves, after_move, free_talon, is_removal, is_stuck, list_moves, rank_of,
                     stock_of)
from .open_stock cimport NO_PLAN, find_plan
from .shuffle cimport shuffle
from .workspace cimport FAILED, FOUND, NO_LIMIT, STOPPED, Workspace

# Tuned on deals from 20,000,001 on.
cdef enum:
    # The most positions searched for one move, and the most orders tried.
    EFFORT = 500_000
    SAMPLES = 256
    FEWEST_SAMPLES = 8
    POSITIONS_A_SAMPLE = 1500
    # With a pass fewer, and in the last, most searches are long. Many short ones tell more than a few whole ones.
    POSITIONS_WHEN_SHORT_OF_TIME = 150
    SAMPLES_WITH_A_PASS_FEWER = 32
    SAMPLES_IN_THE_LAST_PASS = 96
    # Against 1 for a win with a pass to spare.
    WEIGHT_OF_A_WIN = 40
    # A move that trails by this much, three wins and a half, is tried no further.
    CLEAR_LEAD = 7 * WEIGHT_OF_A_WIN


cdef inline void fill(Layout *layout, Talon places, const uint8_t *ranks) noexcept nogil:
    cdef int rank, index = 0
    for rank in range(1, KING + 1):
        layout.in_talon[rank] &= ~places
    while places:
        layout.talon_rank[lowest(places)] = ranks[index]
        layout.in_talon[ranks[index]] |= <Talon>first(places)
        places &= places - 1
        index += 1


cdef inline void imagine(Layout *layout, Talon unseen, uint64_t *random) noexcept nogil:
    """Puts the unseen cards in a random order, or with no `random` by rank. Their true order has no effect."""
    cdef uint8_t ranks[TALON_SIZE]
    cdef int rank, _, count = 0
    for rank in range(1, KING + 1):
        for _ in range(talon_count(layout.in_talon[rank] & unseen)):
            ranks[count] = rank
            count += 1
    if random != NULL:
        shuffle(ranks, count, random)
    fill(layout, unseen, ranks)


cdef inline uint64_t seed_of(const Layout *layout, Talon unseen) noexcept nogil:
    """From the cards in view alone, so that a game is always played the same way."""
    cdef uint64_t seed = 0, cards = layout.pyramid
    while cards:
        seed = (seed + 16 * lowest(cards) + layout.rank[lowest(cards)]) * HASH_FACTOR
        cards &= cards - 1
    cards = layout.talon
    while cards:
        seed = (seed + (0 if unseen & bit(lowest(cards)) else layout.talon_rank[lowest(cards)]) + 1) * HASH_FACTOR
        cards &= cards - 1
    return seed


cdef inline bint order_matters(const Layout *layout) noexcept nogil:
    """Drawing one card with no limit, each can be had at will, and only two that must pair up care who is next."""
    if layout.rules.redeals != UNLIMITED or layout.rules.draw > 1:
        return True
    return layout.rules.all_cards and layout.rules.stock_top


cdef inline bint looking_is_free(const Layout *layout) noexcept nogil:
    """Whether turning through the whole stock leads back to this very position."""
    cdef State state = start_of(layout)
    cdef int in_waste = talon_count(state.talon & ~layout.rules.reserve & ~stock_of(layout, &state))
    return layout.rules.redeals == UNLIMITED and in_waste % layout.rules.draw == 0


cdef inline Move first_to_win(
    Workspace *work, const Layout *layout, const Moves *moves, int64_t effort, Move otherwise
) noexcept nogil:
    """The first move proved to keep the game winnable or, failing that, the first not proved to lose it.

    With unlimited redeals, drawing past a removal could go on for ever. So that is done only when every
    removal on offer is proved to lose and the game is proved winnable: a winning removal lies ahead.
    """
    cdef State start = start_of(layout), after
    cdef int index, outcome, doubtful = -1
    cdef bint endless
    for index in range(moves.count):
        endless = not is_removal(moves.items[index]) and layout.rules.redeals == UNLIMITED
        if endless and doubtful >= 0:
            break
        after = after_move(layout, &start, moves.items[index])
        outcome = decide_at(work, layout, &after, max(1, effort // moves.count))
        if outcome == FOUND:
            return moves.items[index]
        if outcome == STOPPED and not endless and doubtful < 0:
            doubtful = index
    return moves.items[doubtful] if doubtful >= 0 else otherwise


cdef inline int worth_of(
    Workspace *work, const Layout *sample, Move move, int64_t positions, int weight_of_spare_pass
) noexcept nogil:
    """Most of a move's worth is that the game can then be won. But the solver sees ahead and a player cannot, so
    it is worth a little more if it can be won with a pass to spare.
    """
    cdef State start = start_of(sample), after = after_move(sample, &start, move), hurried = after
    cdef int64_t few = min(positions, <int64_t>POSITIONS_WHEN_SHORT_OF_TIME)
    cdef int outcome, spare = FAILED
    if not can_redeal(sample, &after):
        positions = few
    elif weight_of_spare_pass and sample.rules.redeals != UNLIMITED:
        hurried.passes_done += 1
        spare = decide_at(work, sample, &hurried, few)
    outcome = FOUND if spare == FOUND else decide_at(work, sample, &after, positions)
    return WEIGHT_OF_A_WIN * half_wins(outcome) + weight_of_spare_pass * half_wins(spare)


cdef inline int half_wins(int outcome) noexcept nogil:
    return 2 if outcome == FOUND else outcome == STOPPED


cdef inline Move best_over_samples(
    Workspace *work, const Layout *layout, Talon unseen, Moves *moves, int64_t effort, int samples
) noexcept nogil:
    """The move that wins in the most sampled orders; ties go to the greedier. All face the same orders."""
    cdef int64_t positions = max(1, min(<int64_t>POSITIONS_A_SAMPLE, effort // (2 * FEWEST_SAMPLES * moves.count)))
    cdef int64_t limit = work.effort.positions + effort
    cdef uint64_t random = seed_of(layout, unseen)
    cdef Layout sample = layout[0]
    cdef int worth[MOST_MOVES]
    cdef int number, index, kept, best = 0, every = max(1, samples // SAMPLES_WITH_A_PASS_FEWER)
    for index in range(moves.count):
        worth[index] = 0
    for number in range(samples):
        imagine(&sample, unseen, &random)
        for index in range(moves.count):
            worth[index] += worth_of(work, &sample, moves.items[index], positions, 0 if number % every else every)
            best = max(best, worth[index])
        kept = 0
        for index in range(moves.count):
            if best - worth[index] < CLEAR_LEAD:
                moves.items[kept], worth[kept] = moves.items[index], worth[index]
                kept += 1
        moves.count = kept
        if kept == 1 or work.effort.positions + 2 * kept * positions > limit:
            break
    index = 0
    while worth[index] < best:
        index += 1
    return moves.items[index]


cdef inline bint plan_move(
    Workspace *work, const Layout *real, Talon unseen, int64_t effort, int samples, Move *choice
) noexcept nogil:
    """Chooses a move within about `effort` positions. False if no card can ever be removed.

    The order of the unseen cards, all face down, has no effect, and following the choices never returns to a
    position. Where the game is lost it plays on greedily, for points. `samples` may be 0 for the usual.
    """
    cdef Layout layout = real[0]
    imagine(&layout, unseen, NULL)
    cdef State start = start_of(&layout), after
    cdef Moves moves
    cdef Talon kings
    cdef int index, kept = 0
    list_moves(&moves, &layout, &start)
    if not moves.count:
        return False
    sort_by_greed(&moves, &layout, &start)
    choice[0] = moves.items[0]
    if not is_removal(choice[0]):
        return unseen or not is_stuck(&layout, &start)
    # A King never hurts, unless it shifts a draw of three. One in the pyramid may end the game, so it goes last.
    kings = free_talon(&layout, &start) & layout.in_talon[KING]
    kings &= layout.rules.reserve if layout.rules.draw > 1 else kings
    if kings or (choice.cards and rank_of(&layout, choice[0]) == KING):
        choice[0] = Move(0, <Talon>first(kings)) if kings else choice[0]
        return True
    for index in range(moves.count):
        after = after_move(&layout, &start, moves.items[index])
        if find_plan(&layout, after.pyramid, after.debts, 1) != NO_PLAN:
            moves.items[kept] = moves.items[index]
            kept += 1
    moves.count = kept
    # Drawing three, a plan may never come within reach, so that drawing for it would go on for ever.
    cdef bint may_be_endless = layout.rules.draw > 1 and layout.rules.redeals == UNLIMITED and not unseen
    if kept < 2 and (is_removal(moves.items[0]) or not may_be_endless):
        choice[0] = moves.items[0]
    elif not (unseen and order_matters(&layout)):
        # With no stock there is nothing to guess, and the search is always short enough to finish.
        effort = effort if layout.talon & ~layout.rules.reserve else NO_LIMIT
        choice[0] = first_to_win(work, &layout, &moves, effort, choice[0])
    elif looking_is_free(&layout):
        choice[0] = Move(0, 0)
    else:
        samples = samples or (SAMPLES if layout.rules.redeals else SAMPLES_IN_THE_LAST_PASS)
        choice[0] = best_over_samples(work, &layout, unseen, &moves, effort, samples)
    return True
