# The fair player, who aims at a task's goal and knows nothing of the order of the stock.
#
# Puzzles and challenges are made from its games and are a promise, so its choices must never change. It never searches.

from libc.stdint cimport uint64_t

from .bits cimport Cards, cone, first
from .layout cimport KING, Layout, State, can_redeal, family_of, layout_at
from .moves cimport MOST_MOVES, Move, Moves, after_move, is_removal, list_moves, rank_of
from .reasons cimport partnerless
from .shuffle cimport splitmix64
from .tasks cimport COLLECT, POINTS, Task, needs_win

# How likely it is to choose each kind of move.
cdef enum:
    TURN = 1
    PAIR_OUTSIDE = 8
    ONE_PYRAMID_CARD = 16
    PAIR_INSIDE = 32
    TIMES_IF_WANTED = 4


cdef inline Cards cards_to_clear(const Task *task) noexcept nogil:
    cdef Cards cards = 0, wanted = task.layout.in_pyramid[task.rank]
    if task.kind != COLLECT:
        return task.layout.pyramid
    while wanted:
        cards |= cone(first(wanted))
        wanted &= wanted - 1
    return cards


cdef inline bint takes_last_partner(const Task *task, const State *state, Move pair) noexcept nogil:
    cdef State later = after_move(&task.layout, state, pair)
    cdef Layout before, after = layout_at(&task.layout, &later)
    if not partnerless(&after) & cards_to_clear(task):
        return False
    before = layout_at(&task.layout, state)
    return not partnerless(&before)


cdef inline int appeal(const Task *task, const State *state, Move move) noexcept nogil:
    cdef const Layout *layout = &task.layout
    if not is_removal(move):
        return TURN
    cdef int rank = rank_of(layout, move)
    cdef bint is_wanted = task.kind == COLLECT and family_of(rank) == family_of(task.rank)
    cdef bint is_last_chance = not (needs_win(task) or can_redeal(layout, state))
    cdef int weight = PAIR_INSIDE if not move.taken else ONE_PYRAMID_CARD if move.cards else PAIR_OUTSIDE
    if not move.cards and state.pyramid & (layout.in_pyramid[rank] | layout.in_pyramid[13 - rank]):
        # The pyramid may yet need these two.
        if not (is_last_chance and (is_wanted or task.kind == POINTS)):
            return 0
    if not is_last_chance and takes_last_partner(task, state, move):
        return 0
    if is_wanted or (task.kind == COLLECT and move.cards & cards_to_clear(task)):
        return TIMES_IF_WANTED * weight
    return weight


cdef inline bint fair_move(const Task *task, const State *state, uint64_t *random, Move *choice) noexcept nogil:
    """Any King, or else a move drawn by its appeal. False when none appeals, which ends its game."""
    cdef Moves moves
    cdef int up_to[MOST_MOVES]
    cdef int index, total = 0
    list_moves(&moves, &task.layout, state)
    for index in range(moves.count):
        choice[0] = moves.items[index]
        if moves.count == 1 and not is_removal(choice[0]):
            return True
        if is_removal(choice[0]) and rank_of(&task.layout, choice[0]) == KING:
            return True
        total += appeal(task, state, choice[0])
        up_to[index] = total
    if not total:
        return False
    cdef int drawn = (splitmix64(random) >> 32) * total >> 32
    index = 0
    while up_to[index] <= drawn:
        index += 1
    choice[0] = moves.items[index]
    return True
