# What the two searches for a verdict share. Both go depth first, and keep the matchings that are left to a win.
#
# Steps are tried in order of time, and a pair that fails is *spurned*: ruled out for the steps that follow and
# all below them. For if a win from there made that pair later, it could be made first instead: the two cards
# would only be out of the way sooner, and no time would be lost. For the same reason a position that fails
# without its spurned pairs has failed outright, and may be remembered.

from .bits cimport Cards, Talon, bit, first, lowest
from .layout cimport DECK_SIZE, KING, Layout, family_of
from .matchings cimport Matchings, Node, Side, Sides, all_plans_hold, pairing, start_matchings
from .moves cimport partners_inside
from .piles cimport Needs, find_needs, unpile
from .table cimport Table, clear_table
from .workspace cimport FAILED, Effort, Workspace

cdef struct Step:
    Cards cards      # the pyramid cards that leave
    Talon taken      # the talon cards that leave
    # Only in draw_one_search.pxd:
    Talon dug        # talon cards that pair among themselves to uncover the one taken
    int redeals      # 1 if it is taken in the next pass

cdef struct Search:
    const Layout *layout
    Effort *effort
    Table *table
    Sides sides
    Needs needs
    Cards overlapping       # the cards that lie directly on a partner, if the two may pair
    Talon shifting          # only in general_search.pxd: cards whose pairs are not spurned
    int length
    Step line[DECK_SIZE]    # the steps of the present line

# The partners of the pyramid's free cards, whether or not they are still in play.
cdef struct Partners:
    Cards pyramid
    Talon talon

# Searches on after a step, and spurns its pair if that fails. FAILED means that the next step may be tried.
ctypedef int (*TryStep)(Search *search, Node *node, Step step, int family, Matchings pair) noexcept nogil


cdef inline void open_search(Search *search, Workspace *work, const Layout *layout) noexcept nogil:
    search.layout, search.effort, search.table, search.length = layout, &work.effort, &work.table, 0


cdef inline bint start_from(Search *search, Node *root) noexcept nogil:
    """False if the root's matchings already leave no win."""
    cdef const Layout *layout = search.layout
    cdef Cards partners
    cdef int rank
    if not start_matchings(&search.sides, root, layout):
        return False
    find_needs(&search.needs, &search.sides, &root.state)
    clear_table(search.table)
    search.length = search.overlapping = 0
    for rank in range(1, KING if layout.rules.overlap else 0):
        partners = layout.in_pyramid[13 - rank]
        search.overlapping |= layout.in_pyramid[rank] & (partners << 7 | partners << 8)
    return True


cdef inline void add_step(Search *search, Step step) noexcept nogil:
    search.line[search.length] = step
    search.length += 1


cdef inline Partners partners_of(const Layout *layout, Cards free) noexcept nogil:
    cdef Partners partners = Partners(0, 0)
    cdef int rank
    while free:
        rank = 13 - layout.rank[lowest(free)]
        partners.pyramid |= layout.in_pyramid[rank]
        partners.talon |= layout.in_talon[rank]
        free &= free - 1
    return partners


cdef inline bint bury(const Search *search, Node *node, Talon waste, bint digging) noexcept nogil:
    """False if there is no win once these cards are the last pass's waste."""
    return unpile(&search.sides, &search.needs, &node.options, waste, digging) and all_plans_hold(&search.sides, node)


cdef inline int try_pyramid_pairs(
    Search *search, Node *node, Cards free, Cards partners, TryStep try_step
) noexcept nogil:
    """Pairs each free card with each later one, and with each card that it alone covers."""
    cdef const Layout *layout = search.layout
    cdef const Side *pyramid = &search.sides.pyramid
    cdef Cards cards = free & (partners | search.overlapping)
    cdef Matchings pair
    cdef int card, family, result
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        partners = partners_inside(layout, node.state.pyramid, bit(card), cards)
        family = family_of(layout.rank[card])
        while partners:
            pair = pairing(pyramid, card, pyramid, lowest(partners))
            if node.options.left[family] & pair:
                result = try_step(search, node, Step(bit(card) | first(partners), 0, 0, 0), family, pair)
                if result:
                    return result
            partners &= partners - 1
    return FAILED
