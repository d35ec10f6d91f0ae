# What one picture shows: the pyramid and the cards beside it, or why it is refused.

from libc.math cimport fabsf, logf
from libc.stdlib cimport abs

from .lattice cimport (PLACES, ROWS, Fit, Lattice, best_fit, best_shape, holds, place_at, row_of, size_of, spot_near,
                       x_of, y_of)
from .pixels cimport MOST_PIXELS, Colour, colour_around
from .spots cimport (NOTHING, RANKS, TILE, UNREADABLE, Eyes, Spot, Spots, clarity, favour_ranks, is_listed, is_sure,
                     legible, rank_of, study, sweep_tile, tiles_along, within)
from .twins cimport compare_cards

cdef enum Outcome:
    NO_PYRAMID
    FACE_DOWN
    FOUND

cdef enum:
    MOST_BESIDE = 24
    FEWEST_CARDS = 3
    FEWEST_SURE_CARDS = 6   # Fewer can fall into a pyramid's shape by chance.
    MOST_WEAK = 6           # With more, the picture is so poor that a card that seems clear may be wrong too.
    FEWEST_BACKS = 9        # A peak in TriPeaks has six.
    LEVELS = 5

ctypedef void (*Progress)(float share) noexcept nogil

cdef struct Table:
    Outcome outcome
    float time          # of its frame, in a recording
    Lattice lattice
    float across        # where the ranks are on their cards
    int shape           # the places that hold a card, as bits
    int unsure          # the places that are in doubt, however clear a rank they show
    Spot cards[PLACES]
    Spots beside

cdef struct Sweep:
    Spots ranks, backs


cdef inline int count_weak(const Table *table) noexcept nogil:
    cdef int place, count = 0
    for place in range(PLACES):
        count += holds(table.unsure, place) or holds(table.shape, place) and not is_sure(clarity(&table.cards[place]))
    return count


cdef inline bint is_perfect(const Table *table) noexcept nogil:
    return table.outcome == FOUND and size_of(table.shape) == PLACES and not count_weak(table)


cdef inline bint could_hold(int shape, int place) noexcept nogil:
    """Whether the cards that this place covers are there."""
    cdef int row = row_of(place), column = place - place_at(row, 0)
    return (column == row or holds(shape, place - row)) and (column == 0 or holds(shape, place - row - 1))


cdef inline const Spot *displaced(const Table *table, const Spots *ranks, int place) noexcept nogil:
    """A rank that is near this place but off the lattice, as games lift the card that is chosen. Or NULL."""
    cdef const Lattice *lattice = &table.lattice
    cdef const Spot *spot
    cdef int index
    for index in range(ranks.count):
        spot = &ranks.at[index]
        if (
            fabsf(spot.x - x_of(lattice, place)) < 0.22 * lattice.pitch
            and fabsf(spot.y - y_of(lattice, place)) < min(0.6 * lattice.drop, 0.4 * lattice.pitch)
            and is_like_its_ranks(table, spot)
        ):
            return spot
    return NULL


cdef inline bint is_like_its_ranks(const Table *table, const Spot *spot) noexcept nogil:
    """Of their size, and in the corner that the pyramid is read by."""
    return within(spot.height, 1.1 * table.lattice.height, 1.5) and fabsf(spot.across - table.across) < 0.35


cdef inline bint is_plainly_empty(const Eyes *eyes, const Spot *spot) noexcept nogil:
    cdef bint in_view = 0 < spot.x < eyes.picture.width and 0 < spot.y < eyes.picture.height - spot.height / 2
    return in_view and spot.chance[<int>NOTHING] > 0.6 and clarity(spot) < 0.08


cdef inline void read_places(Eyes *eyes, Table *table, const Fit *fit, const Spots *ranks) noexcept nogil:
    cdef Lattice *lattice = &table.lattice
    cdef float worth[PLACES]
    cdef Spot *card
    cdef const Spot *moved
    cdef int place, count = 0
    cdef float x, y
    table.lattice = fit.lattice
    lattice.height = table.across = 0
    for place in range(PLACES):
        if holds(fit.shape, place) and fit.spot[place] >= 0:
            lattice.height += ranks.at[fit.spot[place]].height
            table.across += ranks.at[fit.spot[place]].across
            count += 1
    lattice.height /= count
    table.across = min(max(table.across / count, <float>0), <float>1)
    table.unsure = 0
    for place in range(PLACES):
        x, y, card = x_of(lattice, place), y_of(lattice, place), &table.cards[place]
        if fit.spot[place] >= 0:
            x, y = ranks.at[fit.spot[place]].x, ranks.at[fit.spot[place]].y
        card[0] = study(eyes, x, y, lattice.height)
        moved = displaced(table, ranks, place) if legible(card) < 0.5 else NULL
        if moved != NULL and is_sure(legible(moved)):
            card[0] = study(eyes, moved.x, moved.y, moved.height)
            table.unsure |= 1 << place
        # A figure just where a rank belongs is far more likely a rank than one that is seen anywhere else.
        favour_ranks(card, 6 if fit.spot[place] >= 0 else 1.5)
        worth[place] = logf(
            (legible(card) + 0.3 * card.chance[<int>UNREADABLE] + 0.01) / (card.chance[<int>NOTHING] + 0.01)
        )
    best_shape(worth, &table.shape)
    table.unsure |= compare_cards(&eyes.picture, table.cards, table.shape, lattice.height)
    for place in range(PLACES):
        card = &table.cards[place]
        if not holds(table.shape, place) and (
            is_sure(legible(card)) or could_hold(table.shape, place) and not is_plainly_empty(eyes, card)
        ):
            table.unsure |= 1 << place


cdef inline bint lies_on(const Table *table, const Spot *spot, int place, float depth) noexcept nogil:
    """Whether it is on that card, no more than so many pitches down."""
    cdef const Lattice *lattice = &table.lattice
    cdef float across = (spot.x - x_of(lattice, place)) / lattice.pitch + table.across
    cdef float down = spot.y - y_of(lattice, place)
    return holds(table.shape, place) and 0 < across < 1 and -lattice.height < down < depth * lattice.pitch


cdef inline bint is_on_pyramid(const Table *table, const Spot *spot) noexcept nogil:
    cdef int place
    for place in range(PLACES):
        if lies_on(table, spot, place, 0.75):
            return True
    return False


cdef inline bint repeats_a_card(const Table *table, const Spot *spot) noexcept nogil:
    """Cards show their rank up to four times."""
    cdef int place
    for place in range(PLACES):
        if lies_on(table, spot, place, 1) and rank_of(spot) == rank_of(&table.cards[place]):
            return True
    return False


cdef inline bint is_beside(const Table *table, const Spot *spot) noexcept nogil:
    return is_like_its_ranks(table, spot) and not is_on_pyramid(table, spot)


cdef inline bint is_on_paper(Eyes *eyes, const Table *table, const Spot *spot) noexcept nogil:
    """Whether its background is that of some card in the pyramid. A counter's is not."""
    cdef Colour paper = colour_around(&eyes.picture, spot.x, spot.y, spot.height), other
    cdef const Spot *card
    cdef int place
    for place in range(PLACES - 1, -1, -1):
        card = &table.cards[place]
        if holds(table.shape, place):
            other = colour_around(&eyes.picture, card.x, card.y, card.height)
            if max(abs(paper.red - other.red), abs(paper.green - other.green), abs(paper.blue - other.blue)) < 50:
                return True
    return False


cdef inline void read_beside(Eyes *eyes, Table *table, const Spots *ranks) noexcept nogil:
    """From left to right, and down a column."""
    cdef Spots *beside = &table.beside
    cdef int index, at
    cdef Spot card
    beside.count = 0
    for index in range(ranks.count):
        card = ranks.at[index]
        if beside.count < MOST_BESIDE and is_beside(table, &card) and is_on_paper(eyes, table, &card):
            card = study(eyes, card.x, card.y, card.height)
            if is_sure(legible(&card)) and not is_listed(beside, &card):
                at = beside.count
                while at and beside.at[at - 1].x + beside.at[at - 1].y / 8 > card.x + card.y / 8:
                    beside.at[at] = beside.at[at - 1]
                    at -= 1
                beside.at[at] = card
                beside.count += 1


cdef inline bint is_another_game(const Table *table, const Spots *ranks) noexcept nogil:
    """Any grid of cards has a triangle in it, but leaves many cards unexplained."""
    cdef const Lattice *lattice = &table.lattice
    cdef const Spot *spot
    cdef int index, column, strays = 0, below = 0, holes = 0, cards = size_of(table.shape)
    for index in range(ranks.count):
        spot = &ranks.at[index]
        if within(spot.height, lattice.height, 1.3) and is_sure(clarity(spot)):
            strays += is_on_pyramid(table, spot) and not repeats_a_card(table, spot)
    for index in range(PLACES):
        holes += holds(table.shape, index) and is_sure(table.cards[index].chance[<int>NOTHING])
    for column in range(ROWS + 1):
        index = place_at(ROWS, column)
        below += spot_near(lattice, ranks, x_of(lattice, index), y_of(lattice, index)) >= 0
    return (
        cards < FEWEST_CARDS
        or below >= ROWS
        or count_weak(table) > (cards // 2 if cards < 2 * FEWEST_SURE_CARDS else 3 * cards // 4)
        or cards < 24 and (strays > cards // 4 or holes > 2 or table.beside.count > 2 + cards // 3)
    )


cdef inline int most_alike(const Table *table) noexcept nogil:
    """How many cards seem to have the commonest rank."""
    cdef int rank, place, count, most = 0
    for rank in range(RANKS):
        count = 0
        for place in range(PLACES):
            count += holds(table.shape, place) and rank_of(&table.cards[place]) == rank
        most = max(most, count)
    return most


cdef inline void judge(Eyes *eyes, Table *table, const Spots *ranks) noexcept nogil:
    cdef Fit fit = best_fit(ranks)
    cdef int place, cards, hidden = 0, read = 0
    table.outcome = NO_PYRAMID
    if fit.score < FEWEST_CARDS - 1:
        return
    read_places(eyes, table, &fit, ranks)
    read_beside(eyes, table, ranks)
    cards = size_of(table.shape)
    for place in range(PLACES):
        hidden += holds(table.shape, place) and table.cards[place].chance[<int>UNREADABLE] > 0.5
        read += holds(table.shape, place) and legible(&table.cards[place]) > 0.5
    if most_alike(table) >= FEWEST_BACKS:   # Something on the backs looks like a rank.
        read, hidden = 0, cards
    if 3 * read > 2 * cards and not is_another_game(table, ranks):
        table.outcome = FOUND
        if cards < FEWEST_SURE_CARDS or count_weak(table) - size_of(table.unsure & ~table.shape) > MOST_WEAK:
            table.unsure |= table.shape
    elif hidden >= FEWEST_BACKS:
        table.outcome = FACE_DOWN


cdef inline void read_table(Eyes *eyes, Table *table, Sweep *sweep, Progress progress) noexcept nogil:
    """Sweeps for large ranks first, as that is quickest, and stops once it has read a whole pyramid."""
    cdef int level, row, column, rows
    cdef float step, tile, backs = 0
    sweep.ranks.count = 0
    for level in range(LEVELS):
        step = 8 >> level if level < LEVELS - 1 else 0.6
        if step < 1 and (
            table.outcome == FOUND and table.lattice.height > 9
            or eyes.picture.width * eyes.picture.height > MOST_PIXELS // 4
        ):
            break
        tile, rows, sweep.backs.count = step * <int>TILE, tiles_along(eyes.picture.height, step), 0
        for row in range(rows):
            for column in range(tiles_along(eyes.picture.width, step)):
                sweep_tile(eyes, column * tile, row * tile, step, &sweep.ranks, &sweep.backs)
            if progress != NULL and step >= 1:
                progress((0.25 + 0.75 * (row + 1) / rows) / (step * step))
        judge(eyes, table, &sweep.ranks)
        if is_perfect(table) and table.lattice.height > 9 * step:
            break
        backs = max(backs, best_fit(&sweep.backs).score)
    if table.outcome == NO_PYRAMID and backs > FEWEST_BACKS:
        table.outcome = FACE_DOWN
