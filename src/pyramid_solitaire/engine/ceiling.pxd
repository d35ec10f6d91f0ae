# The least that must stay unclaimed even if every talon card were always at hand.

from libc.stdint cimport uint64_t

from .bits cimport Cards, count_of_rank, first, free_cards, lowest, shape, strip
from .layout cimport KING, Debts, Layout, debt, family_of, one_pair, talon_can_pair
from .moves cimport partners_inside
from .prizes cimport Prizes, row_prizes
from .table cimport Table, recall, remember


cdef inline int stranded(const Layout *layout, const Prizes *prizes, Cards pyramid, Debts debts) noexcept nogil:
    """What stays unclaimed if no more pyramid cards leave and the talon pairs off as far as it may."""
    cdef int family, lows, highs, pairs
    cdef int total = row_prizes(prizes, pyramid)
    total += prizes.removal[0] * count_of_rank(pyramid & layout.in_pyramid[KING])
    for family in range(1, 7):
        lows = count_of_rank(pyramid & layout.in_pyramid[family])
        highs = count_of_rank(pyramid & layout.in_pyramid[13 - family])
        pairs = max(lows, highs) if talon_can_pair(layout) else lows + highs - debt(debts, family)
        total += prizes.removal[family] * pairs
    return total


cdef inline int least_unclaimed(
    Table *memo, const Layout *layout, const Prizes *prizes, Cards pyramid, Debts debts
) noexcept nogil:
    """The exact answer for the open-stock game, and so a lower bound for the real one."""
    # A family that owes nothing has a talon partner for every card, and using them forfeits nothing.
    cdef Cards settled = layout.in_pyramid[KING]
    cdef int family
    for family in range(1, 7):
        if debt(debts, family) <= 0:
            settled |= layout.in_pyramid[family] | layout.in_pyramid[13 - family]
            if talon_can_pair(layout):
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
        partners = partners_inside(layout, pyramid, card, rest)
        while partners and least:
            lower = least_unclaimed(memo, layout, prizes, pyramid ^ card ^ first(partners), debts - one_pair(family))
            least = min(least, lower)
            partners &= partners - 1
        if least and count_of_rank(pyramid & layout.in_pyramid[rank]) > debt(debts, family):
            lower = least_unclaimed(memo, layout, prizes, pyramid ^ card, debts)
            least = min(least, lower)
    remember(memo, key, least + 1)
    return least
