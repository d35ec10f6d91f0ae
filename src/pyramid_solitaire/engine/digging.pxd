# Pairs of stock top and waste top, made only when they are needed.
#
# Such a pair helps the verdict in one way alone: it uncovers the waste card beneath. And one waste card
# lies directly on another only if the two were once stock top and waste top, so a search may decide
# afterwards that they left then. To dig out a buried card, the cards after it must therefore pair off like
# brackets, as far as the waste top or on into the stock. The shortest such run is best, because the rest of
# a longer one pairs off by itself and can still be dug later. Pairing at the first chance finds that run.

from libc.stdint cimport uint64_t

from .bits cimport HASH_FACTOR, Talon, first, lowest
from .layout cimport TALON_SIZE, Layout


cdef inline uint64_t with_rank(uint64_t unpaired, int rank) noexcept nogil:
    """The ranks still unpaired, four bits each and the newest lowest, after one more card."""
    return unpaired >> 4 if (unpaired & 15) + rank == 13 else unpaired << 4 | rank


cdef inline int name_of_unpaired(uint64_t unpaired) noexcept nogil:
    """0 to 63, and 0 for none. It is from the newest six alone, as the oldest are lost once there are over 16."""
    return (unpaired & 0xFFFFFF) * HASH_FACTOR >> 58


cdef inline Talon dig(const Layout *layout, Talon after, Talon waste, Talon fixed) noexcept nogil:
    """The fewest first cards of `after`, taking in all its waste cards, that pair off; zero if none do.

    `fixed` cards were in the waste before the search began, too early for two of them to have paired.
    """
    cdef Talon card, rest = after
    cdef uint64_t unpaired = 0
    cdef int rank
    while rest:
        card = <Talon>first(rest)
        rest ^= card
        rank = layout.talon_rank[lowest(card)]
        # Over 16 unpaired ranks lose the oldest, but could not all be paired by the cards left anyway.
        unpaired = with_rank(unpaired, rank) if card > fixed else unpaired << 4 | rank
        if not (unpaired | rest & waste):
            return after ^ rest
    return 0


cdef inline Talon worth_digging(const Layout *layout, Talon talon, Talon buried, int cursor) noexcept nogil:
    """Those of the buried cards that might be dug out, found in one sweep: most cannot be.

    A run that pairs off leaves the unpaired ranks as it found them. So a card is only worth trying if those,
    just after the card, are seen again at the waste top or later.
    """
    cdef uint64_t unpaired = 0, seen_later = 0
    cdef int names[TALON_SIZE]
    cdef Talon hopeful = 0, rest = talon & (0 - <Talon>first(buried))
    cdef int index
    while rest:
        index = lowest(rest)
        rest &= rest - 1
        unpaired = with_rank(unpaired, layout.talon_rank[index])
        names[index] = name_of_unpaired(unpaired)
        seen_later |= <uint64_t>(index >= cursor - 1) << names[index]
    while buried:
        index = lowest(buried)
        buried &= buried - 1
        hopeful |= <Talon>(seen_later >> names[index] & 1) << index
    return hopeful
