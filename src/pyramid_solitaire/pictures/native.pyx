"""The recogniser as an extension module."""

from libc.stdint cimport uint8_t
from libc.stdlib cimport calloc, free

from . cimport answers
from .pixels cimport MOST_PIXELS, MOST_SIDE

LIMITS = MOST_PIXELS, MOST_SIDE


cdef class Recogniser:
    """For one picture or recording, on one thread."""

    cdef answers.Recogniser *state

    def __cinit__(self, bytes weights not None):
        self.state = <answers.Recogniser *>calloc(1, sizeof(answers.Recogniser))
        if self.state == NULL:
            raise MemoryError
        answers.load(self.state, weights)
        answers.start(self.state)

    def __dealloc__(self):
        free(self.state)

    def see(self, bytes rgba not None, int width, int height, float seconds):
        cdef const uint8_t *pixels = rgba
        cdef bint fits = len(rgba) == 4 * <long long>width * height
        with nogil:
            fits = fits and answers.see(self.state, pixels, width, height, seconds, NULL)
        if not fits:
            raise ValueError("the frame's size is wrong, or beyond the limits")

    def answer(self):
        cdef int length = answers.answer(self.state)
        return self.state.answer[:length]
