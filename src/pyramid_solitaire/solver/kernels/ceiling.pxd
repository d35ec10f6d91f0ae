# Prizes, and the least that must stay unclaimed even if every talon card were always at hand.
#
# A prize is points when the objective is a score, and one for each wanted card when it is to collect a rank.
# What a position has earned depends on the cards left alone, so the searches minimise what is unclaimed.

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon, count_of_rank, first, free_cards, highest, lowest, overlapped_by, shape, strip
from .layout cimport KING, Debts, Layout, debt, family_of, one_pair
from .table cimport Table, recall, remember

cdef struct Prizes:
    int removal[7]   # for a King, then for a pair of each family
    int rows[8]      # for clearing all of the top n rows


cdef inline int read_prizes(Prizes *prizes, tuple packed) except -1:
    cdef int index
    removals, rows = packed
    prizes.rows[0] = 0
    for index in range(7):
        prizes.removal[index] = removals[index]
        prizes.rows[index + 1] = prizes.rows[index] + rows[index]
    return 0


cdef inline int row_prizes(const Prizes *prizes, Cards pyramid) noexcept nogil:
    return prizes.rows[highest(pyramid) // 7 + 1] if pyramid else 0


cdef inline int unclaimed(const Layout *layout, const Prizes *prizes, Cards pyramid, Talon talon) noexcept nogil:
    cdef int family, rank, total = row_prizes(prizes, pyramid)
    for family in range(7):
        rank = family or KING
        total += prizes.removal[family] * (
            count_of_rank(pyramid & layout.in_pyramid[rank]) + count_of_rank(talon & layout.in_talon[rank])
        )
    return total


cdef inline int stranded(const Layout *layout, const Prizes *prizes, Cards pyramid, Debts debts) noexcept nogil:
    """What stays unclaimed if no more pyramid cards leave and the talon pairs off as far as it may."""
    cdef int family, lows, highs, pairs
    cdef int total = row_prizes(prizes, pyramid)
    total += prizes.removal[0] * count_of_rank(pyramid & layout.in_pyramid[KING])
    for family in range(1, 7):
        lows = count_of_rank(pyramid & layout.in_pyramid[family])
        highs = count_of_rank(pyramid & layout.in_pyramid[13 - family])
        pairs = max(lows, highs) if layout.rules.stock_top else lows + highs - debt(debts, family)
        total += prizes.removal[family] * pairs
    return total


cdef inline int least_unclaimed(
    Table *memo, const Layout *layout, const Prizes *prizes, Cards pyramid, Debts debts
) except -1 nogil:
    """The exact answer for the open-stock game, and so a lower bound for the real one."""
    # A family that owes nothing has a talon partner for every card, and using them forfeits nothing.
    cdef Cards settled = layout.in_pyramid[KING]
    cdef int family
    for family in range(1, 7):
        if debt(debts, family) <= 0:
            settled |= layout.in_pyramid[family] | layout.in_pyramid[13 - family]
            if layout.rules.stock_top:
                debts -= debt(debts, family) * one_pair(family)
    pyramid = strip(pyramid, settled)
    cdef uint64_t key = shape(pyramid) << 24 | debts
    cdef int least = <int>recall(memo, key) - 1
    if least >= 0:
        return least

    least = stranded(layout, prizes, pyramid, debts)
    cdef Cards rest = free_cards(pyramid), card, partners
    cdef int rank, lower
    while rest and least:
        card = first(rest)
        rest ^= card
        rank = layout.rank[lowest(card)]
        family = family_of(rank)
        partners = rest | overlapped_by(pyramid, card) if layout.rules.overlap else rest
        partners &= layout.in_pyramid[13 - rank]
        while partners and least:
            lower = least_unclaimed(memo, layout, prizes, pyramid ^ card ^ first(partners), debts - one_pair(family))
            least = min(least, lower)
            partners &= partners - 1
        if least and count_of_rank(pyramid & layout.in_pyramid[rank]) > debt(debts, family):
            lower = least_unclaimed(memo, layout, prizes, pyramid ^ card, debts)
            least = min(least, lower)
    remember(memo, key, least + 1)
    return least
