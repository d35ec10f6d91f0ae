# Positions. A Layout is what a search starts from: the switches, and which rank lies where. A State is what
# has become of it since. Suits never matter.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from .bits cimport SPOTS, Cards, Talon, bit

cdef enum:
    KING = 13
    PYRAMID_SIZE = 28
    TALON_SIZE = 24
    DECK_SIZE = 52
    UNLIMITED = -1

cdef extern from *:
    enum: MOST_REDEALS  # from game/rules.json, by way of tools/engine_macros.py

# Four bits a family, each holding 7 + the family's debt: its pyramid cards of one rank, less its talon
# cards of the other. That many pairs must be made inside the pyramid. The top bit says that it owes any.
ctypedef uint32_t Debts

cdef enum:
    NO_DEBTS = 0x777777
    OWING = 0x888888

cdef struct Switches:
    int redeals          # that are left
    bint stock_top
    bint overlap
    bint all_cards
    bint microsoft_scoring
    int draw
    Talon reserve        # its places: one row, or rows of eight, each on top of the one before

cdef struct Layout:
    Switches rules
    Cards pyramid
    Talon talon          # may have gaps
    int cursor
    Debts debts
    uint8_t rank[SPOTS]
    uint8_t talon_rank[TALON_SIZE]
    Cards in_pyramid[KING + 1]
    Talon in_talon[KING + 1]

cdef struct State:
    Cards pyramid
    Talon talon
    Debts debts
    int passes_done      # since the layout
    int cursor           # one past the waste top, or 0


cdef inline int family_of(int rank) noexcept nogil:
    """1 to 6, or 0 for Kings."""
    return min(rank, 13 - rank)


cdef inline Debts one_pair(int family) noexcept nogil:
    return (<Debts>1 << 4 * family) >> 4


cdef inline int debt(Debts debts, int family) noexcept nogil:
    return <int>(debts >> 4 * (family - 1) & 15) - 7


cdef inline void lay_out(Layout *layout, const uint8_t *deck) noexcept nogil:
    """From 52 ranks in deck order, with 0 for a card that is gone. The waste is left empty."""
    cdef int row, column, index, rank
    cdef Debts debts = NO_DEBTS
    cdef Cards cards = 0
    memset(layout.in_pyramid, 0, sizeof(layout.in_pyramid))
    memset(layout.in_talon, 0, sizeof(layout.in_talon))
    for row in range(7):
        for column in range(row + 1):
            index, rank = 7 * row + column, deck[row * (row + 1) // 2 + column]
            layout.rank[index] = rank
            layout.in_pyramid[rank] |= bit(index)
            cards |= bit(index)
            debts += <Debts>(bit(4 * rank) >> 4) & 0xFFFFFF
    for index in range(TALON_SIZE):
        rank = layout.talon_rank[index] = deck[PYRAMID_SIZE + index]
        layout.in_talon[rank] |= <Talon>bit(index)
        debts -= <Debts>(bit(4 * (13 - rank)) >> 4) & 0xFFFFFF
    layout.pyramid, layout.talon = cards ^ layout.in_pyramid[0], 0xFFFFFF ^ layout.in_talon[0]
    layout.in_pyramid[0] = layout.in_talon[0] = layout.cursor = 0
    layout.debts = debts


cdef inline State start_of(const Layout *layout) noexcept nogil:
    return State(layout.pyramid, layout.talon, layout.debts, 0, layout.cursor)


cdef inline Layout layout_at(const Layout *layout, const State *state) noexcept nogil:
    """The layout that starts from this state. Every card keeps its bit."""
    cdef Layout later = layout[0]
    cdef int rank
    later.pyramid, later.talon, later.cursor, later.debts = state.pyramid, state.talon, state.cursor, state.debts
    if later.rules.redeals != UNLIMITED:
        later.rules.redeals -= state.passes_done
    for rank in range(1, KING + 1):
        later.in_pyramid[rank] &= state.pyramid
        later.in_talon[rank] &= state.talon
    return later


cdef inline bint is_won(const Layout *layout, const State *state) noexcept nogil:
    return not state.pyramid and not (layout.rules.all_cards and state.talon)


cdef inline bint can_redeal(const Layout *layout, const State *state) noexcept nogil:
    return state.passes_done != layout.rules.redeals


cdef inline uint64_t time_of(const Layout *layout, const State *state) noexcept nogil:
    """From 1 up. Earlier is better: a position can draw on to any with its key that is no earlier."""
    return 1 if layout.rules.redeals == UNLIMITED else 1 + 32 * state.passes_done + state.cursor


cdef inline bint talon_can_pair(const Layout *layout) noexcept nogil:
    """Whether two cards outside the pyramid can ever be free together."""
    return layout.rules.stock_top or layout.rules.reserve


cdef inline bint only_owed_pairs(const Layout *layout) noexcept nogil:
    """Whether a win needs a pyramid partner for every talon card, so that a pair not owed strands two."""
    return layout.rules.all_cards and not talon_can_pair(layout)
