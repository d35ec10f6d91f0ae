"""The recogniser as WebAssembly, which tools/build_wasm.py builds. It never allocates."""

from libc.stdint cimport uint8_t

from . cimport answers
from .pixels cimport MOST_PIXELS, MOST_SIDE

cdef extern from *:
    """
    __attribute__((import_module("host"), import_name("progress"))) void progress(float share);
    """
    void progress(float share) noexcept nogil

cdef answers.Recogniser state
cdef uint8_t given[4 * MOST_PIXELS]


cdef public uint8_t *input_address() noexcept nogil:
    """Where the host puts the weights, and after that each frame."""
    return given


cdef public int most_pixels() noexcept nogil:
    return MOST_PIXELS


cdef public int most_side() noexcept nogil:
    return MOST_SIDE


cdef public void load() noexcept nogil:
    answers.load(&state, given)


cdef public void start() noexcept nogil:
    answers.start(&state)


cdef public int see(int width, int height, float seconds) noexcept nogil:
    return answers.see(&state, given, width, height, seconds, progress)


cdef public char *answer_address() noexcept nogil:
    return state.answer


cdef public int answer() noexcept nogil:
    return answers.answer(&state)
