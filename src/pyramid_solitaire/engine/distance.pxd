# A lower bound on the moves that it takes to remove a given part of the pyramid.
#
# Say the line reaches n cards into the stock. Each of those costs a move, whether it is drawn or removed
# from the top. On top of that comes a move for each pyramid card that is not paired with a stock top: Kings,
# and pairs made inside the pyramid, with the waste or in a later pass. One more stock card costs a move and
# saves at most one, so the least n that supplies the partners needed gives the bound. A reserve is
# at hand, like the waste. Drawing three, a stock card that is not removed from the top costs a third of a move.

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon, below, first, lowest, talon_count
from .layout cimport KING, Layout
from .steps cimport NEVER

# Four bits a rank: A to 6 and Kings in the low half, and Q down to 7 in the high half, each over its partner.
ctypedef uint64_t Tally

cdef extern from *:
    """
    #define TALLY_TOPS 0x8888888888888888ULL
    #define TALLY_BYTES 0x0F0F0F0F0F0F0F0FULL
    """
    const Tally TALLY_TOPS
    const Tally TALLY_BYTES

cdef struct Tallies:
    Tally of_row[7][128]
    Tally of_talon[3][256]


cdef inline Tally one_of(int rank) noexcept nogil:
    return <Tally>1 << (4 * rank - 4 if rank <= 6 else 24 if rank == KING else 32 + 4 * (12 - rank))


cdef inline void fill_tallies(Tallies *tallies, const Layout *layout) noexcept nogil:
    """For zeroed tallies."""
    cdef int part, cards, rank
    for part in range(7):
        for cards in range(1, 2 << part):
            rank = layout.rank[7 * part + lowest(cards)]
            tallies.of_row[part][cards] = tallies.of_row[part][cards & cards - 1] + (one_of(rank) if rank else 0)
    for part in range(3):
        for cards in range(1, 256):
            rank = layout.talon_rank[8 * part + lowest(cards)]
            tallies.of_talon[part][cards] = tallies.of_talon[part][cards & cards - 1] + (
                one_of(rank) if rank else 0
            )


cdef inline Tally pyramid_tally(const Tallies *tallies, Cards cards) noexcept nogil:
    cdef Tally tally = 0
    cdef int row
    for row in range(7):
        tally += tallies.of_row[row][cards >> 7 * row & 127]
    return tally


cdef inline Tally talon_tally(const Tallies *tallies, Talon cards) noexcept nogil:
    return tallies.of_talon[0][cards & 255] + tallies.of_talon[1][cards >> 8 & 255] + tallies.of_talon[2][cards >> 16]


cdef inline Tally partners_of(Tally cards) noexcept nogil:
    return cards >> 32 | (cards & 0xFFFFFF) << 32


cdef inline Tally excess(Tally a, Tally b) noexcept nogil:
    """a - b for each rank, or 0 where that is negative."""
    cdef Tally difference = (a | TALLY_TOPS) - b, kept = difference & TALLY_TOPS
    return difference & kept - (kept >> 3)


cdef inline Tally smaller(Tally a, Tally b) noexcept nogil:
    return a - excess(a, b)


cdef inline int total(Tally cards) noexcept nogil:
    return <int>(((cards & TALLY_BYTES) + (cards >> 4 & TALLY_BYTES)) * 0x0101010101010101ULL >> 56)


cdef inline Tally pairs_among(Tally cards) noexcept nogil:
    """For each family, and each King counts as one."""
    return smaller(cards & 0xFFFFFF, cards >> 32) + (cards & 0xF000000)


cdef inline int removals(Tally cards, Tally most_inside) noexcept nogil:
    """The fewest moves that remove these cards, if at most so many pairs a family are made among them."""
    cdef Tally lows = cards & 0xFFFFFFFULL, highs = cards >> 32
    cdef Tally moves = lows + highs - smaller(smaller(lows, highs), most_inside)
    return total(moves)


cdef inline int fewest_moves(
    const Tallies *tallies,
    const Layout *layout,
    Tally cards,
    Tally most_inside,
    Tally unmatched,
    Talon waste,
    Talon stock,
    Talon reached,
    int least_removals,
) noexcept nogil:
    """`cards` must go, of which `unmatched` need talon partners; the stock cards `reached` must be reached;
    and there must be so many removals in all, of these cards or others.
    """
    cdef Tally missing = excess(partners_of(unmatched), talon_tally(tallies, waste | reached))
    cdef Talon card, rest = stock ^ reached
    while missing:
        if not rest:
            return NEVER
        card = <Talon>first(rest)
        rest ^= card
        missing = excess(missing, one_of(layout.talon_rank[lowest(card)]))
    reached = stock ^ rest
    cdef Tally tops = talon_tally(tallies, reached) if layout.rules.stock_top else 0
    cdef int count = talon_count(reached)
    if layout.rules.draw > 1:
        least_removals = max(least_removals, removals(cards, most_inside))
        return least_removals + (max(0, count - min(total(tops), max(least_removals, total(cards)))) + 2) // 3
    return count + max(removals(excess(cards, partners_of(tops)), most_inside), least_removals - total(tops))
