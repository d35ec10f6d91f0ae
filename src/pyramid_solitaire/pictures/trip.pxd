# Following a trip through the stock: watching every place where a card turns up, and putting the cards in order.

from libc.stdlib cimport abs

from .piles cimport MOST_SEEN, NO_LIKENESS, Pile, Seen, Sequence, likeness, list_cards, wait, was_in_flight, watch
from .pixels cimport ALIKE, Thumb, difference, take_thumb
from .spots cimport FINDER_RANK, RANKS, TILE, Eyes, Spot, Spots, is_sure, legible, rank_of, sweep_tile, tiles_along
from .table cimport Table, is_beside

cdef enum:
    MOST_PILES = 16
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
    Sequence sequences[MOST_PILES]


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
    # Enough of the card to take in a suit, wherever that is printed, but not the table, which may be moving.
    cdef float share = min(max(2 * table.across - 0.5, 0), 1)
    pile.side = max(min(0.65 * table.lattice.pitch, 5.5 * spot.height), 2.4 * spot.height)
    pile.left = spot.x - 0.3 * spot.height - share * (pile.side - 0.6 * spot.height)
    pile.top = spot.y - 0.4 * spot.height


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


cdef inline int count_rank(const Sequence *sequence, int rank) noexcept nogil:
    cdef int index, count = 0
    for index in range(sequence.count):
        count += rank_of(&sequence.cards[index].spot) == rank
    return count


cdef inline int novelty(const Sequence *sequence, int index, int wanted) noexcept nogil:
    """Low for a card that is likely to be an earlier one again: the one just before, or any after a redeal."""
    cdef const Seen *card = &sequence.cards[index]
    cdef int unlike = likeness(sequence, index, card)
    if unlike == NO_LIKENESS or index and rank_of(&(card - 1).spot) == rank_of(&card.spot) or index >= wanted:
        return unlike
    return unlike if unlike < 2 * ALIKE else NO_LIKENESS


cdef inline bint is_same_run(const Sequence *sequence, int index, int gap) noexcept nogil:
    """Whether only cards of its rank lie between this card and the gap before that index."""
    cdef int between
    for between in range(min(index, gap), max(index, gap)):
        if rank_of(&sequence.cards[between].spot) != rank_of(&sequence.cards[index].spot):
            return False
    return True


cdef inline bint ends_after_redeal(const Sequence *sequence) noexcept nogil:
    return sequence.count > 0 and sequence.cards[sequence.count - 1].start >= sequence.redealt


cdef inline void drop_repeats(Sequence *sequence, const int *lacking) noexcept nogil:
    """One card can have two looks, as when a pointer crosses it. The deck says how many there are of each rank."""
    cdef int rank, index, count, new, least, next_least, repeat, wanted = 0
    for rank in range(RANKS):
        wanted += lacking[rank]
    while sequence.count > wanted and ends_after_redeal(sequence):
        sequence.count -= 1
    for rank in range(RANKS):
        while True:
            count, least, next_least, repeat = count_rank(sequence, rank), NO_LIKENESS, NO_LIKENESS, -1
            for index in range(sequence.count):
                if rank_of(&sequence.cards[index].spot) == rank:
                    new = novelty(sequence, index, wanted)
                    if new < least:
                        least, repeat = new, index
            if count <= lacking[rank] or repeat < 0:
                break
            sequence.count -= 1
            for index in range(repeat, sequence.count):
                sequence.cards[index] = sequence.cards[index + 1]
            for index in range(min(sequence.count, wanted)):
                if rank_of(&sequence.cards[index].spot) == rank and not is_same_run(sequence, index, repeat):
                    next_least = min(next_least, novelty(sequence, index, wanted))
            # If another might as well have been the repeat, the cards between them may be one place out.
            sequence.uncertain |= count == lacking[rank] + 1 and next_least < min(2 * least, NO_LIKENESS)


cdef inline bint share_cards(const Seen *one, const Seen *other) noexcept nogil:
    cdef int index
    for index in range(OVERLAP):
        if rank_of(&one[index].spot) != rank_of(&other[index].spot):
            return False
    return True


cdef inline bint insert(Sequence *stock, int at, const Seen *card, const int *lacking) noexcept nogil:
    """Unless the deck has no more of its rank."""
    cdef int index, rank = rank_of(&card.spot)
    if stock.count == MOST_SEEN or count_rank(stock, rank) >= lacking[rank]:
        return False
    for index in range(stock.count, at, -1):
        stock.cards[index] = stock.cards[index - 1]
    stock.cards[at] = card[0]
    stock.count += 1
    return True


cdef inline bint extend(Sequence *stock, const Sequence *other, const int *lacking) noexcept nogil:
    """Adds the card that another pile had just before the first, or just after the last.

    A face-up stock is one card ahead of its waste, and each place in a fan is one card behind the next.
    """
    cdef int at
    if min(stock.count, other.count) < OVERLAP:
        return False
    for at in range(1, other.count - OVERLAP + 1):
        if share_cards(&other.cards[at], stock.cards) and other.cards[at - 1].start <= stock.cards[0].start:
            return insert(stock, 0, &other.cards[at - 1], lacking)
    for at in range(other.count - 1, max(OVERLAP, other.count - OVERLAP) - 1, -1):
        if share_cards(&other.cards[at - OVERLAP], &stock.cards[stock.count - OVERLAP]):
            return insert(stock, stock.count, &other.cards[at], lacking)
    return False


cdef inline float merit(const Sequence *sequence, const int *lacking) noexcept nogil:
    """How well it completes the deck and, between equals, how still its cards lay."""
    cdef int index
    cdef float total = -0.5 * sequence.uncertain
    for index in range(RANKS):
        total += lacking[index] - abs(count_rank(sequence, index) - lacking[index])
    for index in range(sequence.count):
        total += min(sequence.cards[index].dwell, <float>0.3) / 20
    return total


cdef inline void list_stock(Trip *trip, const int *lacking, Sequence *stock) noexcept nogil:
    """The stock is what passed through one of the piles. One card that lies still is no trip."""
    cdef Sequence tried
    cdef int index, turn, other, used
    stock.count, stock.uncertain = 0, False
    for index in range(trip.pile_count):
        list_cards(&trip.piles[index], &trip.sequences[index])
    for index in range(trip.pile_count):
        tried, used = trip.sequences[index], 1 << index
        drop_repeats(&tried, lacking)
        for turn in range(2 * trip.pile_count):
            other = turn % trip.pile_count
            if not used >> other & 1:
                used |= extend(&tried, &trip.sequences[other], lacking) << other
        # A new card after a redeal means that the trip began part way.
        tried.uncertain |= ends_after_redeal(&tried)
        if tried.count > 1 and merit(&tried, lacking) > merit(stock, lacking):
            stock[0] = tried
