# distutils: extra_compile_args = --param=inline-unit-growth=120
# The engine is one C file, so large that GCC would otherwise stop inlining before it reached the searches' inner
# loops. That costs them a tenth. Other compilers ignore the option.
"""The engine as an extension module. It lets go of the GIL, and notices Ctrl-C."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int16_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport free, malloc

from .answers cimport answer, start_counting
from .bots cimport greedy_wins
from .decide cimport decide
from .layout cimport DECK_SIZE, Layout, Switches, lay_out
from .questions cimport number, read_rules, unreadable_field
from .shuffle cimport numbered_deck
from .workspace cimport LEAST_MEMORY, Workspace, budget_left, is_interrupted, open_workspace

cdef extern from "Python.h":
    # As PyErr_CheckSignals, but the exception stays set until the search has come back.
    int check_signals "PyErr_CheckSignals"() noexcept

cdef extern from *:
    """
    #ifdef __linux__
    #include <sys/mman.h>
    #define ask_for_large_pages(start, size) madvise((void *)((size_t)(start) & ~(size_t)0xFFFF), size, MADV_HUGEPAGE)
    #else
    #define ask_for_large_pages(start, size)
    #endif
    """
    void ask_for_large_pages(char *start, size_t size)

cdef enum:
    SMALL_PAGES = 2 << 20
    MEMORY = 146 << 20
    # A workspace whose table has grown past this goes back to the system.
    MOST_BUCKETS_KEPT = 1 << 17


cdef bint has_signal() noexcept with gil:
    return check_signals() != 0


cdef class Memory:
    cdef Workspace *work
    cdef size_t size

    def __cinit__(self, size_t size):
        if not LEAST_MEMORY <= size <= MEMORY:
            raise ValueError("the memory is out of range")
        cdef void *block = malloc(size)
        if block == NULL:
            raise MemoryError
        # A large table is read at random, and with small pages most of the time goes on finding them.
        if size > SMALL_PAGES:
            ask_for_large_pages(<char *>block + SMALL_PAGES, size - SMALL_PAGES)
        self.work, self.size = open_workspace(block, size, has_signal), size

    def __dealloc__(self):
        free(self.work)


cdef list spare = []


cdef Memory borrow(size_t size):
    return spare.pop() if size == MEMORY and spare else Memory(size)


cdef int give_back(Memory memory) except -1:
    """Raises what a signal's handler raised, if one stopped the engine."""
    if memory.work.effort.interrupted:
        return -1
    if memory.size == MEMORY and memory.work.table.most_used <= MOST_BUCKETS_KEPT and len(spare) < 4:
        spare.append(memory)
    return 0


cdef Py_ssize_t count_decks(bytes ranks) except -1:
    if len(ranks) % DECK_SIZE or ranks.translate(None, bytes(range(1, 14))):
        raise ValueError("ranks must be whole decks of ranks from 1 to 13")
    return len(ranks) // DECK_SIZE


cdef Switches rules_in(bytes question) except *:
    cdef const char *unreadable = unreadable_field(question)
    if unreadable != NULL:
        raise ValueError(f"the engine cannot read the field {unreadable.partition(b'&')[0].decode()}")
    return read_rules(question, b"redeals")


def ask(bytes question not None, size_t memory_bytes=MEMORY):
    """The answer, as JSON. answers.pxd lists the questions."""
    cdef Memory memory = borrow(memory_bytes)
    cdef const char *text = question
    cdef int length
    with nogil:
        length = answer(memory.work, text)
    reply = memory.work.answer[:length]
    give_back(memory)
    return reply


def numbered_ranks(uint64_t first, Py_ssize_t count):
    """The 52 ranks of each of `count` deals, from deal `first` on."""
    if not 0 <= count < 2**31:
        raise ValueError("count is out of range")
    ranks = PyBytes_FromStringAndSize(NULL, DECK_SIZE * count)
    cdef uint8_t *decks = <uint8_t *>PyBytes_AS_STRING(ranks)
    cdef Py_ssize_t index
    with nogil:
        for index in range(count):
            numbered_deck(decks + DECK_SIZE * index, first + index)
    return ranks


def decide_decks(bytes ranks not None, bytes question not None):
    """For each 52 ranks, one byte of outcome and, apart, eight bytes of positions searched."""
    cdef Py_ssize_t index, count = count_decks(ranks)
    outcomes, positions = PyBytes_FromStringAndSize(NULL, count), PyBytes_FromStringAndSize(NULL, 8 * count)
    cdef const uint8_t *decks = ranks
    cdef char *outcome_of = PyBytes_AS_STRING(outcomes)
    cdef int64_t *positions_of = <int64_t *>PyBytes_AS_STRING(positions)
    cdef int64_t budget = number(question, b"budget")
    cdef Layout layout
    layout.rules = rules_in(question)
    cdef Memory memory = borrow(MEMORY)
    cdef Workspace *work = memory.work
    with nogil:
        for index in range(count):
            start_counting(work, budget)
            lay_out(&layout, decks + DECK_SIZE * index)
            outcome_of[index] = decide(work, &layout, budget_left(&work.effort), NULL)
            positions_of[index] = work.effort.positions
            if work.effort.interrupted or (index % 256 == 0 and is_interrupted(&work.effort)):
                break
    give_back(memory)
    return outcomes, positions


def greedy_decks(bytes ranks not None, bytes question not None):
    """For each 52 ranks, one byte that is 1 if the greedy bot wins and, apart, two bytes of its score."""
    cdef Py_ssize_t index, count = count_decks(ranks)
    won, scores = bytearray(count), bytearray(count * sizeof(int16_t))
    cdef const uint8_t *decks = ranks
    cdef uint8_t *won_at = won
    cdef int16_t *score_at = <int16_t *><char *>scores
    cdef Layout layout
    cdef int score
    layout.rules = rules_in(question)
    with nogil:
        for index in range(count):
            lay_out(&layout, decks + DECK_SIZE * index)
            won_at[index] = greedy_wins(&layout, &score)
            score_at[index] = score
    return won, scores


include "batch.pxi"
