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


cdef inline uint64_t piled(uint64_t pile, int rank) noexcept nogil:
    """The pile of unpaired ranks, four bits each, after one more card."""
    return pile >> 4 if (pile & 15) + rank == 13 else pile << 4 | rank


cdef inline int pile_name(uint64_t pile) noexcept nogil:
    """0 to 63, from the top alone, which a pile that has lost its bottom still has. The empty pile is 0."""
    return (pile & 0xFFFFFF) * HASH_FACTOR >> 58


cdef inline Talon dig(const Layout *layout, Talon after, Talon waste, Talon fixed) noexcept nogil:
    """The fewest first cards of `after`, taking in all its waste cards, that pair off; zero if none do.

    `fixed` cards were in the waste before the search began, too early for two of them to have paired.
    """
    cdef Talon card, rest = after
    cdef uint64_t rank, pile = 0
    while rest:
        card = <Talon>first(rest)
        rest ^= card
        rank = layout.talon_rank[lowest(card)]
        # A pile deeper than 16 loses its bottom, but could not be emptied by the cards left anyway.
        pile = pile >> 4 if ((pile & 15) + rank == 13) & (card > fixed) else pile << 4 | rank
        if not (pile | rest & waste):
            return after ^ rest
    return 0


cdef inline Talon worth_digging(const Layout *layout, Talon talon, Talon buried, int cursor) noexcept nogil:
    """Those of the buried cards that might be dug out, found in one sweep: most cannot be.

    A run that pairs off leaves the pile of unpaired cards as it found it. So a card is only worth trying if
    the top of that pile, just after the card, is seen again at the waste top or later.
    """
    cdef uint64_t pile = 0, seen_later = 0
    cdef int tops[TALON_SIZE]
    cdef Talon hopeful = 0, rest = talon & (0 - <Talon>first(buried))
    cdef int index
    while rest:
        index = lowest(rest)
        rest &= rest - 1
        pile = piled(pile, layout.talon_rank[index])
        tops[index] = pile_name(pile)
        seen_later |= <uint64_t>(index >= cursor - 1) << tops[index]
    while buried:
        index = lowest(buried)
        buried &= buried - 1
        hopeful |= <Talon>(seen_later >> tops[index] & 1) << index
    return hopeful
