"""Our numbered deals in bulk, as ranks. A test holds this to game/numbering.py."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport uint64_t


def numbered_ranks(uint64_t first, Py_ssize_t count):
    """The 52 ranks of each of `count` deals, from deal `first` on."""
    if not 0 <= count < 2**31:
        raise ValueError("count is out of range")
    ranks = PyBytes_FromStringAndSize(NULL, 52 * count)
    cdef char *deck = PyBytes_AS_STRING(ranks)
    cdef uint64_t number, state, z, i, j
    with nogil:
        for number in range(first, first + count):
            for i in range(52):
                deck[i] = i % 13 + 1
            state = number
            for i in range(51, 0, -1):
                state += 0x9E3779B97F4A7C15ULL
                z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9ULL
                z = (z ^ z >> 27) * 0x94D049BB133111EBULL
                j = (z ^ z >> 31) % (i + 1)
                deck[i], deck[j] = deck[j], deck[i]
            deck += 52
    return ranks
