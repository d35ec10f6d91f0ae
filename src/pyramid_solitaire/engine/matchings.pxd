# Who may still pair with whom.
#
# A family has four low cards and four high ones, so there are 24 ways to match them up, and a set of such
# *matchings* fits in one word. Every win follows one matching of each family, if we count the talon cards
# that it leaves as matched with each other. Making a pair keeps the matchings that have it, ruling one out
# drops them, and all that follows for the rest of the family comes with that one operation.
#
# A plan must fit the matchings that are left. With the goal of all cards there is a second plan, for the
# talon: two of its cards meet only once those between them are gone, unless one lies in the reserve.

from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memset

from .bits cimport SPOTS, Cards, below, bit, cone, first, lowest
from .layout cimport KING, Layout, State, family_of, only_owed_pairs
from .open_stock cimport NO_PLAN, Chosen, add_pair, on_top_of_pair

ctypedef uint32_t Matchings    # bit n is the nth permutation of 0123, in rising order
ctypedef uint32_t Families     # bits 1 to 6

cdef enum:
    HOPELESS = 3    # beside a search's other outcomes: a step failed, and so will all that follow it
    EVERY_MATCHING = 0xFFFFFF
    EVERY_FAMILY = 0x7E

# The cards of a rank take the slots 1, 2, 4 and 8: first the pyramid's, then the talon's in order, then those gone.
cdef extern from *:
    """
    #define ANY_OF_3(x, a, b, c) x, x | a, x | b, x | a | b, x | c, x | a | c, x | b | c, x | a | b | c
    #define ANY_OF(a, b, c, d) {ANY_OF_3(0, a, b, c), ANY_OF_3(d, a, b, c)}
    static const uint32_t PARTNERS[2][4][16] = {
        {ANY_OF(0x00003F, 0x000FC0, 0x03F000, 0xFC0000), ANY_OF(0x0C30C0, 0x30C003, 0xC0030C, 0x030C30),
         ANY_OF(0x514500, 0x861014, 0x280861, 0x00A28A), ANY_OF(0xA28A00, 0x492028, 0x140492, 0x005145)},
        {ANY_OF(0x00003F, 0x0C30C0, 0x514500, 0xA28A00), ANY_OF(0x000FC0, 0x30C003, 0x861014, 0x492028),
         ANY_OF(0x03F000, 0xC0030C, 0x280861, 0x140492), ANY_OF(0xFC0000, 0x030C30, 0x00A28A, 0x005145)}};
    """
    # For the nth low or high card and some slots, the matchings that give it a partner in one of them.
    const Matchings PARTNERS[2][4][16]

# The pyramid or the talon. Its arrays are by a card's bit.
cdef struct Side:
    Cards of_rank[KING]
    uint8_t slot[SPOTS]
    const Matchings *partners[SPOTS]
    Matchings across[SPOTS]          # those in which the card's partner is on the other side

cdef struct Sides:
    const Layout *layout
    Side pyramid
    Side talon

# What is open to a win from one position. Its arrays are by family.
cdef struct Options:
    Matchings left[7]
    Matchings planned[7]             # the plans hold while one of these is left
    Cards plan
    Cards talon_plan

cdef struct Node:
    State state                      # whose debts are not kept up: the matchings say more
    Options options
    int64_t due                      # the count of positions at which it has proved slow
    Families easier_wins             # those left out of an easier game that was won from here or below; bit 0 for none

cdef struct Planning:
    const Side *side
    bint is_talon
    bint overlap
    Cards reserve
    const Matchings *left
    Matchings planned[7]
    Chosen chosen


cdef inline Matchings pairing(const Side *side, int card, const Side *other_side, int other) noexcept nogil:
    return side.partners[card][other_side.slot[other]]


cdef inline int partner_slots(const Matchings *partners, Matchings matchings) noexcept nogil:
    return (
        (matchings & partners[1] != 0) + 2 * (matchings & partners[2] != 0)
        + 4 * (matchings & partners[4] != 0) + 8 * (matchings & partners[8] != 0)
    )


cdef inline Matchings all_across(const Side *side, Cards cards, Matchings matchings) noexcept nogil:
    while cards:
        matchings &= side.across[lowest(cards)]
        cards &= cards - 1
    return matchings


cdef inline void give_slots(Side *side, Cards cards, const uint8_t *ranks, uint8_t *taken) noexcept nogil:
    cdef int card, rank
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rank = ranks[card]
        side.slot[card] = 1 << (taken[rank] & 3)
        side.partners[card] = &PARTNERS[rank > 6][taken[rank] & 3][0]
        taken[rank] += 1


cdef inline bint start_matchings(Sides *sides, Node *root, const Layout *layout) noexcept nogil:
    """Leaves every matching that the layout itself allows. False if there are no plans for them."""
    cdef Options *options = &root.options
    cdef uint8_t pyramid_slots[KING]
    cdef uint8_t in_play[KING]
    cdef Cards on_top, pyramid = root.state.pyramid & ~layout.in_pyramid[KING]
    cdef Cards talon = root.state.talon & ~layout.in_talon[KING]
    cdef int card, rank, gone, family
    sides.layout = layout
    for rank in range(1, KING):
        sides.pyramid.of_rank[rank], sides.talon.of_rank[rank] = layout.in_pyramid[rank], layout.in_talon[rank]
        in_play[rank] = 0
    give_slots(&sides.pyramid, pyramid, layout.rank, in_play)
    for rank in range(1, KING):
        pyramid_slots[rank] = below(in_play[rank]) & 15
    give_slots(&sides.talon, talon, layout.talon_rank, in_play)

    memset(options, 0, sizeof(Options))
    for family in range(1, 7):
        options.left[family] = EVERY_MATCHING
        for gone in range(in_play[family], 4):
            options.left[family] &= PARTNERS[0][gone][1 << gone]
    while pyramid:
        card = lowest(pyramid)
        pyramid &= pyramid - 1
        rank = layout.rank[card]
        sides.pyramid.across[card] = sides.pyramid.partners[card][15 ^ pyramid_slots[13 - rank]]
        on_top = cone(bit(card)) & layout.in_pyramid[13 - rank]
        while on_top:
            if on_top_of_pair(bit(card), first(on_top), layout.rules.overlap) & first(on_top):
                options.left[family_of(rank)] &= ~pairing(&sides.pyramid, card, &sides.pyramid, lowest(on_top))
            on_top &= on_top - 1
    while talon:
        card = lowest(talon)
        talon &= talon - 1
        rank = layout.talon_rank[card]
        sides.talon.across[card] = sides.talon.partners[card][pyramid_slots[13 - rank]]
        if only_owed_pairs(layout):
            options.left[family_of(rank)] &= sides.talon.across[card]
    return replan(sides, root, EVERY_FAMILY)


cdef inline Cards in_the_way(const Planning *planning, Cards a, Cards b) noexcept nogil:
    """The cards that must go before these two."""
    if not planning.is_talon:
        return on_top_of_pair(a, b, planning.overlap)
    if (a | b) & planning.reserve:
        return 0
    return (a - 1 ^ b - 1) & ~(a | b)


cdef inline Cards choose_pairs(
    Planning *planning, int count, Cards unused, Families to_do, int family, Matchings left, Cards lows
) noexcept nogil:
    """The rest of one side's plan. In this family, `left` fit the choices so far, and `lows` are still to choose."""
    cdef const Side *side = planning.side
    cdef Matchings fitting = all_across(side, lows, left)
    cdef Cards a, b, highs, plan
    while fitting:
        planning.planned[family] = fitting
        if not to_do:
            return 0
        family = lowest(to_do)
        to_do &= to_do - 1
        left, lows = planning.left[family], unused & side.of_rank[family]
        fitting = all_across(side, lows, left)
    while lows and left:
        a = first(lows)
        lows ^= a
        highs = unused & side.of_rank[13 - family]
        while highs:
            b = first(highs)
            highs ^= b
            fitting = left & pairing(side, lowest(a), side, lowest(b))
            if fitting and add_pair(&planning.chosen, count, a | b, in_the_way(planning, a, b)):
                plan = choose_pairs(planning, count + 1, unused ^ a ^ b, to_do, family, fitting, lows)
                if plan != NO_PLAN:
                    return plan | a | b
        left &= side.across[lowest(a)]
    return NO_PLAN


cdef inline bint replan(const Sides *sides, Node *node, Families broken) noexcept nogil:
    """Makes new plans, if there are any, starting with a family whose part in the old ones is broken."""
    cdef const Layout *layout = sides.layout
    cdef const State *state = &node.state
    cdef Options *options = &node.options
    cdef Planning planning
    cdef Cards in_plans, plan = options.plan & state.pyramid
    cdef Families to_do = broken
    cdef int family, suspect = lowest(broken)
    # Any other family needs no pair, and so is in nobody's way.
    for family in range(1, 7):
        in_plans = plan & layout.in_pyramid[family] | options.talon_plan & layout.in_talon[family]
        to_do |= (in_plans != 0) << family
        planning.planned[family] = options.planned[family]
    to_do ^= 1 << suspect
    planning.side, planning.is_talon, planning.overlap = &sides.pyramid, False, layout.rules.overlap
    planning.left = options.left
    options.plan = choose_pairs(
        &planning, 0, state.pyramid, to_do, suspect, options.left[suspect], state.pyramid & layout.in_pyramid[suspect]
    )
    if options.plan == NO_PLAN:
        return False
    for family in range(1, 7):
        options.planned[family] = planning.planned[family]
    if layout.rules.all_cards:
        planning.side, planning.is_talon, planning.reserve = &sides.talon, True, layout.rules.reserve
        options.talon_plan = choose_pairs(
            &planning, 0, state.talon, to_do, suspect, options.left[suspect], state.talon & layout.in_talon[suspect]
        )
        for family in range(1, 7):
            options.planned[family] &= planning.planned[family]
    return options.talon_plan != NO_PLAN


cdef inline bint plans_hold(const Sides *sides, Node *node, int family) noexcept nogil:
    """Whether there are still plans, now that this family has fewer matchings."""
    cdef Matchings left = node.options.left[family]
    return left & node.options.planned[family] != 0 or left != 0 and replan(sides, node, 1 << family)


cdef inline bint all_plans_hold(const Sides *sides, Node *node) noexcept nogil:
    cdef Families broken = 0
    cdef int family
    for family in range(1, 7):
        broken |= (node.options.left[family] & node.options.planned[family] == 0) << family
    return not broken or replan(sides, node, broken)


cdef inline bint make_pair(const Sides *sides, Node *node, int family, Matchings pair, Cards inside) noexcept nogil:
    """False if no plans are left after this pair. `inside` is its two cards if both were the pyramid's, or else 0."""
    cdef Options *options = &node.options
    cdef Cards unplanned
    options.left[family] &= pair
    # A pair beyond the plan was in nobody's way.
    if inside and not (inside & options.plan or sides.layout.rules.all_cards):
        unplanned = node.state.pyramid & ~options.plan & sides.pyramid.of_rank[family]
        options.planned[family] = all_across(&sides.pyramid, unplanned, options.left[family])
    return plans_hold(sides, node, family)


cdef inline bint spurn(const Sides *sides, Node *node, int family, Matchings pair) noexcept nogil:
    """False if there is no win without the pair."""
    node.options.left[family] &= ~pair
    return plans_hold(sides, node, family)
