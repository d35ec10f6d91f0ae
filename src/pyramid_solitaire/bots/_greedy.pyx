# cython: boundscheck=False, wraparound=False
"""The compiled twin of `simple.Greedy`. It looks only at the pyramid and the tops of the two piles."""

from libc.stdint cimport int16_t, uint8_t

from ..game.rules import UNLIMITED
from ..game.scoring import POINTS

cdef enum:
    KING = 13
    ROWS = 7
    PYRAMID = 28
    STOCK = 24
    DECK = 52

cdef struct Rules:
    int redeals  # Negative for no limit.
    bint stock_top, overlap, goal_all
    int pair_points, king_points
    int row_points[ROWS]

cdef struct Pile:
    uint8_t ranks[STOCK + 1]  # From index 1 up to the top at `size`; an empty pile shows rank 0.
    int size

cdef struct Table:
    uint8_t pyramid[PYRAMID]  # 0 where the card is gone.
    uint8_t free[ROWS]  # The free places, in deck order.
    int free_count
    int left_in_row[ROWS]
    Pile stock, waste
    int score

cdef int ROW_OF[PYRAMID]
ROW_OF[:] = [row for row in range(ROWS) for _ in range(row + 1)]


cdef inline int left_cover(int place) noexcept nogil:
    """The left of the two places that cover one above the bottom row."""
    return place + ROW_OF[place] + 1


cdef inline bint is_free(const Table* table, int place) noexcept nogil:
    return table.pyramid[place] and (
        place >= PYRAMID - ROWS
        or not (table.pyramid[left_cover(place)] or table.pyramid[left_cover(place) + 1])
    )


cdef void remove(Table* table, const Rules* rules, int place) noexcept nogil:
    cdef int row = ROW_OF[place], other
    table.pyramid[place] = 0
    table.left_in_row[row] -= 1
    if not table.left_in_row[row]:
        table.score += rules.row_points[row]
    table.free_count = 0
    for other in range(PYRAMID):
        if is_free(table, other):
            table.free[table.free_count] = other
            table.free_count += 1


cdef bint take_king(Table* table, const Rules* rules, int waste, int stock) noexcept nogil:
    cdef int i
    for i in range(table.free_count):
        if table.pyramid[table.free[i]] == KING:
            remove(table, rules, table.free[i])
            return True
    if waste == KING:
        table.waste.size -= 1
    elif stock == KING:
        table.stock.size -= 1
    return waste == KING or stock == KING


cdef bint take_if_pair(Table* table, const Rules* rules, int a, int b) noexcept nogil:
    if table.pyramid[a] + table.pyramid[b] != KING:
        return False
    remove(table, rules, b)
    remove(table, rules, a)
    return True


cdef bint take_pyramid_pair(Table* table, const Rules* rules) noexcept nogil:
    cdef int i, j, place, left, cover
    for i in range(table.free_count):
        for j in range(i + 1, table.free_count):
            if take_if_pair(table, rules, table.free[i], table.free[j]):
                return True
    if rules.overlap:
        for place in range(PYRAMID - ROWS):
            left = left_cover(place)
            if not (table.pyramid[left] and table.pyramid[left + 1]):
                cover = left if table.pyramid[left] else left + 1
                if is_free(table, cover) and take_if_pair(table, rules, place, cover):
                    return True
    return False


cdef bint take_pile_pair(Table* table, const Rules* rules, int waste, int stock) noexcept nogil:
    cdef int i, wanted
    for i in range(table.free_count):
        wanted = KING - table.pyramid[table.free[i]]
        if wanted == waste:
            table.waste.size -= 1
        elif wanted == stock:
            table.stock.size -= 1
        else:
            continue
        remove(table, rules, table.free[i])
        return True
    if waste + stock != KING:
        return False
    table.waste.size -= 1
    table.stock.size -= 1
    return True


cdef inline void turn(Pile* source, Pile* target) noexcept nogil:
    target.size += 1
    target.ranks[target.size] = source.ranks[source.size]
    source.size -= 1


cdef bint play_out(Table* table, const Rules* rules) noexcept nogil:
    cdef int redeals = rules.redeals, score_at_redeal = -1, waste, stock
    cdef bint drew = False  # Drawing leaves the pyramid as it was: without a pair.
    while table.pyramid[0] or (rules.goal_all and table.stock.size + table.waste.size):
        waste = table.waste.ranks[table.waste.size]
        stock = table.stock.ranks[table.stock.size] if rules.stock_top else 0
        if take_king(table, rules, waste, stock):
            table.score += rules.king_points
            drew = False
        elif (not drew and take_pyramid_pair(table, rules)) or take_pile_pair(table, rules, waste, stock):
            table.score += rules.pair_points
            drew = False
        elif table.stock.size:
            turn(&table.stock, &table.waste)
            drew = True
        elif redeals and table.score != score_at_redeal:  # A pass that removed nothing would only repeat.
            redeals -= 1
            score_at_redeal = table.score
            while table.waste.size:
                turn(&table.waste, &table.stock)
        else:
            return False
    return True


cdef void lay_out(Table* table, const uint8_t* deck) noexcept nogil:
    cdef int i
    for i in range(PYRAMID):
        table.pyramid[i] = deck[i]
    for i in range(ROWS):
        table.free[i] = PYRAMID - ROWS + i
        table.left_in_row[i] = i + 1
    for i in range(STOCK):
        table.stock.ranks[STOCK - i] = deck[PYRAMID + i]
    table.free_count, table.stock.size, table.waste.size, table.score = ROWS, STOCK, 0, 0
    table.stock.ranks[0] = table.waste.ranks[0] = 0


def play_decks(bytes ranks not None, rules):
    """Plays decks of 52 ranks each. Gives a byte a deck, 1 if won, and the scores as native int16."""
    if len(ranks) % DECK or ranks.translate(None, bytes(range(1, KING + 1))):
        raise ValueError("ranks must be whole decks of ranks from 1 to 13")
    points = POINTS[rules.scoring]
    cdef Rules switches
    switches.redeals = -1 if rules.redeals == UNLIMITED else rules.redeals
    switches.stock_top = rules.stock_top
    switches.overlap = rules.overlap
    switches.goal_all = rules.goal == "all"
    switches.pair_points = points.pair
    switches.king_points = points.king
    switches.row_points[:] = list(points.rows)

    cdef Py_ssize_t count = len(ranks) // DECK, i
    won, scores = bytearray(count), bytearray(count * sizeof(int16_t))
    cdef const uint8_t* decks = ranks
    cdef uint8_t* won_at = won
    cdef int16_t* score_at = <int16_t*><char*>scores
    cdef Table table
    with nogil:
        for i in range(count):
            lay_out(&table, decks + i * DECK)
            won_at[i] = play_out(&table, &switches)
            score_at[i] = table.score
    return won, scores
