# The open-stock test: could the pyramid be cleared if every talon card were always at hand?
#
# A card with a talon partner can then leave whenever it is free, so all that matters is to choose each
# family's owed pairs such that no pair waits, through the cards on top of it, for itself. The cards so
# chosen are a *plan*. A plan stays good while play removes other cards, so most moves need no new test.

from libc.string cimport memset

from .bits cimport Cards, Talon, cone, first
from .layout cimport Debts, Layout, debt, one_pair
from .spurned cimport Spurned, pyramid_partners, serves_family

cdef enum:
    MOST_PAIRS = 14

cdef extern from *:
    """
    #define NO_PLAN (~0ULL)
    """
    const Cards NO_PLAN

cdef struct Pairing:
    const Layout *layout
    const Spurned *spurned
    Talon talon
    Cards pairs[MOST_PAIRS]
    # waits[n][i]: with n pairs chosen, every card that must be gone before pair i can leave.
    Cards waits[MOST_PAIRS + 1][MOST_PAIRS]


cdef inline Cards on_top_of_pair(Cards a, Cards b, bint overlap) noexcept nogil:
    """The cards that must go before these two. It includes one of them when they can never pair."""
    cdef Cards covers = (cone(a) ^ a) | (cone(b) ^ b)
    if overlap and ((a << 7 | a << 8) & b or (b << 7 | b << 8) & a):
        return covers & ~(a | b)
    return covers


cdef inline Cards choose_pairs(
    Pairing *pairing, int family, int families_left, int chosen, Cards unused, Debts debts, Cards lows
) noexcept nogil:
    """The rest of a plan, from this family on. Its next pair takes one of `lows`, so no choice comes twice."""
    cdef const Layout *layout = pairing.layout
    while debt(debts, family) <= 0 and serves_family(layout, pairing.spurned, pairing.talon, unused, family):
        families_left -= 1
        if not families_left:
            return 0
        family = family + 1 if family < 6 else 1
        lows = unused & layout.in_pyramid[family]
    cdef int i
    cdef Cards a, b, highs, pair, direct, waits, plan
    cdef const Cards *before = pairing.waits[chosen]
    while lows:
        a = first(lows)
        lows ^= a
        highs = pyramid_partners(pairing.spurned, unused & layout.in_pyramid[13 - family], a)
        while highs:
            b = first(highs)
            highs ^= b
            pair = a | b
            waits = direct = on_top_of_pair(a, b, layout.rules.overlap)
            if direct & pair:
                continue
            for i in range(chosen):
                waits |= before[i] | pairing.pairs[i] if pairing.pairs[i] & direct else 0
            if waits & pair:
                continue
            for i in range(chosen):
                pairing.waits[chosen + 1][i] = before[i] | (waits | pair if before[i] & pair else 0)
            pairing.pairs[chosen], pairing.waits[chosen + 1][chosen] = pair, waits
            plan = choose_pairs(
                pairing, family, families_left, chosen + 1, unused ^ pair, debts - one_pair(family), lows
            )
            if plan != NO_PLAN:
                return plan | pair
    return NO_PLAN


cdef inline Cards plan_around(
    const Layout *layout, const Spurned *spurned, Cards pyramid, Talon talon, Debts debts, int suspect
) noexcept nogil:
    """A plan without the spurned pairs, or NO_PLAN. It starts with the family most likely to fail."""
    cdef Pairing pairing
    pairing.layout, pairing.spurned, pairing.talon = layout, spurned, talon
    return choose_pairs(&pairing, suspect, 6, 0, pyramid, debts, pyramid & layout.in_pyramid[suspect])


cdef inline Cards find_plan(const Layout *layout, Cards pyramid, Debts debts, int suspect) noexcept nogil:
    cdef Spurned nothing
    memset(&nothing, 0, sizeof(nothing))
    return plan_around(layout, &nothing, pyramid, 0, debts, suspect)
