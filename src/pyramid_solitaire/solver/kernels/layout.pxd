# What a search starts from: which rank lies where, and the switches. Suits never matter.

from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from .bits cimport SPOTS, Cards, Talon, bit

cdef enum:
    KING = 13
    PYRAMID_SIZE = 28
    TALON_SIZE = 24
    UNLIMITED = -1

# Four bits a family, each holding 7 + the family's debt: its pyramid cards of one rank, less its talon
# cards of the other. That many pairs must be made inside the pyramid. The top bit says that it owes any.
ctypedef uint32_t Debts

cdef enum:
    NO_DEBTS = 0x777777
    OWING = 0x888888

cdef struct Switches:
    int redeals
    bint stock_top
    bint overlap
    bint all_cards

cdef struct Layout:
    Switches rules
    Cards pyramid
    Talon talon
    int waste_size
    Debts debts
    uint8_t rank[SPOTS]
    uint8_t talon_rank[TALON_SIZE]
    Cards in_pyramid[KING + 1]
    Talon in_talon[KING + 1]


cdef inline int family_of(int rank) noexcept nogil:
    """1 to 6, or 0 for Kings."""
    return rank if rank <= 6 else 13 - rank


cdef inline Debts one_pair(int family) noexcept nogil:
    return (<Debts>1 << 4 * family) >> 4


cdef inline int debt(Debts debts, int family) noexcept nogil:
    return <int>(debts >> 4 * (family - 1) & 15) - 7


cdef inline void lay_out(Layout *layout, const uint8_t *pyramid, const uint8_t *talon, int size) noexcept nogil:
    """Ranks must be 1 to 13, or 0 for a pyramid card that is gone."""
    cdef int row, column, index, rank
    cdef Debts debts = NO_DEBTS
    cdef Cards cards = 0
    memset(layout.in_pyramid, 0, sizeof(layout.in_pyramid))
    memset(layout.in_talon, 0, sizeof(layout.in_talon))
    for row in range(7):
        for column in range(row + 1):
            index, rank = 7 * row + column, pyramid[row * (row + 1) // 2 + column]
            layout.rank[index] = rank
            layout.in_pyramid[rank] |= bit(index)
            cards |= bit(index)
            debts += <Debts>(bit(4 * rank) >> 4) & 0xFFFFFF
    for index in range(size):
        rank = layout.talon_rank[index] = talon[index]
        layout.in_talon[rank] |= <Talon>bit(index)
        debts -= <Debts>(bit(4 * (13 - rank)) >> 4) & 0xFFFFFF
    layout.pyramid = cards ^ layout.in_pyramid[0]
    layout.in_pyramid[0] = 0
    layout.talon = <Talon>bit(size) - 1
    layout.debts = debts


cdef inline int check_ranks(bytes ranks, int least) except -1:
    cdef uint8_t rank
    for rank in ranks:
        if not least <= rank <= KING:
            raise ValueError(f"{rank} is not a rank")
    return 0


cdef inline int read_switches(Switches *rules, tuple switches) except -1:
    rules.redeals, rules.stock_top, rules.overlap, rules.all_cards = switches
    if not UNLIMITED <= rules.redeals <= 9:
        raise ValueError("redeals must be 0 to 9, or -1 for unlimited")
    return 0


cdef inline int read_layout(Layout *layout, tuple packed) except -1:
    """Reads what solver/packing.py writes."""
    cdef bytes pyramid = <bytes?>packed[0], talon = <bytes?>packed[1]
    layout.waste_size = packed[2]
    if len(pyramid) != PYRAMID_SIZE or not 0 <= layout.waste_size <= len(talon) <= TALON_SIZE:
        raise ValueError("a layout has 28 places and at most 24 talon cards")
    check_ranks(pyramid, 0)
    check_ranks(talon, 1)
    lay_out(layout, pyramid, talon, len(talon))
    return read_switches(&layout.rules, packed[3])
