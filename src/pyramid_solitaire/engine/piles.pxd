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
from .matchings cimport Matchings, Options, Side, Sides, partner_slots

# Cards of both sides, as four bits for each rank's slots.
ctypedef uint64_t Slotted

cdef struct Needs:
    Slotted common[KING][16]    # by rank and slots: what is gone once any one of those cards has left
    Slotted turned              # the waste and the stock


cdef inline void add_covers(
    Needs *needs, const Side *side, const uint8_t *ranks, Cards cards, int one_cover, int other_cover
) noexcept nogil:
    """For cards that are covered by those so many bits further on."""
    cdef Slotted cones[SPOTS + 8]
    cdef int card
    memset(cones, 0, sizeof(cones))
    while cards:
        card = highest(cards)
        cards ^= bit(card)
        cones[card] = cones[card + one_cover] | cones[card + other_cover]
        if ranks[card] != KING:
            cones[card] |= <Slotted>side.slot[card] << 4 * ranks[card]
            needs.common[ranks[card]][side.slot[card]] = cones[card]


cdef inline void find_needs(Needs *needs, const Sides *sides, const State *start) noexcept nogil:
    cdef const Layout *layout = sides.layout
    cdef Talon turned = start.talon & ~layout.rules.reserve & ~layout.in_talon[KING]
    cdef int card, rank, slots
    memset(needs.common, 0xFF, sizeof(needs.common))
    add_covers(needs, &sides.pyramid, layout.rank, start.pyramid, 7, 8)
    if layout.rules.reserve:
        add_covers(needs, &sides.talon, layout.talon_rank, start.talon & layout.rules.reserve, 8, 8)
    needs.turned = 0
    while turned:
        card = lowest(turned)
        turned &= turned - 1
        rank = layout.talon_rank[card]
        needs.turned |= <Slotted>sides.talon.slot[card] << 4 * rank
        needs.common[rank][sides.talon.slot[card]] = needs.turned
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
    cdef Slotted gone = 0
    # A waste card has no partner in the waste, nor without a stock top in the stock.
    if not pile & layout.rules.reserve:
        gone = needs.common[layout.talon_rank[card]][sides.talon.slot[card]] if layout.rules.stock_top else needs.turned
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
