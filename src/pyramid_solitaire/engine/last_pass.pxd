# In the last pass, a waste card is free again only once all that lie on it have left.
#
# Each of those needs a partner: a pyramid card, and so everything on top of that, or a stock card, and so every
# stock card before it. Going down the waste, we collect the cards that must be gone whichever partners are
# chosen, and no card further down can pair with one of them. Below a card with no partner left, nothing is ever
# free. The only other way past is a run that pairs off by itself (see digging), which needs nothing.

from libc.stdint cimport uint64_t

from .bits cimport SPOTS, Cards, Talon, bit, highest, lowest
from .digging cimport pile_name, piled
from .layout cimport KING, Layout, State, family_of
from .matchings cimport Matchings, Options, Sides, partner_slots

# Cards of both sides, as four bits for each rank's slots.
ctypedef uint64_t Slotted

cdef struct Needs:
    Slotted common[KING][16]    # by rank and slots: what is gone once any one of those cards has left
    Slotted talon


cdef inline void find_needs(Needs *needs, const Layout *layout, const Sides *sides, const State *start) noexcept nogil:
    cdef Slotted cones[SPOTS + 8]
    cdef Slotted everything = ~<Slotted>0
    cdef Cards cards = start.pyramid
    cdef int card, rank, slots
    for card in range(SPOTS + 8):
        cones[card] = 0
    for rank in range(1, KING):
        needs.common[rank][0] = needs.common[rank][1] = needs.common[rank][2] = everything
        needs.common[rank][4] = needs.common[rank][8] = everything
    while cards:
        card = highest(cards)
        cards ^= bit(card)
        rank, cones[card] = layout.rank[card], cones[card + 7] | cones[card + 8]
        if rank != KING:
            cones[card] |= <Slotted>sides.pyramid.slot[card] << 4 * rank
            needs.common[rank][sides.pyramid.slot[card]] = cones[card]
    cards, needs.talon = start.talon, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rank = layout.talon_rank[card]
        needs.talon |= <Slotted>sides.talon.slot[card] << 4 * rank
        needs.common[rank][sides.talon.slot[card]] = needs.talon
    for rank in range(1, KING):
        for slots in range(3, 16):
            needs.common[rank][slots] = needs.common[rank][slots & -slots] & needs.common[rank][slots & slots - 1]


cdef inline bint unpile(
    const Layout *layout, const Sides *sides, const Needs *needs, Options *options, Talon waste
) noexcept nogil:
    """Rules out the pairs that this waste, which is not empty, forbids. False if that leaves no win."""
    cdef int rank, name, lost, card = highest(waste)
    # No card finds its partner further down the waste, or without a stock top anywhere in the talon.
    cdef Slotted gone = needs.common[layout.talon_rank[card]][sides.talon.slot[card]]
    cdef Slotted gone_at[64]    # by the name of the pile, which a run that pairs off leaves as it found it
    cdef uint64_t pile = 0, names = 1
    cdef const Matchings *partners
    cdef Matchings left
    gone_at[0] = gone = gone if layout.rules.stock_top else needs.talon
    while waste:
        card = highest(waste)
        waste ^= <Talon>bit(card)
        rank, partners = layout.talon_rank[card], sides.talon.partners[card]
        left, lost = options.left[family_of(rank)], gone >> 4 * (13 - rank) & 15
        gone |= needs.common[13 - rank][partner_slots(partners, left) & ~lost]
        left &= ~(partners[lost] & sides.talon.across[card])
        if not left:
            return False
        options.left[family_of(rank)] = left
        if layout.rules.stock_top:
            pile = piled(pile, rank)
            name = pile_name(pile)
            gone &= gone_at[name] | (names >> name & 1) - 1
            gone_at[name] = gone
            names |= bit(name)
    return ~gone != 0 or not layout.rules.all_cards
