# In the last pass, the waste can only be unpiled from the top.
#
# So a waste card cannot pair with a pyramid card that must be gone before it is uncovered. Going down the waste,
# we collect those: each card on the way needs one of its partners, and so whatever lies on top of them all. If
# it has none left, nothing beneath it is ever free. A card is let off if it may pair with one in the stock, or
# if it lies in a run that pairs off by itself (see digging).

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon, below, bit, highest, lowest
from .digging cimport pile_name, piled
from .layout cimport TALON_SIZE, Layout, State, family_of
from .matchings cimport SLOTS, Matchings, Options, Partners, Slots


cdef inline bint unpile_waste(
    const Layout *layout, const Slots *slots, const State *state, Options *options
) noexcept nogil:
    """Rules out the pairs that the waste's order forbids. False if that leaves no win."""
    cdef Talon ahead, waste = state.talon & <Talon>below(state.cursor)
    cdef Talon stock = state.talon ^ waste if layout.rules.stock_top else 0
    cdef Cards needed, gone = 0, everything = ~gone
    cdef Cards gone_at[64]    # by the name of the pile: a run that pairs off leaves that as it found it
    cdef uint64_t pile = 0, names = 1
    cdef const Partners *partners
    cdef Matchings left
    cdef int card, rank, slot, name
    gone_at[0] = 0
    while waste:
        card = highest(waste)
        waste ^= <Talon>bit(card)
        rank = layout.talon_rank[card]
        partners, left = slots.talon.partners[card], options.left[family_of(rank)]
        for slot in range(SLOTS):
            left &= ~(partners.in_slot[slot] & -<Matchings>(slots.card[13 - rank][slot] & gone != 0))
        if not left:
            return False
        options.left[family_of(rank)] = left

        needed = everything
        for slot in range(SLOTS):
            needed &= slots.cone[13 - rank][slot] | -<Cards>(left & partners.in_slot[slot] == 0)
        ahead = stock & layout.in_talon[13 - rank]
        slot = slots.talon.slot[lowest(ahead | bit(TALON_SIZE))]
        gone |= needed & -<Cards>(left & partners.from_slot[slot] == 0)
        if layout.rules.stock_top:
            pile = piled(pile, rank)
            name = pile_name(pile)
            gone &= gone_at[name] if names >> name & 1 else everything
            gone_at[name] = gone
            names |= bit(name)
    return not (layout.rules.all_cards and gone == everything)
