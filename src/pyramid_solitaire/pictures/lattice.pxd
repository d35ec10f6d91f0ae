# Finding the pyramid among loose spots. Its places are numbered from the apex, row by row.

from libc.math cimport fabsf

from .spots cimport Spot, Spots, within

cdef enum:
    ROWS = 7
    PLACES = 28

cdef struct Lattice:
    float x, y          # of the apex's rank
    float pitch, drop   # from a card to the next in its row, and from a row to the next
    float height        # of a rank

cdef struct Fit:
    Lattice lattice
    int spot[PLACES]    # which spot is at each place, or -1
    int shape           # the places that hold a card, as bits
    float score

cdef struct Trend:
    # The sums for a straight line by least squares.
    float count, along, value, square, product


cdef inline int place_at(int row, int column) noexcept nogil:
    return row * (row + 1) // 2 + column


cdef inline int row_of(int place) noexcept nogil:
    cdef int row = 0
    while place_at(row + 1, 0) <= place:
        row += 1
    return row


cdef inline float sideways(int place) noexcept nogil:
    """In pitches to the right of the apex."""
    cdef int row = row_of(place)
    return place - place_at(row, 0) - row * <float>0.5


cdef inline float x_of(const Lattice *lattice, int place) noexcept nogil:
    return lattice.x + lattice.pitch * sideways(place)


cdef inline float y_of(const Lattice *lattice, int place) noexcept nogil:
    return lattice.y + lattice.drop * row_of(place)


cdef inline bint holds(int shape, int place) noexcept nogil:
    return shape >> place & 1


cdef inline int size_of(int shape) noexcept nogil:
    return (shape & 1) + size_of(shape >> 1) if shape else 0


cdef inline float best_shape(const float *worth, int *shape) noexcept nogil:
    """The shape of most worth, of those in which no card is gone from under another.

    Such a shape has an unbroken run from the top of each diagonal, no longer than the run to its left.
    """
    cdef float best[ROWS + 1]   # from this diagonal on, if its run is no longer than the index
    cdef int shapes[ROWS + 1]
    cdef float run
    cdef int column, length, places
    for length in range(ROWS + 1):
        best[length], shapes[length] = 0, 0
    for column in range(ROWS - 1, -1, -1):
        run, places = 0, 0
        for length in range(1, ROWS + 1):
            if column + length <= ROWS:
                run += worth[place_at(column + length - 1, column)]
                places |= 1 << place_at(column + length - 1, column)
                best[length] += run
                shapes[length] |= places
            if column + length > ROWS or best[length - 1] >= best[length]:
                best[length], shapes[length] = best[length - 1], shapes[length - 1]
    shape[0] = shapes[<int>ROWS]
    return best[<int>ROWS]


cdef inline void add_point(Trend *trend, float along, float value) noexcept nogil:
    trend.count += 1
    trend.along += along
    trend.value += value
    trend.square += along * along
    trend.product += along * value


cdef inline void follow_trend(const Trend *trend, float *start, float *slope) noexcept nogil:
    cdef float spread = trend.count * trend.square - trend.along * trend.along
    if spread > 0.1:
        slope[0] = (trend.count * trend.product - trend.along * trend.value) / spread
        start[0] = (trend.value - slope[0] * trend.along) / trend.count


cdef inline float miss(const Lattice *lattice, const Spot *spot, float x, float y) noexcept nogil:
    """Under 1 if the spot can be the rank that belongs at this point. A ten may be wider than the rest."""
    cdef float height = min(lattice.height, lattice.drop * <float>0.8)
    return max(
        fabsf(spot.x - x) / max(height * <float>0.65, lattice.pitch * <float>0.08),
        fabsf(spot.y - y) / max(height * <float>0.45, lattice.drop * <float>0.08),
    )


cdef inline int spot_near(const Lattice *lattice, const Spots *spots, float x, float y) noexcept nogil:
    cdef int index, nearest = -1
    cdef float least = 1, distance
    for index in range(spots.count):
        if fabsf(spots.at[index].y - y) < lattice.drop and within(spots.at[index].height, lattice.height, 1.45):
            distance = miss(lattice, &spots.at[index], x, y)
            if distance < least:
                nearest, least = index, distance
    return nearest


cdef inline void grow(Fit *fit, const Spots *spots) noexcept nogil:
    """Goes down the rows, correcting the lattice by the spots that it meets."""
    cdef Lattice *lattice = &fit.lattice
    cdef Trend across = Trend(0, 0, 0, 0, 0), down = across
    cdef float worth[PLACES]
    cdef const Spot *spot
    cdef int row, place
    fit.score = 0
    for row in range(ROWS):
        for place in range(place_at(row, 0), place_at(row + 1, 0)):
            fit.spot[place] = spot_near(lattice, spots, x_of(lattice, place), y_of(lattice, place))
            worth[place] = -0.8
            if fit.spot[place] >= 0:
                spot = &spots.at[fit.spot[place]]
                worth[place] = 1.1 - 0.3 * miss(lattice, spot, x_of(lattice, place), y_of(lattice, place))
                add_point(&across, sideways(place), spot.x)
                add_point(&down, row, spot.y)
        if row == 3 and down.count < 3:
            return
        follow_trend(&across, &lattice.x, &lattice.pitch)
        follow_trend(&down, &lattice.y, &lattice.drop)
    fit.score = best_shape(worth, &fit.shape)


cdef inline bint is_likely(const Lattice *lattice) noexcept nogil:
    return (
        1.5 * lattice.height < lattice.pitch < 24 * lattice.height
        and lattice.drop > 0.9 * lattice.height
        and 0.17 * lattice.pitch < lattice.drop < 1.8 * lattice.pitch
    )


cdef inline Fit best_fit(const Spots *spots) noexcept nogil:
    """Tries each two spots as a card in the top three rows and one that covers it. The score is 0 if none will do."""
    cdef Fit best, fit
    cdef Lattice lattice
    cdef const Spot *upper
    cdef const Spot *lower
    cdef int one, other, place
    best.score, best.shape = 0, 0
    for one in range(spots.count):
        for other in range(spots.count):
            upper = &spots.at[one]
            lower = &spots.at[other]
            lattice.pitch, lattice.drop = 2 * fabsf(lower.x - upper.x), lower.y - upper.y
            lattice.height = (upper.height + lower.height) / 2
            if not is_likely(&lattice) or not within(upper.height, lower.height, 1.45):
                continue
            for place in range(6):
                lattice.x = upper.x - lattice.pitch * sideways(place)
                lattice.y = upper.y - lattice.drop * row_of(place)
                fit.lattice = lattice
                grow(&fit, spots)
                if fit.score > best.score and is_likely(&fit.lattice):
                    best = fit
    return best
