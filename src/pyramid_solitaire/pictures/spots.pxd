# Looking with the two networks. The finder sweeps a picture for upright ranks and for the corners of cards' backs.
# The namer, which is larger, says what is at one spot. The sizes here match tools/training/scenes.py.

from libc.math cimport expf, fabsf, sqrtf

from .network cimport Network, run_network
from .pixels cimport Picture, sample

cdef enum:
    # What the namer can see. Ranks come first, from the ace as 0.
    RANKS = 13
    UNREADABLE = 13     # a card whose rank is hidden, or that is face down
    NOTHING = 14
    KINDS = 15

    PATCH = 43
    PATCH_RANK = 16     # the height of a rank, as the namer likes it
    FINDER_RANK = 12    # the same for the finder, which copes with 8 to 16
    STRIDE = 4
    FIELD = 31
    CELLS = 32          # across one tile
    TILE = STRIDE * (CELLS - 2)     # Tiles overlap, so that each cell has its neighbours to compare with.
    TILE_INPUT = STRIDE * (CELLS - 1) + FIELD
    FINDER_OUTPUTS = 8
    MOST_SPOTS = 400

cdef struct Spot:
    float x, y, height      # of the rank, in pixels
    float across            # where it is on its card, from 0 at the left edge to 1 at the right
    float chance[KINDS]

cdef struct Spots:
    int count
    Spot at[MOST_SPOTS]

cdef struct Eyes:
    Picture picture
    Network finder, namer


cdef inline int rank_of(const Spot *spot) noexcept nogil:
    cdef int rank, best = 0
    for rank in range(RANKS):
        if spot.chance[rank] > spot.chance[best]:
            best = rank
    return best


cdef inline float clarity(const Spot *spot) noexcept nogil:
    """The chance of its likeliest rank."""
    return spot.chance[rank_of(spot)]


cdef inline float legible(const Spot *spot) noexcept nogil:
    """The chance that it is a rank at all."""
    return 1 - spot.chance[<int>UNREADABLE] - spot.chance[<int>NOTHING]


cdef inline bint is_sure(float chance) noexcept nogil:
    return chance > 0.85


cdef inline void favour_ranks(Spot *spot, float odds) noexcept nogil:
    """Makes each rank so many times more likely against "nothing"."""
    cdef int kind
    cdef float total = 0
    spot.chance[<int>UNREADABLE] /= 1 + (odds - 1) * spot.chance[<int>NOTHING]
    spot.chance[<int>NOTHING] /= odds
    for kind in range(KINDS):
        total += spot.chance[kind]
    for kind in range(KINDS):
        spot.chance[kind] /= total


cdef inline bint within(float one, float other, float factor) noexcept nogil:
    return one < factor * other and other < factor * one


cdef inline bint coincide(const Spot *one, const Spot *other) noexcept nogil:
    cdef float reach = 0.6 * min(one.height, other.height)
    return fabsf(one.x - other.x) < reach and fabsf(one.y - other.y) < reach and within(one.height, other.height, 1.7)


cdef inline bint is_listed(const Spots *spots, const Spot *spot) noexcept nogil:
    cdef int index
    for index in range(spots.count):
        if coincide(&spots.at[index], spot):
            return True
    return False


cdef inline void add_spot(Spots *spots, const Spot *spot) noexcept nogil:
    if spots.count < MOST_SPOTS and not is_listed(spots, spot):
        spots.at[spots.count] = spot[0]
        spots.count += 1


cdef inline void standardise(float *rgb, int count) noexcept nogil:
    cdef float mean, spread = 0
    cdef int channel, index
    for channel in range(3):
        mean = 0
        for index in range(count):
            mean += rgb[3 * index + channel]
        for index in range(count):
            rgb[3 * index + channel] -= mean / count
    for index in range(3 * count):
        spread += rgb[index] * rgb[index]
    spread = sqrtf(spread / (3 * count)) + 6.4
    for index in range(3 * count):
        rgb[index] /= spread


cdef inline Spot glance(Eyes *eyes, float x, float y, float height) noexcept nogil:
    """What is near this point and, if that is a rank, exactly where."""
    cdef Spot spot
    cdef float step = height / <int>PATCH_RANK, reach = step * <int>PATCH / 2, total = 0
    cdef int kind
    sample(&eyes.picture, x - reach, y - reach, step, PATCH, eyes.namer.values[0])
    standardise(eyes.namer.values[0], PATCH * PATCH)
    cdef const float *outputs = run_network(&eyes.namer, PATCH)
    for kind in range(KINDS):
        spot.chance[kind] = expf(bounded(outputs[kind], 40))
        total += spot.chance[kind]
    for kind in range(KINDS):
        spot.chance[kind] /= total
    outputs += KINDS
    spot.x, spot.y, spot.height, spot.across = x, y, height, outputs[3]
    if legible(&spot) > 0.2:
        spot.x += height * bounded(outputs[0], 0.5)
        spot.y += height * bounded(outputs[1], 0.5)
        spot.height *= expf(bounded(outputs[2], 0.5))
    return spot


cdef inline float bounded(float value, float limit) noexcept nogil:
    return min(max(value, -limit), limit)


cdef inline Spot look(Eyes *eyes, float x, float y, float height) noexcept nogil:
    """A glance, and another if the first was badly aimed."""
    cdef Spot spot = glance(eyes, x, y, height)
    if max(fabsf(spot.x - x), fabsf(spot.y - y), fabsf(spot.height - height)) > 0.15 * height:
        return glance(eyes, spot.x, spot.y, spot.height)
    return spot


cdef inline Spot study(Eyes *eyes, float x, float y, float height) noexcept nogil:
    """Centres on it and, unless it is plain, looks at three sizes. A reading that changes with them is weak."""
    cdef Spot spot = glance(eyes, x, y, height), again
    cdef int kind, turn
    for turn in range(3):
        again = glance(eyes, spot.x, spot.y, height * (0.87 + 0.14 * turn))
        for kind in range(KINDS):
            if not turn and min(spot.chance[kind], again.chance[kind]) > 0.99:
                return spot
        for kind in range(KINDS):
            spot.chance[kind] = again.chance[kind] / 3 + (spot.chance[kind] if turn else 0)
    return spot


cdef inline bint is_plain(const float *rgb, int side) noexcept nogil:
    cdef int index
    for index in range(3 * side * (side - 2)):
        if fabsf(rgb[index] - rgb[index + 6 * side]) > 20:
            return False
    return True


cdef inline bint is_peak(const float *cell, float least) noexcept nogil:
    cdef int around
    if cell[0] < least:
        return False
    for around in range(9):
        if cell[((around // 3 - 1) * CELLS + around % 3 - 1) * FINDER_OUTPUTS] > cell[0]:
            return False
    return True


cdef inline void sweep_tile(Eyes *eyes, float left, float top, float step, Spots *ranks, Spots *backs) noexcept nogil:
    """Adds what is new in the square of TILE steps from this corner."""
    cdef float *rgb = eyes.finder.values[0]
    cdef float margin = step * (<int>FIELD + <int>STRIDE) / 2
    cdef const float *cell
    cdef int index, row, column
    cdef Spot spot
    sample(&eyes.picture, left - margin, top - margin, step, TILE_INPUT, rgb)
    if is_plain(rgb, TILE_INPUT):
        return
    for index in range(3 * TILE_INPUT * TILE_INPUT):
        rgb[index] = rgb[index] / 64 - 2
    cdef const float *cells = run_network(&eyes.finder, TILE_INPUT)
    for row in range(1, CELLS - 1):
        for column in range(1, CELLS - 1):
            cell = cells + (row * CELLS + column) * FINDER_OUTPUTS
            spot.x = left + step * <int>STRIDE * (column - 0.5 + bounded(cell[2], 1))
            spot.y = top + step * <int>STRIDE * (row - 0.5 + bounded(cell[3], 1))
            spot.height = step * <int>FINDER_RANK
            if backs != NULL and is_peak(cell + 1, 0):
                add_spot(backs, &spot)
            if is_peak(cell, -1.2) and ranks.count < MOST_SPOTS:
                spot.height *= expf(bounded(cell[4], 0.7))
                if not is_listed(ranks, &spot):
                    spot = look(eyes, spot.x, spot.y, spot.height)
                    if legible(&spot) > 0.4:
                        add_spot(ranks, &spot)


cdef inline int tiles_along(int pixels, float step) noexcept nogil:
    return <int>((pixels - 1) / (step * <int>TILE)) + 1
