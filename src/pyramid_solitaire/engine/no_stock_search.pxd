# Can the goal be met, when there is no stock or waste, as in Giza?
#
# Time then plays no part. Once every card has a partner, the pairs can be removed unless one of them waits, through
# the cards on top of it, for itself. So this search makes no moves. It chooses partners, first where there is least
# choice, and keeps for each card all that must go before it. No card can pair with one of those.
#
# With overlap, a card's two covers are kept apart, as it may pair with either. That hides no cycle: whatever a cover
# waits for, the card waits for too, so a pair is still refused if the other cover waits for it.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from .bits cimport SPOTS, Cards, below, bit, highest, lowest, talon_count
from .layout cimport KING, TALON_SIZE, Layout, State, is_won, start_of
from .matchings cimport EVERY_MATCHING, PARTNERS, Matchings, partner_slots
from .moves cimport Line, Move, Moves, append, list_moves, rank_of
from .open_stock cimport NO_PLAN, find_plan
from .workspace cimport FAILED, FOUND, STOPPED, Effort, Workspace, is_spent

# Here cards are numbered by rank: the four of a rank from 4 * rank on. Kings leave alone, so they are in no set.
ctypedef uint64_t Set

cdef enum:
    NUMBERS = 4 * KING

cdef struct Choices:
    Set unpaired
    Set needed               # the cards that must go. The others may stay, and then wait for nothing
    Matchings left[7]
    Set before[NUMBERS]      # kept up for the unpaired cards

cdef struct Search:
    Effort *effort
    Set overlapping[NUMBERS]    # the cards that lie on this one and yet may pair with it, so are not in its `before`
    uint8_t partner[NUMBERS]
    uint8_t in_pyramid[SPOTS]
    uint8_t in_talon[TALON_SIZE]


cdef inline Matchings paired_with(int card, Set others) noexcept nogil:
    """The matchings that give this card one of the others."""
    return PARTNERS[card >= 4 * 7][card & 3][others >> 4 * (13 - card // 4) & 15]


cdef inline int family_of_card(int card) noexcept nogil:
    return min(card // 4, 13 - card // 4)


cdef inline Set cards_of(int family) noexcept nogil:
    return <Set>15 << 4 * family | <Set>15 << 4 * (13 - family)


cdef inline void make_pair(const Search *search, Choices *old, Choices *new, int a, int b) noexcept nogil:
    """Whatever waited for either card now waits for both, and for all that they wait for."""
    cdef Set pair = bit(a) | bit(b), rest = old.unpaired ^ pair
    cdef Set gone = pair | old.before[a] | old.before[b] | search.overlapping[a] | search.overlapping[b]
    cdef int card
    new.unpaired, new.needed, new.left = rest, old.needed | gone, old.left
    new.left[family_of_card(a)] &= paired_with(a, bit(b))
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        new.before[card] = old.before[card] | (gone if (old.before[card] | search.overlapping[card]) & pair else 0)


cdef inline int hardest_card(Choices *choices) noexcept nogil:
    """Rules out the pairs that would wait for themselves. Gives a needed card with few partners; 0 if one has none."""
    cdef Set rest, before
    cdef Matchings left
    cdef int family, card, count, least = 99, hardest = 0
    for family in range(1, 7):
        rest, left = choices.unpaired & cards_of(family), choices.left[family]
        if rest & choices.needed:
            while rest:
                card = lowest(rest)
                rest &= rest - 1
                before = choices.before[card]
                left &= ~paired_with(card, before if choices.needed >> card & 1 else before & choices.needed)
            if not left:
                return 0
            choices.left[family], count = left, talon_count(left)
            if count < least:
                least, hardest = count, family
    rest, left, least = choices.unpaired & choices.needed & cards_of(hardest), choices.left[hardest], 99
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        count = talon_count(partner_slots(PARTNERS[card >= 4 * 7][card & 3], left))
        if count < least:
            least, hardest = count, card
    return hardest


cdef inline int explore(Search *search, Choices *choices) noexcept nogil:
    if not choices.unpaired & choices.needed:
        return FOUND
    if is_spent(search.effort):
        return STOPPED
    cdef Choices after
    cdef int other, result, card = hardest_card(choices)
    if not card:
        return FAILED
    for other in range(4 * (13 - card // 4), 4 * (14 - card // 4)):
        if choices.left[family_of_card(card)] & paired_with(card, bit(other)):
            make_pair(search, choices, &after, card, other)
            result = explore(search, &after)
            if result == FOUND:
                search.partner[card], search.partner[other] = other, card
            if result:
                return result
    return FAILED


cdef inline Set add_cards(
    Search *search, Choices *root, Cards cards, const uint8_t *ranks, uint8_t *numbers, int cover, bint overlap
) noexcept nogil:
    """Numbers the cards of one side, each under those 8 and `cover` bits further on. Gives them as a set."""
    cdef Set own[SPOTS + 8]
    cdef Set before[SPOTS + 8]
    cdef Set covers, earlier = root.unpaired
    cdef int place, card
    memset(own, 0, sizeof(own))
    memset(before, 0, sizeof(before))
    while cards:
        place = highest(cards)
        cards ^= bit(place)
        covers = own[place + cover] | own[place + 8]
        before[place] = before[place + cover] | before[place + 8]
        if ranks[place] != KING:
            card = numbers[place] = lowest(~root.unpaired & ~below(4 * ranks[place]))
            own[place] = bit(card)
            root.unpaired |= bit(card)
            search.overlapping[card] = covers if overlap else 0
            root.before[card] = before[place] | covers ^ search.overlapping[card]
        before[place] |= covers
    return root.unpaired ^ earlier


cdef inline bint is_chosen(const Search *search, const Layout *layout, Move move) noexcept nogil:
    if rank_of(layout, move) == KING:
        return True
    cdef int a = search.in_pyramid[lowest(move.cards)] if move.cards else search.in_talon[lowest(move.taken)]
    cdef int b = search.in_talon[highest(move.taken)] if move.taken else search.in_pyramid[highest(move.cards)]
    return search.partner[a] == b


cdef inline void write_out(const Search *search, const Layout *layout, Line *line) noexcept nogil:
    cdef State state = start_of(layout)
    cdef Moves moves
    cdef int index
    line.length = 0
    while not is_won(layout, &state):
        list_moves(&moves, layout, &state)
        index = 0
        while not is_chosen(search, layout, moves.items[index]):
            index += 1
        append(line, layout, &state, moves.items[index])


cdef inline int find_no_stock_win(Workspace *work, const Layout *layout, Line *line) noexcept nogil:
    """FAILED, FOUND or STOPPED. A win is written to `line`, unless that is NULL."""
    if find_plan(layout, layout.pyramid, layout.debts, 1) == NO_PLAN:
        return FAILED
    cdef Search search
    cdef Choices root
    cdef int family, slot, outcome
    search.effort, root.unpaired = &work.effort, 0
    memset(search.partner, 0, sizeof(search.partner))
    root.needed = add_cards(&search, &root, layout.pyramid, layout.rank, search.in_pyramid, 7, layout.rules.overlap)
    add_cards(&search, &root, layout.talon, layout.talon_rank, search.in_talon, 8, False)
    if layout.rules.all_cards:
        root.needed = root.unpaired
    for family in range(1, 7):
        root.left[family] = EVERY_MATCHING
        # Cards that are gone count as paired with each other.
        for slot in range(4):
            if not root.unpaired >> 4 * family + slot & 1:
                root.left[family] &= PARTNERS[0][slot][1 << slot]
    outcome = explore(&search, &root)
    if outcome == FOUND and line != NULL:
        write_out(&search, layout, line)
    return outcome
