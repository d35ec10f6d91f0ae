# What the two searches for a verdict share. Both go depth first, and keep the matchings that are left to a win.
#
# Steps are tried in order of time, and a pair that fails is *spurned*: ruled out for the steps that follow and
# all below them. For if a win from there made that pair later, it could be made first instead: the two cards
# would only be out of the way sooner, and no time would be lost. For the same reason a position that fails
# without its spurned pairs has failed outright, and may be remembered.
#
# Where a position proves slow to settle, it is tried in an *easier game*: one in which every real line can be played,
# but which has far fewer positions. A loss there is a real one. Each such test starts with no pair spurned, since a
# pair that fails in the real game may win in the easier one. So what it remembers holds for the later tests too.
# An easier game that is won from a position is won from those above it, and is not tried there.

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon, bit, cards_key, first, lowest
from .layout cimport DECK_SIZE, KING, Layout, State, family_of
from .matchings cimport Matchings, Node, Side, Sides, all_plans_hold, pairing, start_matchings
from .moves cimport partners_inside
from .piles cimport Needs, find_needs, unpile
from .table cimport Table
from .workspace cimport FAILED, NO_LIMIT, Effort

# The games share one table, and this much of a key tells them apart.
cdef enum:
    GENERAL = 0       # plus EASED for each easing, and the phase
    EASED = 4
    DRAW_ONE = 16     # plus the family left out
    GAME_BITS = 5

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
    int game
    Sides sides
    Needs needs
    Cards overlapping       # the cards that lie directly on a partner, if the two may pair
    int length
    Step line[DECK_SIZE]    # the steps of the present line
    # Only in draw_one_search.pxd:
    int idle_family         # the last without which a position was still lost, or 0
    # Only in general_search.pxd:
    Talon threes            # the places that are drawn three at a time
    Talon shifting          # those of them whose pairs are not spurned
    Talon alike             # places where one card of a rank is as good as another

# The partners of the pyramid's free cards, whether or not they are still in play.
cdef struct Partners:
    Cards pyramid
    Talon talon

# Searches on after a step, and spurns its pair if that fails. FAILED means that the next step may be tried.
ctypedef int (*TryStep)(Search *search, Node *node, Step step, int family, Matchings pair) noexcept nogil


cdef inline void open_search(
    Search *search, Effort *effort, Table *table, const Layout *layout, int game
) noexcept nogil:
    search.layout, search.effort, search.table, search.game = layout, effort, table, game
    search.length = search.idle_family = search.threes = search.shifting = search.alike = 0


cdef inline uint64_t key_in(const Search *search, const State *state) noexcept nogil:
    return cards_key(state.pyramid, state.talon) << GAME_BITS | search.game


cdef inline void start_clock(const Search *search, Node *node, bint has_easier_game) noexcept nogil:
    node.due = search.effort.positions + search.effort.patience if has_easier_game else NO_LIMIT
    node.easier_wins = 0


cdef inline bint proves_slow(const Search *search, Node *node) noexcept nogil:
    """True once at most for a position."""
    if search.effort.positions <= node.due:
        return False
    node.due = NO_LIMIT
    return True


cdef inline bint start_from(Search *search, Node *root) noexcept nogil:
    """False if the root's matchings already leave no win."""
    cdef const Layout *layout = search.layout
    cdef Cards partners
    cdef int rank
    if not start_matchings(&search.sides, root, layout):
        return False
    find_needs(&search.needs, layout, &root.state, search.sides.pyramid.slot, search.sides.talon.slot)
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
