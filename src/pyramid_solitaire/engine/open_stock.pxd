# The open-stock test: could the pyramid be cleared if every talon card were always at hand?
#
# A card with a talon partner can then leave whenever it is free, so all that matters is to choose each
# family's owed pairs such that no pair waits, through the cards on top of it, for itself. The cards so
# chosen are a *plan*. A plan stays good while play removes other cards, so most moves need no new test.

from .bits cimport Cards, cone, first, lowest
from .layout cimport OWING, Debts, Layout, debt, one_pair

cdef enum:
    MOST_PAIRS = 14

cdef extern from *:
    """
    #define NO_PLAN (~0ULL)
    """
    const Cards NO_PLAN

cdef struct Chosen:
    Cards pairs[MOST_PAIRS]
    # waits[n][i]: with n pairs chosen, every card that must be gone before pair i can leave.
    Cards waits[MOST_PAIRS + 1][MOST_PAIRS]


cdef inline Cards on_top_of_pair(Cards a, Cards b, bint overlap) noexcept nogil:
    """The cards that must go before these two. It includes one of them when they can never pair."""
    cdef Cards covers = (cone(a) ^ a) | (cone(b) ^ b)
    if overlap and ((a << 7 | a << 8) & b or (b << 7 | b << 8) & a):
        return covers & ~(a | b)
    return covers


cdef inline bint add_pair(Chosen *chosen, int count, Cards pair, Cards in_the_way) noexcept nogil:
    """Adds a pair to the first `count`, unless it would then wait for itself."""
    cdef const Cards *before = chosen.waits[count]
    cdef Cards waits = in_the_way
    cdef int i
    if waits & pair:
        return False
    for i in range(count):
        waits |= before[i] | chosen.pairs[i] if chosen.pairs[i] & in_the_way else 0
    if waits & pair:
        return False
    for i in range(count):
        chosen.waits[count + 1][i] = before[i] | (waits | pair if before[i] & pair else 0)
    chosen.pairs[count], chosen.waits[count + 1][count] = pair, waits
    return True


cdef inline Cards pay_debts(
    const Layout *layout, Chosen *chosen, int count, Cards unused, Debts debts, int family, Cards lows
) noexcept nogil:
    """The rest of a plan, from this family on. Its next pair takes one of `lows`, so no choice comes twice."""
    cdef Cards a, b, highs, plan
    if debt(debts, family) <= 0:
        if not debts & OWING:
            return 0
        family = lowest(debts & OWING) // 4 + 1
        lows = unused & layout.in_pyramid[family]
    while lows:
        a = first(lows)
        lows ^= a
        highs = unused & layout.in_pyramid[13 - family]
        while highs:
            b = first(highs)
            highs ^= b
            if add_pair(chosen, count, a | b, on_top_of_pair(a, b, layout.rules.overlap)):
                plan = pay_debts(layout, chosen, count + 1, unused ^ a ^ b, debts - one_pair(family), family, lows)
                if plan != NO_PLAN:
                    return plan | a | b
    return NO_PLAN


cdef inline Cards find_plan(const Layout *layout, Cards pyramid, Debts debts, int suspect) noexcept nogil:
    """A plan, or NO_PLAN. It starts with the family most likely to fail."""
    cdef Chosen chosen
    return pay_debts(layout, &chosen, 0, pyramid, debts, suspect, pyramid & layout.in_pyramid[suspect])
