# Pairs that a search for an objective passed up, and need never make.
#
# Steps are tried in order of time, and one that fails is *spurned*: ruled out for the steps that follow and all
# below them. For a line from there that made the pair later could make it first instead, with the same prizes and
# no more moves. That is untrue of a removal that ends the game, or that shifts a draw of three. If the step costs no
# more than passing it up, as one with the stock top does, then nor need a line leave both its cards on the table.
#
# A family's 4 x 4 pairs are 16 bits, with a row for each low card and a column for each high one. The cards that
# must go need a partner each among the pairs left, which soon fails where a search keeps passing them up.

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from .bits cimport SPOTS, Cards, Talon, below, bit, first, highest, lowest
from .layout cimport KING, TALON_SIZE, Layout, State, family_of, start_of, talon_can_pair
from .moves cimport Move
from .open_stock cimport on_top_of_pair
from .piles cimport Needs, Slotted, find_needs

ctypedef uint16_t Pairs

cdef struct Pairing:
    Pairs of_pyramid[SPOTS]       # each card's row or column; for a King, one bit
    Pairs of_talon[TALON_SIZE]
    uint8_t family[TALON_SIZE]
    uint8_t slot[TALON_SIZE]      # 1, 2, 4 or 8, for the first to the last row or column
    Pairs with_slots[TALON_SIZE][16]    # a card's pairs with the partners in these slots
    uint64_t to_slots[TALON_SIZE]       # the way back: times such pairs, it puts the slots at bit 24
    Needs needs
    Pairs spare[8]                # of two cards that may both stay
    uint8_t columns[2][256]       # for the first two rows, the two columns that they can take; for the last, leave

# By family.
cdef struct Open:
    Pairs unspurned[8]
    Pairs fitting[8]              # the pairs made, and those that are unspurned or spare and use no card twice


cdef inline Pairs lines_of(const Pairing *pairing, Move removal, Pairs *pair) noexcept nogil:
    """The row and column of a removal's cards, and in `pair` where they cross."""
    cdef Cards cards = removal.cards
    cdef Pairs a = pairing.of_pyramid[lowest(cards)] if cards else pairing.of_talon[lowest(removal.taken)]
    cdef Pairs b = pairing.of_talon[highest(removal.taken)] if removal.taken else pairing.of_pyramid[highest(cards)]
    pair[0] = a & b
    return a | b


cdef inline bint all_have_partners(const Pairing *pairing, Pairs fitting) noexcept nogil:
    return pairing.columns[0][fitting & 255] & pairing.columns[1][fitting >> 8] != 0


cdef inline bint make(const Pairing *pairing, Open *open, int family, Pairs lines, Pairs pair) noexcept nogil:
    """False if that leaves a card that must go without a partner."""
    open.fitting[family] &= ~lines | pair
    return not family or all_have_partners(pairing, open.fitting[family])


cdef inline bint spurn(const Pairing *pairing, Open *open, int family, Pairs pair, bint is_free) noexcept nogil:
    """False if that leaves a card that must go without a partner."""
    open.unspurned[family] &= ~pair
    open.fitting[family] &= ~pair | (0 if is_free else pairing.spare[family])
    return all_have_partners(pairing, open.fitting[family]) if family else pairing.spare[0] & pair != 0


cdef inline Talon up_to_last_needed(const Pairing *pairing, Open open, Talon cards) noexcept nogil:
    """The places that a line must reach, given cards that can pair only once it has reached them.

    We do without each, last first, until a card that must go has no partner. A card that is not reached stays, and
    then some partner of it stays too, so only its spare pairs are left to it.
    """
    cdef int card, family
    while cards:
        card = highest(cards)
        family = pairing.family[card]
        open.fitting[family] &= ~pairing.of_talon[card] | pairing.spare[family]
        if not all_have_partners(pairing, open.fitting[family]):
            return <Talon>below(card + 1)
        cards ^= <Talon>bit(card)
    return 0


cdef inline Talon needed_next_pass(const Pairing *pairing, const Layout *layout, Open open, Talon waste) noexcept nogil:
    """The waste cards that the next pass must reach, if there has to be one.

    The waste is a pile, so a card cannot pair with one that must be gone to uncover it: see piles.pxd. One for which
    no other partner can be spared stays until the redeal, as do those beneath. Going down from it, we do without each
    card until one that must go is left with no partner.
    """
    cdef Talon rest = waste & ~layout.in_talon[KING]
    if not rest:
        return 0
    cdef int partner, family, card = highest(rest)
    cdef Slotted gone = pairing.needs.turned
    if layout.rules.stock_top:
        gone = pairing.needs.common[layout.talon_rank[card]][pairing.slot[card]]
    cdef Open dug = open
    cdef Pairs left
    while rest:
        card = highest(rest)
        partner, family = 13 - layout.talon_rank[card], pairing.family[card]
        left = dug.fitting[family] & open.unspurned[family] & pairing.with_slots[card][~gone >> 4 * partner & 15]
        gone |= pairing.needs.common[partner][left * pairing.to_slots[card] >> 24 & 15]
        dug.fitting[family] &= ~pairing.of_talon[card] | left
        if not all_have_partners(pairing, dug.fitting[family]):
            break
        rest ^= <Talon>bit(card)
    return waste & up_to_last_needed(pairing, open, rest)


cdef inline void start_pairing(Pairing *pairing, const Layout *layout) noexcept nogil:
    """For a zeroed pairing."""
    cdef State start = start_of(layout)
    cdef uint8_t pyramid_slots[SPOTS]
    cdef Pairs line
    cdef Cards cards
    cdef int rank, card, slot, slots, rows, a, b, number
    for rank in range(1, KING + 1):
        slot, line = 1, 1 if rank == KING else 0xF if rank <= 6 else 0x1111
        cards = layout.in_pyramid[rank]
        while cards:
            pairing.of_pyramid[lowest(cards)], pyramid_slots[lowest(cards)] = line, slot
            slot, line = 2 * slot, line << (4 if rank <= 6 else 1)
            cards &= cards - 1
        cards = layout.in_talon[rank]
        while cards:
            card = lowest(cards)
            pairing.of_talon[card], pairing.slot[card], pairing.family[card] = line, slot, family_of(rank)
            pairing.to_slots[card] = (0x1000 if rank <= 6 else 0x1248) << 12 - lowest(line)
            for slots in range(1, 16):
                pairing.with_slots[card][slots] = pairing.with_slots[card][slots & slots - 1] | (
                    first(line) << lowest(slots) * (1 if rank <= 6 else 4)
                )
            slot, line = 2 * slot, line << (4 if rank <= 6 else 1)
            cards &= cards - 1
    find_needs(&pairing.needs, layout, &start, pyramid_slots, pairing.slot)
    for rows in range(256):
        number = 0
        for a in range(4):
            for b in range(a + 1, 4):
                if (rows >> a & rows >> 4 + b | rows >> b & rows >> 4 + a) & 1:
                    pairing.columns[0][rows] |= 1 << number
                    pairing.columns[1][rows] |= 32 >> number
                number += 1


cdef inline Pairs lines_of_rank(const Pairing *pairing, const Layout *layout, int rank, Move among) noexcept nogil:
    cdef Pairs lines = 0
    cdef Cards cards = among.cards & layout.in_pyramid[rank]
    cdef Talon taken = among.taken & layout.in_talon[rank]
    while cards:
        lines |= pairing.of_pyramid[lowest(cards)]
        cards &= cards - 1
    while taken:
        lines |= pairing.of_talon[lowest(taken)]
        taken &= taken - 1
    return lines


cdef inline Pairs pairs_within(const Pairing *pairing, const Layout *layout, int family, Move cards) noexcept nogil:
    return lines_of_rank(pairing, layout, family, cards) & lines_of_rank(pairing, layout, 13 - family, cards)


cdef inline Open open_pairs(Pairing *pairing, const Layout *layout, Move must_go) noexcept nogil:
    """At the start of a search. Cards that are gone count as paired with each other."""
    cdef Open open
    cdef Move every = Move(layout.pyramid, layout.talon), may_stay = Move(~must_go.cards, ~must_go.taken)
    cdef Pairs fitting
    cdef Cards lows, highs
    cdef int family
    memset(&open, 0xFF, sizeof(open))
    pairing.spare[0] = lines_of_rank(pairing, layout, KING, may_stay)
    for family in range(1, 7):
        fitting = pairs_within(pairing, layout, family, every)
        if not talon_can_pair(layout):
            fitting &= ~pairs_within(pairing, layout, family, Move(0, layout.talon))
        lows = layout.in_pyramid[family]
        while lows:
            highs = layout.in_pyramid[13 - family]
            while highs:
                if on_top_of_pair(first(lows), first(highs), layout.rules.overlap) & (first(lows) | first(highs)):
                    fitting &= ~(pairing.of_pyramid[lowest(lows)] & pairing.of_pyramid[lowest(highs)])
                highs &= highs - 1
            lows &= lows - 1
        pairing.spare[family] = pairs_within(pairing, layout, family, may_stay)
        open.fitting[family] = fitting | pairing.spare[family] | ~(
            lines_of_rank(pairing, layout, family, every) | lines_of_rank(pairing, layout, 13 - family, every)
        )
    return open
