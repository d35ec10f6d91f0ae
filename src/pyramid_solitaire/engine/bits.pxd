# Sets of cards as bits.
#
# A pyramid card is bit 7 * row + column, so the two cards that cover it are 7 and 8 bits further on:
#
#              0
#            7   8
#         14  15  16
#       21  22  23  24          and so on to the bottom row, 42 to 48.
#
# The other 24 cards are the talon, each the bit of its index in deck order. Any reserve comes first. Of the
# rest, those below the cursor lie in the waste.

from libc.stdint cimport uint32_t, uint64_t

ctypedef uint64_t Cards
ctypedef uint32_t Talon

cdef extern from *:
    """
    #define WHOLE_PYRAMID 0x1FDF9F1E1C181ULL
    #define HASH_FACTOR 0x9E3779B97F4A7C15ULL
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest(unsigned long long set) { unsigned long i; _BitScanForward64(&i, set); return i; }
    static int highest(unsigned long long set) { unsigned long i; _BitScanReverse64(&i, set); return i; }
    #else
    #define lowest(set) __builtin_ctzll(set)
    #define highest(set) (63 ^ __builtin_clzll(set))
    #endif
    """
    const Cards WHOLE_PYRAMID
    const uint64_t HASH_FACTOR
    # The index of the lowest or highest bit of a set that is not empty.
    int lowest(uint64_t cards) noexcept nogil
    int highest(uint64_t cards) noexcept nogil

cdef enum:
    APEX = 1
    SPOTS = 49


cdef inline uint64_t bit(int index) noexcept nogil:
    return <uint64_t>1 << index


cdef inline uint64_t below(int index) noexcept nogil:
    return bit(index) - 1


cdef inline uint64_t first(uint64_t cards) noexcept nogil:
    return cards & (0 - cards)


cdef inline uint64_t last(uint64_t cards) noexcept nogil:
    return bit(highest(cards))


cdef inline int talon_count(Talon cards) noexcept nogil:
    cards -= cards >> 1 & 0x555555
    cards = (cards & 0x333333) + (cards >> 2 & 0x333333)
    return ((cards + (cards >> 4) & 0x0F0F0F) * 0x010101) >> 16 & 31


cdef inline Cards free_cards(Cards pyramid) noexcept nogil:
    return pyramid & ~(pyramid >> 7 | pyramid >> 8)


cdef inline Cards cone(Cards card) noexcept nogil:
    """One card and every place on top of it. Bits past the bottom row are noise."""
    return WHOLE_PYRAMID * card


cdef inline Cards overlapped_by(Cards pyramid, Cards card) noexcept nogil:
    """The cards that this free card alone covers."""
    return free_cards(pyramid ^ card) & (card >> 7 | card >> 8)


cdef inline Cards strip(Cards pyramid, Cards removable) noexcept nogil:
    """The pyramid once removable cards have been taken for as long as one is free."""
    cdef Cards gone = free_cards(pyramid) & removable
    while gone:
        pyramid ^= gone
        gone = free_cards(pyramid) & removable
    return pyramid


cdef inline Cards rows_from(int row) noexcept nogil:
    return WHOLE_PYRAMID & ~below(7 * row)


cdef inline uint64_t shape(Cards pyramid) noexcept nogil:
    """An exact 15-bit name for the pyramid.

    Cards that lie in one vertical line are 15 bits apart, so this is the parity of each line's length.
    Neighbouring lines end exactly one row apart, so the parities fix every length.
    """
    pyramid ^= pyramid >> 30
    return (pyramid ^ pyramid >> 15) & 0x7FFF


cdef inline uint64_t cards_key(Cards pyramid, Talon talon) noexcept nogil:
    """An exact 39-bit name for the cards that are left."""
    return shape(pyramid) << 24 | talon


cdef inline int waste_end(Talon talon, int cursor) noexcept nogil:
    """The lowest cursor that gives the same stock and waste as this one."""
    return highest((talon & below(cursor)) << 1 | 1)


cdef inline int count_of_rank(uint64_t cards) noexcept nogil:
    """The size of a set of at most four cards."""
    cdef int count = 0, _
    for _ in range(4):
        count += cards != 0
        cards &= cards - 1
    return count
