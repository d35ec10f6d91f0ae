"""The engine as WebAssembly, which tools/build_wasm.py builds. It imports nothing and never allocates."""

from libc.stdint cimport uint64_t

from .answers cimport answer
from .workspace cimport Workspace, open_workspace

cdef enum:
    MEMORY_WORDS = 37 << 17
    QUESTION_BYTES = 4 << 20

cdef uint64_t memory[MEMORY_WORDS]
cdef char question[QUESTION_BYTES]


cdef public char *question_address() noexcept nogil:
    return question


cdef public int question_capacity() noexcept nogil:
    return QUESTION_BYTES - 1


cdef public char *answer_address() noexcept nogil:
    return (<Workspace *>memory).answer


cdef public int ask(int length) noexcept nogil:
    """Answers the question of so many bytes, and gives the answer's length. To stop it, end its worker."""
    question[length] = 0
    return answer(open_workspace(memory, sizeof(memory), NULL), question)
