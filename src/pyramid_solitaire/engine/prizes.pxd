# Prizes: points when the objective is a score, and one for each wanted card when it is to collect a rank.
#
# What a position has earned depends on the cards left alone, so the searches minimise what is unclaimed.

from libc.string cimport memset

from .bits cimport Cards, count_of_rank, highest
from .layout cimport KING, Layout, State, family_of

# The macros come from game/rules.json, by way of tools/engine_macros.py.
cdef extern from *:
    """
    typedef struct { int pair, king, rows[7]; } Points;
    static const Points classic_points = {CLASSIC_POINTS}, microsoft_points = {MICROSOFT_POINTS};
    """
    ctypedef struct Points:
        int pair, king
        int rows[7]
    const Points classic_points, microsoft_points

cdef struct Prizes:
    int removal[7]   # for a King, then for a pair of each family
    int rows[8]      # for clearing all of the top n rows


cdef inline Prizes score_prizes(const Layout *layout) noexcept nogil:
    cdef Prizes prizes
    cdef int index
    cdef const Points *points = &microsoft_points if layout.rules.microsoft_scoring else &classic_points
    prizes.rows[0] = 0
    for index in range(7):
        prizes.removal[index] = points.pair if index else points.king
        prizes.rows[index + 1] = prizes.rows[index] + points.rows[index]
    return prizes


cdef inline Prizes rank_prizes(int rank) noexcept nogil:
    cdef Prizes prizes
    memset(&prizes, 0, sizeof(prizes))
    prizes.removal[family_of(rank)] = 1
    return prizes


cdef inline int row_prizes(const Prizes *prizes, Cards pyramid) noexcept nogil:
    return prizes.rows[highest(pyramid) // 7 + 1] if pyramid else 0


cdef inline int unclaimed(const Layout *layout, const Prizes *prizes, const State *state) noexcept nogil:
    cdef int family, rank, total = row_prizes(prizes, state.pyramid)
    for family in range(7):
        rank = family or KING
        total += prizes.removal[family] * (
            count_of_rank(state.pyramid & layout.in_pyramid[rank]) + count_of_rank(state.talon & layout.in_talon[rank])
        )
    return total


cdef inline int earned(const Prizes *prizes, int rank, Cards before, Cards after) noexcept nogil:
    """By one removal, given the pyramid before and after it."""
    return prizes.removal[family_of(rank)] + row_prizes(prizes, before) - row_prizes(prizes, after)
