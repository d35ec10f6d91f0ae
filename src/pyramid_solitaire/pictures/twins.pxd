# A second opinion that needs no training: in one game, cards of a rank are printed alike, however odd the font.

from libc.math cimport fabsf, sqrtf

from .lattice cimport PLACES, holds
from .pixels cimport Colour, Picture, colour_around, sample
from .spots cimport KINDS, Spot, rank_of

cdef enum:
    INK_SIDE = 20
    CORE = 14   # The part that is compared, which is about one rank high.

cdef struct Ink:
    float at[INK_SIDE * INK_SIDE]   # how far each pixel is from the paper's colour


cdef inline void take_ink(Picture *picture, const Spot *spot, float height, Ink *ink) noexcept nogil:
    cdef float rgb[3 * INK_SIDE * INK_SIDE]
    cdef Colour paper = colour_around(picture, spot.x, spot.y, height)
    cdef const float *pixel
    cdef int index
    sample(picture, spot.x - 0.75 * height, spot.y - 0.75 * height, 1.5 * height / <int>INK_SIDE, INK_SIDE, rgb)
    for index in range(INK_SIDE * INK_SIDE):
        pixel = rgb + 3 * index
        ink.at[index] = fabsf(pixel[0] - paper.red) + fabsf(pixel[1] - paper.green) + fabsf(pixel[2] - paper.blue)


cdef inline float correlation(const float *one, const float *other) noexcept nogil:
    """Of the cores that start here, without their sides, where the card's edge may be."""
    cdef float a, b, count = 0, sum_a = 0, sum_b = 0, aa = 0, bb = 0, ab = 0
    cdef int row, column
    for row in range(CORE):
        for column in range(2, CORE - 2):
            a, b = one[row * INK_SIDE + column], other[row * INK_SIDE + column]
            count, sum_a, sum_b, aa, bb, ab = count + 1, sum_a + a, sum_b + b, aa + a * a, bb + b * b, ab + a * b
    aa, bb, ab = aa - sum_a * sum_a / count, bb - sum_b * sum_b / count, ab - sum_a * sum_b / count
    return ab / sqrtf((aa + 10 * count) * (bb + 10 * count))    # A blank is like nothing, whatever the rounding.


cdef inline float resemblance(const Ink *one, const Ink *other) noexcept nogil:
    """From -1 to 1, at the best of some small shifts."""
    cdef int shift, corner = (INK_SIDE - CORE) // 2 * (INK_SIDE + 1)
    cdef float best = -1
    for shift in range(15):
        best = max(best, correlation(one.at + corner, other.at + corner + (shift // 5 - 1) * INK_SIDE + shift % 5 - 2))
    return best


cdef inline int compare_cards(Picture *picture, Spot *cards, int shape, float height) noexcept nogil:
    """Twins share their chances. Gives the places of the cards that are unlike a clearer one of their rank."""
    cdef Ink inks[PLACES]
    cdef Spot before[PLACES]
    cdef int place, other, kind, twins, rank, odd = 0
    cdef float alike
    for place in range(PLACES):
        before[place] = cards[place]
        take_ink(picture, &cards[place], height, &inks[place])
    for place in range(PLACES):
        twins, rank = 1, rank_of(&before[place])
        for other in range(PLACES):
            if other == place or not holds(shape, place) or not holds(shape, other):
                continue
            alike = resemblance(&inks[place], &inks[other])
            if alike > 0.94:
                twins += 1
                for kind in range(KINDS):
                    cards[place].chance[kind] += (before[other].chance[kind] - cards[place].chance[kind]) / twins
            elif alike < 0.6 and before[place].chance[rank] < min(before[other].chance[rank], <float>0.95):
                odd |= 1 << place
    return odd
