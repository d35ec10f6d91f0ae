# Pairs of stock top and waste top, made only when they are needed.
#
# Such a pair helps the verdict in one way alone: it uncovers the waste card beneath. And one waste card
# lies directly on another only if the two were once stock top and waste top, so a search may decide
# afterwards that they left then. To dig out a buried card, the cards after it must therefore pair off like
# brackets, as far as the waste top or on into the stock. The shortest such run is best, because the rest of
# a longer one pairs off by itself and can still be dug later. Pairing at the first chance finds that run.

from libc.stdint cimport uint64_t

from .bits cimport Talon, first, lowest
from .layout cimport Layout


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
