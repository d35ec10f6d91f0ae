# Settling each card's rank, with no more than four of any, and saying which are in doubt.

from .lattice cimport PLACES, holds
from .piles cimport Sequence
from .spots cimport RANKS, Spot, clarity, is_sure, rank_of
from .table cimport MOST_BESIDE, Table
from .trip cimport Trip, list_stock

cdef enum:
    DECK = 52
    SUITS = 4

cdef struct Card:
    Spot spot
    int rank        # or -1 where a card is gone
    bint doubtful
    float time

cdef struct Cards:
    Card at[DECK + MOST_BESIDE]     # the pyramid's places, the stock, then the cards beside the pyramid
    int count, stock
    bint complete


cdef inline bint settle(Card *cards, int count) noexcept nogil:
    """The clearest cards choose first. False if a clear card found its rank used up."""
    cdef bint agrees = True
    cdef int left[RANKS]
    cdef bint settled[DECK]
    cdef int index, rank, chosen, choice
    cdef float best
    cdef Card *card
    for rank in range(RANKS):
        left[rank] = SUITS
    for index in range(count):
        settled[index] = cards[index].rank < 0
    while True:
        best, chosen, choice = -1, -1, 0
        for index in range(count):
            for rank in range(RANKS):
                if not settled[index] and left[rank] and cards[index].spot.chance[rank] > best:
                    best, chosen, choice = cards[index].spot.chance[rank], index, rank
        if chosen < 0:
            return agrees
        card = &cards[chosen]
        card.rank, settled[chosen] = choice, True
        left[choice] -= 1
        rank = rank_of(&card.spot)
        if rank != choice and is_sure(clarity(&card.spot)):
            agrees = False
            # Five clear cards of one rank: any of them may be the wrong one.
            for index in range(count):
                cards[index].doubtful |= cards[index].rank == rank


cdef inline void doubt_weak(Card *cards, int count) noexcept nogil:
    """If a whole deck came out with no card forced, a mistake would need another to match it, so less will do."""
    cdef bint checked = count == DECK
    cdef int index
    cdef float chance
    for index in range(count):
        checked &= cards[index].rank == rank_of(&cards[index].spot)
    for index in range(count):
        if cards[index].rank >= 0:
            chance = cards[index].spot.chance[cards[index].rank]
            cards[index].doubtful |= not (is_sure(chance) or checked and chance > 0.6)


cdef inline void add_card(Cards *cards, const Spot *spot, bint doubtful, float time) noexcept nogil:
    cards.at[cards.count] = Card(spot[0], rank_of(spot), doubtful, time)
    cards.count += 1


cdef inline void gather(const Table *table, Trip *trip, Cards *cards) noexcept nogil:
    cdef int lacking[RANKS]
    cdef Sequence stock
    cdef const Spot *spot
    cdef int index, rank
    cards.count = 0
    for rank in range(RANKS):
        lacking[rank] = SUITS
    for index in range(PLACES):
        add_card(cards, &table.cards[index], holds(table.unsure, index), table.time)
        if not holds(table.shape, index):
            cards.at[index].rank = -1
        elif lacking[cards.at[index].rank]:
            lacking[cards.at[index].rank] -= 1
    list_stock(trip, lacking, &stock)
    cards.stock = min(stock.count, DECK - PLACES)
    cards.complete = table.shape == (1 << PLACES) - 1 and stock.count >= DECK - PLACES
    for index in range(cards.stock):
        add_card(cards, &stock.cards[index].spot, False, stock.cards[index].start)
    cdef bint agrees = settle(cards.at, cards.count)
    doubt_weak(cards.at, cards.count)
    # Unless the deck comes out exactly, a card may have been missed anywhere, and so no place is certain.
    if not (agrees and cards.complete and stock.count == cards.stock and not stock.uncertain):
        for index in range(cards.stock):
            cards.at[PLACES + index].doubtful = True
    # What lies beside the pyramid may be a letter on a button, so it casts no doubt on the pyramid.
    for index in range(table.beside.count):
        spot = &table.beside.at[index]
        add_card(cards, spot, not (lacking[rank_of(spot)] and is_sure(clarity(spot))), table.time)
