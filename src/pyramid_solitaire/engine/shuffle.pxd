# Random numbers, and our numbered deals as ranks. A test holds those to game/numbering.py.

from libc.stdint cimport uint8_t, uint64_t

from .layout cimport DECK_SIZE


cdef inline uint64_t splitmix64(uint64_t *state) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t z = state[0]
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL
    z = (z ^ z >> 27) * 0x94D049BB133111EBULL
    return z ^ z >> 31


cdef inline void shuffle(uint8_t *ranks, int count, uint64_t *random) noexcept nogil:
    cdef int i, j
    for i in range(count - 1, 0, -1):
        j = <int>(splitmix64(random) % <uint64_t>(i + 1))
        ranks[i], ranks[j] = ranks[j], ranks[i]


cdef inline void numbered_deck(uint8_t *deck, uint64_t number) noexcept nogil:
    cdef int i
    for i in range(DECK_SIZE):
        deck[i] = i % 13 + 1
    shuffle(deck, DECK_SIZE, &number)
