# What the host lends the engine: one block of memory, and a way to be told to stop.

from libc.stdint cimport int64_t, uint64_t

from .table cimport BUCKET, Table

# What a search returns.
cdef enum:
    FAILED = 0
    FOUND = 1
    STOPPED = 2

cdef enum:
    POSITIONS_BETWEEN_CALLS = 1 << 17
    PATIENCE = 50
    ANSWER_BYTES = 1 << 16
    SCRATCH_WORDS = 1 << 16
    LEAST_MEMORY = 1 << 20

cdef extern from *:
    """
    #define NO_LIMIT (1LL << 61)
    """
    const int64_t NO_LIMIT

ctypedef bint (*ShouldStop)() noexcept nogil

cdef struct Effort:
    int64_t positions        # searched for this question so far
    int64_t budget           # for the whole question
    int64_t limit            # where the present search must stop
    int64_t patience         # the positions searched below one before it is tried in an easier game
    ShouldStop should_stop   # may be NULL
    bint interrupted

cdef struct Workspace:
    Effort effort
    Table table
    Table ceilings
    uint64_t scratch[SCRATCH_WORDS]    # for what is too large for a thread's stack
    char answer[ANSWER_BYTES]


cdef inline Workspace *open_workspace(void *memory, size_t size, ShouldStop should_stop) noexcept nogil:
    """`size` is at least LEAST_MEMORY. Only as much of it is touched as the searches come to need."""
    cdef Workspace *work = <Workspace *>memory
    cdef uint64_t *entries = <uint64_t *>((<size_t>(work + 1) + 63) & ~<size_t>63)
    cdef uint64_t buckets = 1 << 12
    # Eight parts for the table and one for the ceilings.
    while 2 * (buckets + buckets // 8) * BUCKET * sizeof(uint64_t) <= size - sizeof(Workspace) - 64:
        buckets *= 2
    work.effort = Effort(0, NO_LIMIT, NO_LIMIT, PATIENCE, should_stop, False)
    work.table = Table(entries, 0, buckets, 0, 0)
    work.ceilings = Table(entries + buckets * BUCKET, 0, buckets // 8, 0, 0)
    return work


cdef inline bint is_interrupted(Effort *effort) noexcept nogil:
    if not effort.interrupted and effort.should_stop != NULL and effort.should_stop():
        effort.interrupted = True
        effort.budget = effort.limit = 0
    return effort.interrupted


cdef inline bint is_spent(Effort *effort) noexcept nogil:
    """Counts one more position, unless the present search has had its share."""
    if effort.positions >= effort.limit:
        return True
    effort.positions += 1
    if effort.positions & (POSITIONS_BETWEEN_CALLS - 1) == 0:
        is_interrupted(effort)
    return False


cdef inline int64_t budget_left(const Effort *effort) noexcept nogil:
    return effort.budget - effort.positions


cdef inline int64_t share(const Effort *effort, int parts) noexcept nogil:
    """One of so many equal parts of what is left."""
    return max(1, budget_left(effort) // parts)


cdef inline void allow(Effort *effort, int64_t positions) noexcept nogil:
    """Sets how far the next search may go."""
    effort.limit = 0 if effort.interrupted else effort.positions + positions
