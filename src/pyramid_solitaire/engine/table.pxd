# The table of positions already searched.
#
# It starts small enough to stay in the processor's cache and doubles as it fills, up to the memory that
# the host gave. After that it forgets, which costs time and never exactness: an entry holds its whole key.
#
#     bits 63..20  the key     19..0  the search's own note, which is never zero

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memset

from .bits cimport HASH_FACTOR

cdef extern from *:
    """
    #ifdef _MSC_VER
    #define prefetch(address) ((void)(address))
    #else
    #define prefetch(address) __builtin_prefetch(address)
    #endif
    """
    void prefetch(const void *address) noexcept nogil

cdef enum:
    NOTE_BITS = 20
    NOTE_MASK = (1 << NOTE_BITS) - 1
    BUCKET = 4
    FIRST_BUCKETS = 32

cdef struct Table:
    uint64_t *entries
    uint64_t buckets
    uint64_t most_buckets
    uint64_t most_used
    int64_t stores


cdef inline void extend(Table *table, uint64_t buckets) noexcept nogil:
    memset(table.entries + table.buckets * BUCKET, 0, (buckets - table.buckets) * BUCKET * sizeof(uint64_t))
    table.buckets = buckets


cdef inline void clear_table(Table *table) noexcept nogil:
    """What it held has no effect on the next search."""
    table.buckets = table.stores = 0
    extend(table, FIRST_BUCKETS)


cdef inline uint64_t *bucket_of(const Table *table, uint64_t key) noexcept nogil:
    """The entries where this key may be, newest first."""
    return table.entries + (key * HASH_FACTOR >> 40 & table.buckets - 1) * BUCKET


cdef inline void push(uint64_t *bucket, uint64_t entry) noexcept nogil:
    bucket[3], bucket[2], bucket[1], bucket[0] = bucket[2], bucket[1], bucket[0], entry


cdef inline void grow(Table *table) noexcept nogil:
    cdef uint64_t index, entry, old_buckets = table.buckets
    cdef uint64_t moving[BUCKET]
    cdef int slot
    extend(table, min(8 * old_buckets if old_buckets < 4096 else 2 * old_buckets, table.most_buckets))
    table.most_used = max(table.most_used, table.buckets)
    for index in range(old_buckets):
        for slot in range(BUCKET):
            moving[slot] = table.entries[index * BUCKET + slot]
            table.entries[index * BUCKET + slot] = 0
        for slot in range(BUCKET - 1, -1, -1):
            entry = moving[slot]
            if entry:
                push(bucket_of(table, entry >> NOTE_BITS), entry)


cdef inline void remember(Table *table, uint64_t key, uint64_t note) noexcept nogil:
    push(bucket_of(table, key), key << NOTE_BITS | note)
    table.stores += 1
    if table.stores > <int64_t>(2 * table.buckets) and table.buckets < table.most_buckets:
        grow(table)


cdef inline uint64_t recall(const Table *table, uint64_t key) noexcept nogil:
    """The newest note on these cards, or zero."""
    cdef const uint64_t *bucket = bucket_of(table, key)
    cdef uint64_t found = 0
    cdef int slot
    for slot in range(BUCKET - 1, -1, -1):
        found = bucket[slot] if bucket[slot] >> NOTE_BITS == key else found
    return found & NOTE_MASK


cdef inline bint failed_by(const Table *table, uint64_t key, uint64_t time) noexcept nogil:
    """Earlier is better: for a search whose notes are times, whether these cards failed at one no later."""
    return recall(table, key) - 1 < time
