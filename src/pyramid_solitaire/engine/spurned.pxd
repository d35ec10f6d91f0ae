# Pairs that a search passed up, and need never make.
#
# Suppose that making a pair now has failed, and the search goes on to a step that comes no earlier in the
# talon. If a win from there made that pair later, it could be made first instead: the two cards would only
# be out of the way sooner, and no time would be lost. That failed, so no win below makes the pair. For the
# same reason a position that fails without its spurned pairs has failed outright, and may be remembered.

from .bits cimport Cards, Talon, lowest
from .layout cimport Layout

cdef struct Spurned:
    Cards with_each_other     # no two of these pair
    Cards with_talon          # the cards that have spurned a talon card
    Talon by_diagonal[8]      # which ones: only free cards have entries, and no two of them share a diagonal


cdef inline void spurn(Spurned *spurned, Cards card, Talon partner) noexcept nogil:
    spurned.with_talon |= card
    spurned.by_diagonal[lowest(card) & 7] |= partner


cdef inline void vacate(Spurned *spurned, int spot) noexcept nogil:
    spurned.by_diagonal[spot & 7] = 0


cdef inline Talon talon_partners(const Spurned *spurned, Talon partners, Cards card) noexcept nogil:
    """Those that this free card (or the first of these) has not spurned."""
    return partners & ~spurned.by_diagonal[lowest(card) & 7]


cdef inline Cards pyramid_partners(const Spurned *spurned, Cards partners, Cards card) noexcept nogil:
    return partners & ~spurned.with_each_other if card & spurned.with_each_other else partners


cdef inline bint serves_rank(
    const Layout *layout, const Spurned *spurned, Talon talon, Cards cards, int rank
) noexcept nogil:
    """False if some of these cards of the rank have, between them, too few talon partners not spurned."""
    cdef Cards fussy = cards & spurned.with_talon & layout.in_pyramid[rank], rest = fussy, others
    cdef Talon partners = talon & layout.in_talon[13 - rank], mine, spare
    while rest:
        spare = mine = talon_partners(spurned, partners, rest)
        others = fussy
        while others:
            if not talon_partners(spurned, partners, others) & ~mine:
                if not spare:
                    return False
                spare &= spare - 1
            others &= others - 1
        rest &= rest - 1
    return True


cdef inline bint serves_family(
    const Layout *layout, const Spurned *spurned, Talon talon, Cards cards, int family
) noexcept nogil:
    return (
        serves_rank(layout, spurned, talon, cards, family) and serves_rank(layout, spurned, talon, cards, 13 - family)
    )
