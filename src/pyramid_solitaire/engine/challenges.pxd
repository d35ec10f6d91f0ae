# The three challenges of a date. They are fixed for ever, so they come from the fair player's games and from no search.
# A game in which it meets the goal is the proof that it can be met.

from libc.stdint cimport int64_t, uint8_t, uint64_t

from .bits cimport count_of_rank
from .dealing cimport DEALS_A_DAY, EASY, HARD, MEDIUM, first_standard_rules, put_level
from .facts cimport Answer, begin, begin_list, end, end_list, put_flag, put_number
from .fair cimport fair_move
from .layout cimport DECK_SIZE, KING, State, is_won, lay_out, start_of
from .moves cimport Move, is_stuck, play
from .shuffle cimport numbered_deck, splitmix64
from .tasks cimport COLLECT, MOVES, PASSES, POINTS, Task, counts_for, is_met, is_overdrawn, kind_name, needs_win

cdef enum:
    GAMES = 100
    NOTHING = -1000
    # A goal that asks for less is no challenge.
    FEWEST_CARDS = 3
    FEWEST_IN_PYRAMID = 2
    FEWEST_POINTS = 150
    MOST_PASSES = 2


cdef inline int fair_result(const Task *task, uint64_t *random) noexcept nogil:
    """The hardest amount that one game meets, or NOTHING. Moves and passes are negative, so that more is better."""
    cdef State state = start_of(&task.layout)
    cdef Move move
    cdef int amount = task.kind == PASSES
    while fair_move(task, &state, random, &move):
        amount += counts_for(task, &state, move)
        play(&task.layout, &state, move)
        if task.kind == PASSES and amount > MOST_PASSES:
            return NOTHING
    if needs_win(task):
        return -amount if is_won(&task.layout, &state) else NOTHING
    return amount if amount >= (FEWEST_CARDS if task.kind == COLLECT else FEWEST_POINTS) else NOTHING


cdef inline int set_amount(Task *task, int least, uint64_t random) noexcept nogil:
    """Sets the hardest amount that at least so many of the games meet. Gives how many do, or 0 if there is none."""
    cdef int best_first[GAMES]
    cdef int played, at, result, failures = 0
    for played in range(GAMES):
        result, at = fair_result(task, &random), played
        failures += result == NOTHING
        if failures > GAMES - least:
            return 0
        while at and best_first[at - 1] < result:
            best_first[at] = best_first[at - 1]
            at -= 1
        best_first[at] = result
    result = best_first[least - 1]
    task.amount = -result if needs_win(task) else result
    while least < GAMES and best_first[least] == result:
        least += 1
    return least


cdef inline int kind_on(int64_t date, int level) noexcept nogil:
    """The kinds take turns at each level."""
    cdef int turn = (date + level) % 3
    return COLLECT if turn == 0 else POINTS if turn == 1 else MOVES if date // 3 % 2 else PASSES


cdef inline void put_challenge(Answer *out, int64_t date, int level) noexcept nogil:
    """The first deal that has a goal for this level, from number YYYYMMDD250, YYYYMMDD500 or YYYYMMDD750."""
    cdef int least = 70 if level == EASY else 30 if level == MEDIUM else 5
    cdef int most = 95 if level == EASY else 50 if level == MEDIUM else 15
    cdef int64_t number = date * DEALS_A_DAY + level * (DEALS_A_DAY // 4) - 1
    cdef uint8_t deck[DECK_SIZE]
    cdef uint64_t random
    cdef Task task
    cdef int met = 0
    task.layout.rules, task.kind = first_standard_rules(), kind_on(date, level)
    while not least <= met <= most:
        number += 1
        numbered_deck(deck, number)
        lay_out(&task.layout, deck)
        random = ~number
        task.rank = 1 + splitmix64(&random) % KING
        if task.kind != COLLECT or count_of_rank(task.layout.in_pyramid[task.rank]) >= FEWEST_IN_PYRAMID:
            met = set_amount(&task, least, random)
    begin(out, NULL, NULL)
    put_number(out, b"number", number)
    put_number(out, b"redeals", task.amount - 1 if task.kind == PASSES else task.layout.rules.redeals)
    put_level(out, b"level", level)
    put_number(out, b"met", met)
    begin(out, b"goal", kind_name(task.kind))
    put_number(out, b"amount", task.amount)
    if task.kind == COLLECT:
        put_number(out, b"rank", task.rank)
    end(out)
    end(out)


cdef inline void put_challenges(Answer *out, int64_t date) noexcept nogil:
    cdef int level
    begin_list(out, b"challenges")
    for level in range(EASY, HARD + 1):
        put_challenge(out, date, level)
    end_list(out)


cdef inline void put_progress(Answer *out, const Task *start, const Task *now) noexcept nogil:
    """What anyone can see of how a challenge stands, with no search."""
    cdef State state = start_of(&now.layout)
    cdef bint is_over = is_won(&now.layout, &state) or is_stuck(&now.layout, &state) or is_overdrawn(now)
    put_number(out, b"done", start.amount - now.amount + (now.kind == PASSES))
    put_flag(out, b"met", is_met(now))
    put_flag(out, b"failed", not is_met(now) and (is_over or (now.kind == MOVES and not now.amount)))
