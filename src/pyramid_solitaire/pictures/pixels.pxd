# A picture, and small squares sampled from it.

from libc.math cimport ceilf, fabsf, floorf
from libc.stdint cimport uint8_t
from libc.string cimport memset

cdef enum:
    # A host shrinks a larger picture to fit.
    MOST_PIXELS = 1 << 22
    MOST_SIDE = 1 << 13
    LARGEST_SAMPLE = 160

cdef struct Picture:
    const uint8_t *rgba
    int width, height
    float row[4 * MOST_SIDE]    # room for `sample` to work in

cdef struct Taps:
    # The pixels that make one sample, weighted by a triangle.
    int first, stop
    float centre, slope, share


cdef inline float tap(const Taps *taps, int at) noexcept nogil:
    return max(<float>1 - fabsf(at - taps.centre) * taps.slope, <float>0)


cdef inline Taps taps_at(float centre, float step, int size) noexcept nogil:
    cdef Taps taps
    cdef float reach = max(step, <float>1), total = 0
    cdef int at
    taps.centre, taps.slope = centre - 0.5, 1 / reach
    taps.first, taps.stop = <int>floorf(taps.centre - reach) + 1, <int>ceilf(taps.centre + reach)
    for at in range(taps.first, taps.stop):
        total += tap(&taps, at)
    taps.share = 1 / total
    taps.first, taps.stop = min(max(taps.first, 0), size), min(max(taps.stop, 0), size)
    return taps


cdef inline void sample(Picture *picture, float left, float top, float step, int side, float *rgb) noexcept nogil:
    """A square of `side` samples, `step` pixels apart. Beyond the picture it is black."""
    cdef Taps columns[LARGEST_SAMPLE]
    cdef Taps rows
    cdef int x, y, at, index
    cdef float weight, red, green, blue
    cdef float *row = picture.row
    cdef const uint8_t *source
    for x in range(side):
        columns[x] = taps_at(left + (x + 0.5) * step, step, picture.width)
    cdef int first = 4 * columns[0].first, stop = 4 * columns[side - 1].stop
    for y in range(side):
        rows = taps_at(top + (y + 0.5) * step, step, picture.height)
        for index in range(first, stop):
            row[index] = 0
        for at in range(rows.first, rows.stop):
            weight, source = tap(&rows, at) * rows.share, picture.rgba + 4 * at * picture.width
            for index in range(first, stop):
                row[index] += weight * source[index]
        for x in range(side):
            red = green = blue = 0
            for at in range(columns[x].first, columns[x].stop):
                weight = tap(&columns[x], at) * columns[x].share
                red += weight * row[4 * at]
                green += weight * row[4 * at + 1]
                blue += weight * row[4 * at + 2]
            rgb[0], rgb[1], rgb[2] = red, green, blue
            rgb += 3


cdef enum:
    THUMB_SIDE = 28
    THUMB_SIZE = 3 * THUMB_SIDE * THUMB_SIDE
    # Thumbnails that differ by less than this show the same thing, give or take the compression of a video.
    ALIKE = 28

cdef struct Thumb:
    uint8_t rgb[THUMB_SIZE]


cdef inline void take_thumb(Picture *picture, float left, float top, float side, Thumb *thumb) noexcept nogil:
    cdef float rgb[THUMB_SIZE]
    cdef int index
    sample(picture, left, top, side / <int>THUMB_SIDE, THUMB_SIDE, rgb)
    for index in range(THUMB_SIZE):
        thumb.rgb[index] = <uint8_t>rgb[index]


cdef inline int difference(const Thumb *one, const Thumb *other) noexcept nogil:
    """The largest, not the mean, as two cards may differ only in one small suit."""
    cdef int index, most = 0
    for index in range(THUMB_SIZE):
        most = max(most, max(one.rgb[index] - other.rgb[index], other.rgb[index] - one.rgb[index]))
    return most


cdef struct Colour:
    int red, green, blue


cdef inline int median(const Thumb *thumb, int channel) noexcept nogil:
    cdef int counts[256]
    cdef int index, level = 0, below = 0
    memset(counts, 0, sizeof(counts))
    for index in range(THUMB_SIZE // 3):
        counts[thumb.rgb[3 * index + channel]] += 1
    while 6 * (below + counts[level]) < THUMB_SIZE:
        below += counts[level]
        level += 1
    return level


cdef inline Colour colour_around(Picture *picture, float x, float y, float height) noexcept nogil:
    """The colour that a letter of this height is printed on."""
    cdef Thumb thumb
    take_thumb(picture, x - 0.65 * height, y - 0.65 * height, 1.3 * height, &thumb)
    return Colour(median(&thumb, 0), median(&thumb, 1), median(&thumb, 2))
