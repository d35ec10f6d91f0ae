# A position as the searches hold it.

from libc.stdint cimport uint64_t

from .bits cimport Cards, Talon
from .layout cimport UNLIMITED, Debts, Layout

cdef struct State:
    Cards pyramid
    Talon talon
    Debts debts
    int passes_done    # since the search began
    int cursor         # one past the waste top


cdef inline State start_of(const Layout *layout) noexcept nogil:
    return State(layout.pyramid, layout.talon, layout.debts, 0, layout.waste_size)


cdef inline bint is_won(const Layout *layout, const State *state) noexcept nogil:
    return not state.pyramid and not (layout.rules.all_cards and state.talon)


cdef inline bint can_redeal(const Layout *layout, const State *state) noexcept nogil:
    return state.passes_done != layout.rules.redeals


cdef inline uint64_t time_of(const Layout *layout, const State *state) noexcept nogil:
    """From 1 up. With the same cards left, a position can draw on to any that is no earlier."""
    return 1 if layout.rules.redeals == UNLIMITED else 1 + 32 * state.passes_done + state.cursor


cdef inline bint only_owed_pairs(const Layout *layout) noexcept nogil:
    """Whether a win needs a pyramid partner for every talon card, so that a pair not owed strands two."""
    return layout.rules.all_cards and not layout.rules.stock_top
