# Following a trip through the stock: watching every place where a card turns up, and putting the cards in order.

from .piles cimport MOST_SEEN, Pile, Seen, Sequence, likeness, list_cards, wait, was_in_flight, watch
from .pixels cimport ALIKE, Thumb, difference, take_thumb
from .spots cimport FINDER_RANK, RANKS, TILE, Eyes, Spot, Spots, legible, rank_of, sweep_tile, tiles_along
from .table cimport Table, is_beside, is_sure

cdef enum:
    MOST_PILES = 24
    MOST_TILES = 1024
    TILES_A_SECOND = 60     # so that a moving background cannot make reading slower than playing
    OVERLAP = 3             # cards that two piles must share for one to continue the other

cdef struct Trip:
    float time
    int pile_count
    Pile piles[MOST_PILES]
    float allowance         # of tiles to sweep
    int next_tile
    Thumb tiles[MOST_TILES]     # as they were when last swept
    Spots found


cdef inline void add_pile(Trip *trip, const Table *table, const Spot *spot) noexcept nogil:
    """If it may be a card. When there is no room, the pile that has held a card least gives way."""
    cdef int index
    cdef Pile *pile = &trip.piles[0]
    if not (is_sure(legible(spot)) and is_beside(table, spot)):
        return
    if trip.pile_count < MOST_PILES:
        pile = &trip.piles[trip.pile_count]
        trip.pile_count += 1
    else:
        for index in range(MOST_PILES):
            if trip.piles[index].dwell < pile.dwell:
                pile = &trip.piles[index]
    pile.spot, pile.dwell, pile.view_count, pile.visit_count = spot[0], 0, 0, 0
    # The rank, and enough of the card to take in a suit, wherever that is printed.
    pile.side = max(0.7 * table.lattice.pitch, 2.4 * spot.height)
    pile.left = spot.x - 0.6 * spot.height - table.across * (pile.side - 1.2 * spot.height)
    pile.top = spot.y - 0.6 * spot.height


cdef inline void look_for_piles(Eyes *eyes, Trip *trip, const Table *table, bint starting) noexcept nogil:
    """Sweeps the tiles that have changed."""
    cdef float step = max(table.lattice.height / <int>FINDER_RANK, 0.7), side = step * <int>TILE, left, top
    cdef int columns = tiles_along(eyes.picture.width, step), index, tile, first = trip.next_tile
    cdef int tiles = min(columns * tiles_along(eyes.picture.height, step), MOST_TILES), known = trip.pile_count
    cdef Thumb thumb
    for index in range(known):
        trip.found.at[index] = trip.piles[index].spot
    trip.found.count = known
    for index in range(tiles):
        if trip.allowance < 1:
            break
        tile = (first + index) % tiles
        left, top = tile % columns * side, tile // columns * side
        take_thumb(&eyes.picture, left, top, side, &thumb)
        if starting:
            trip.tiles[tile] = thumb
        elif difference(&thumb, &trip.tiles[tile]) >= ALIKE:
            trip.tiles[tile], trip.next_tile = thumb, tile + 1
            trip.allowance -= 1
            sweep_tile(eyes, left, top, step, &trip.found, NULL)
    for index in range(known, trip.found.count):
        add_pile(trip, table, &trip.found.at[index])


cdef inline void start_trip(Eyes *eyes, Trip *trip, const Table *table, const Spots *ranks) noexcept nogil:
    cdef int index
    trip.time, trip.pile_count, trip.allowance, trip.next_tile = table.time, 0, TILES_A_SECOND, 0
    for index in range(ranks.count):
        add_pile(trip, table, &ranks.at[index])
    look_for_piles(eyes, trip, table, True)


cdef inline void pass_time(Trip *trip, float time) noexcept nogil:
    cdef float seconds = max(time - trip.time, <float>0)
    cdef int index
    for index in range(trip.pile_count):
        wait(&trip.piles[index], seconds)
    trip.time, trip.allowance = time, min(trip.allowance + seconds * <int>TILES_A_SECOND, <float>TILES_A_SECOND)


cdef inline void follow(Eyes *eyes, Trip *trip, const Table *table) noexcept nogil:
    cdef int index
    look_for_piles(eyes, trip, table, False)
    for index in range(trip.pile_count - 1, -1, -1):
        watch(eyes, &trip.piles[index], trip.time)
        if was_in_flight(&trip.piles[index]):
            trip.pile_count -= 1
            trip.piles[index] = trip.piles[trip.pile_count]


cdef inline void drop_repeats(Sequence *sequence, const int *lacking) noexcept nogil:
    """One card can have two looks, as when a pointer crosses it. The deck says how many there are of each rank."""
    cdef int rank, index, count, unlike, least, next_least, repeat, wanted = 0
    for rank in range(RANKS):
        wanted += lacking[rank]
    for rank in range(RANKS):
        while True:
            count, least, next_least, repeat = 0, 256, 256, -1
            for index in range(sequence.count):
                if rank_of(&sequence.cards[index].spot) == rank:
                    count += 1
                    unlike = likeness(sequence, index, &sequence.cards[index])
                    next_least = min(next_least, max(least, unlike))
                    if unlike < least:
                        least, repeat = unlike, index
            if count <= lacking[rank] or repeat < 0 or sequence.count <= wanted and least > 2 * ALIKE:
                break
            sequence.count -= 1
            for index in range(repeat, sequence.count):
                sequence.cards[index] = sequence.cards[index + 1]
            if count == lacking[rank] + 1 and next_least < min(2 * least, 256):
                # Another might as well have been the repeat, which would move the cards between.
                sequence.interrupted = True


cdef inline bint share_cards(const Seen *one, const Seen *other) noexcept nogil:
    cdef int index
    for index in range(OVERLAP):
        if rank_of(&one[index].spot) != rank_of(&other[index].spot):
            return False
    return True


cdef inline void extend(Sequence *stock, const Sequence *other) noexcept nogil:
    """Adds the cards that another pile had before the first or after the last, as a face-up stock and its waste do."""
    cdef int at, index
    if min(stock.count, other.count) < OVERLAP or stock.count + other.count > MOST_SEEN:
        return
    for at in range(1, min(OVERLAP, other.count - OVERLAP) + 1):
        if share_cards(&other.cards[at], stock.cards) and other.cards[at - 1].start <= stock.cards[0].start:
            for index in range(stock.count + at - 1, -1, -1):
                stock.cards[index] = stock.cards[index - at] if index >= at else other.cards[index]
            stock.count += at
            break
    for at in range(other.count - 1, max(OVERLAP, other.count - OVERLAP) - 1, -1):
        if share_cards(&other.cards[at - OVERLAP], &stock.cards[stock.count - OVERLAP]):
            for index in range(at, other.count):
                stock.cards[stock.count] = other.cards[index]
                stock.count += 1
            break


cdef inline float weight_of(const Sequence *sequence) noexcept nogil:
    cdef int index
    cdef float weight = 0
    for index in range(sequence.count):
        weight += min(sequence.cards[index].dwell, <float>0.2) + 0.05
    return weight


cdef inline void list_stock(const Trip *trip, const int *lacking, Sequence *stock) noexcept nogil:
    """The stock is what passed through the pile where most cards rested. One card that lies still is no trip."""
    cdef Sequence other
    cdef int index
    stock.count, stock.interrupted = 0, False
    for index in range(trip.pile_count):
        list_cards(&trip.piles[index], &other)
        drop_repeats(&other, lacking)
        if other.count > 1 and weight_of(&other) > weight_of(stock):
            stock[0] = other
    for index in range(trip.pile_count):
        list_cards(&trip.piles[index], &other)
        drop_repeats(&other, lacking)
        if 2 * weight_of(&other) > 0.2 * other.count:
            extend(stock, &other)
