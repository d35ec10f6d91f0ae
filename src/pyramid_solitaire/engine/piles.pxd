# A card in a pile is free only once all that lie on it have left: in the last pass's waste, for one.
#
# Each of those needs a partner, and so everything on top of that partner, or for one in the stock every stock
# card before it. Going down the pile, we collect the cards that must be gone whichever partners are chosen, and
# no card further down can pair with one of them. Below a card with no partner left, nothing is ever free.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from .bits cimport SPOTS, Cards, Talon, bit, highest, lowest
from .digging cimport name_of_unpaired, with_rank
from .layout cimport KING, Layout, State, family_of
from .matchings cimport Matchings, Options, Sides, partner_slots

# Cards of both sides, as four bits for each rank's slots.
ctypedef uint64_t Slotted

cdef struct Needs:
    Slotted common[KING][16]    # by rank and slots: what is gone once any one of those cards has left
    Slotted turned              # the waste and the stock


cdef inline void find_needs(
    Needs *needs, const Layout *layout, const State *start, const uint8_t *pyramid_slots, const uint8_t *talon_slots
) noexcept nogil:
    cdef Slotted cones[SPOTS + 8]
    cdef Slotted own
    cdef Cards pyramid = start.pyramid
    cdef Talon talon = start.talon & ~layout.in_talon[KING]
    cdef int card, rank, slots
    memset(needs.common, 0xFF, sizeof(needs.common))
    memset(cones, 0, sizeof(cones))
    while pyramid:
        card = highest(pyramid)
        pyramid ^= bit(card)
        rank, cones[card] = layout.rank[card], cones[card + 7] | cones[card + 8]
        if not layout.in_pyramid[KING] & bit(card):
            cones[card] |= <Slotted>pyramid_slots[card] << 4 * rank
            needs.common[rank][pyramid_slots[card]] = cones[card]
    needs.turned = 0
    while talon:
        card = lowest(talon)
        talon &= talon - 1
        rank = layout.talon_rank[card]
        own = <Slotted>talon_slots[card] << 4 * rank
        if not layout.rules.reserve >> card & 1:
            own = needs.turned = needs.turned | own
        needs.common[rank][talon_slots[card]] = own
    for rank in range(1, KING):
        for slots in range(3, 16):
            needs.common[rank][slots] = needs.common[rank][slots & -slots] & needs.common[rank][slots & slots - 1]


cdef inline bint unpile(
    const Sides *sides, const Needs *needs, Options *options, Talon pile, bint digging
) noexcept nogil:
    """Rules out the pairs that this pile of talon cards forbids. False if that leaves no win.

    With `digging`, a run that pairs off by itself is another way down, and needs nothing.
    """
    cdef const Layout *layout = sides.layout
    pile &= ~layout.in_talon[KING]
    if not pile:
        return True
    cdef int rank, name, lost, card = highest(pile)
    # A waste card has no partner in the waste, nor without a stock top in the stock.
    cdef Slotted gone = needs.turned
    if layout.rules.stock_top:
        gone = needs.common[layout.talon_rank[card]][sides.talon.slot[card]]
    # Two talon cards that cannot meet are still matched if they are left behind, or dug.
    cdef Matchings must_meet = -<Matchings>(layout.rules.all_cards and not digging), left
    cdef const Matchings *partners
    cdef uint64_t unpaired = 0, names = 1
    cdef Slotted gone_at[64]    # by the name of the unpaired ranks, which a run that pairs off leaves as they were
    gone_at[0] = gone
    while pile:
        card = highest(pile)
        pile ^= <Talon>bit(card)
        rank, partners = layout.talon_rank[card], sides.talon.partners[card]
        left, lost = options.left[family_of(rank)], gone >> 4 * (13 - rank) & 15
        gone |= needs.common[13 - rank][partner_slots(partners, left) & ~lost]
        left &= ~(partners[lost] & (sides.talon.across[card] | must_meet))
        if not left:
            return False
        options.left[family_of(rank)] = left
        if digging:
            unpaired = with_rank(unpaired, rank)
            name = name_of_unpaired(unpaired)
            gone &= gone_at[name] | (names >> name & 1) - 1
            gone_at[name] = gone
            names |= bit(name)
    return ~gone != 0 or not layout.rules.all_cards
