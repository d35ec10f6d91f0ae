# Counting positions against a budget, and noticing Ctrl-C.

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t

# What a search returns; -1 means that a Python exception is on its way.
cdef enum:
    FAILED = 0
    FOUND = 1
    STOPPED = 2

cdef enum:
    POSITIONS_BETWEEN_SIGNAL_CHECKS = 1 << 17

cdef struct Effort:
    int64_t positions
    int64_t budget


cdef inline int check_signals() except -1 nogil:
    with gil:
        return PyErr_CheckSignals()


cdef inline int is_spent(Effort *effort) except -1 nogil:
    """Counts one more position, unless the budget is used up."""
    if effort.positions >= effort.budget:
        return True
    effort.positions += 1
    if effort.positions & (POSITIONS_BETWEEN_SIGNAL_CHECKS - 1) == 0:
        check_signals()
    return False
