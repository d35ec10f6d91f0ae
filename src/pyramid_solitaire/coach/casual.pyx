"""Games by a casual player, who removes Kings, else any pair that takes a pyramid card, else draws."""

from libc.stdint cimport uint64_t

from ..solver.kernels.bits cimport (Cards, Talon, below, bit, first, free_cards, highest, lowest, overlapped_by,
                                    strip)
from ..solver.kernels.layout cimport KING, UNLIMITED, Layout, read_layout

cdef enum:
    # Nine free cards make at most 16 + 4 pairs, and each of seven may overlap two.
    MOST_PAIRS = 40

cdef struct Pair:
    Cards cards
    Talon taken


cdef inline int list_pairs(Pair *pairs, const Layout *layout, Cards pyramid, Talon tops) noexcept nogil:
    cdef Cards card, partners, rest = free_cards(pyramid)
    cdef Talon takeable
    cdef int wanted, count = 0
    while rest:
        card = first(rest)
        rest ^= card
        wanted = 13 - layout.rank[lowest(card)]
        partners = rest | overlapped_by(pyramid, card) if layout.rules.overlap else rest
        partners &= layout.in_pyramid[wanted]
        while partners:
            pairs[count] = Pair(card | first(partners), 0)
            count += 1
            partners &= partners - 1
        takeable = tops & layout.in_talon[wanted]
        while takeable:
            pairs[count] = Pair(card, <Talon>first(takeable))
            count += 1
            takeable &= takeable - 1
    return count


cdef bint wins(const Layout *layout, uint64_t *random) noexcept nogil:
    cdef Cards pyramid = layout.pyramid
    cdef Talon talon = layout.talon & ~layout.in_talon[KING], waste = talon & <Talon>below(layout.waste_size)
    cdef Talon stock_top, waste_top
    cdef Pair pair
    cdef Pair pairs[MOST_PAIRS]
    cdef int count, redeals = layout.rules.redeals
    cdef bint pass_was_idle = False
    while True:
        pyramid = strip(pyramid, layout.in_pyramid[KING])
        if not pyramid and not (layout.rules.all_cards and talon):
            return True
        stock_top = <Talon>first(talon ^ waste)
        waste_top = <Talon>bit(highest(waste)) if waste else 0
        count = list_pairs(pairs, layout, pyramid, waste_top | (stock_top if layout.rules.stock_top else 0))
        # Pairs within the talon wait until the pyramid is gone, unless this is the last chance at them.
        if not count and layout.rules.all_cards and layout.rules.stock_top and stock_top and waste_top:
            pairs[0] = Pair(0, stock_top | waste_top)
            count = (not pyramid or not redeals) and (
                layout.talon_rank[lowest(stock_top)] + layout.talon_rank[lowest(waste_top)] == 13
            )
        if count:
            random[0] = random[0] * 6364136223846793005ULL + 1442695040888963407ULL
            pair = pairs[(random[0] >> 32) * count >> 32]
            pyramid, talon, waste = pyramid ^ pair.cards, talon ^ pair.taken, waste & ~pair.taken
            pass_was_idle = False
        elif stock_top:
            waste |= stock_top
        elif redeals and not pass_was_idle:
            waste, pass_was_idle = 0, True
            redeals -= redeals != UNLIMITED
        else:
            return False


def casual_wins(tuple packed, int games):
    """How many of so many games are won. The player's choices come from a fixed seed."""
    cdef Layout layout
    cdef uint64_t random = 1
    cdef int _, won = 0
    read_layout(&layout, packed)
    with nogil:
        for _ in range(games):
            won += wins(&layout, &random)
    return won
