# Writing an answer, as JSON.
#
# Reasons are facts. The `kind` of one names its message in locales/, less the prefix `engine-`, and its other fields
# are that message's arguments: numbers, flags, words to select by, {"rank":…}, {"card":…} and lists of names.
#
# `key` is NULL inside a list. To take back what was written since, restore `length`.

from libc.stdint cimport int64_t

from .bits cimport Cards, Talon, first, lowest
from .layout cimport PYRAMID_SIZE, Layout, State, start_of
from .moves cimport Line, Move, is_removal, play, stock_of
from .workspace cimport ANSWER_BYTES

cdef struct Answer:
    char *text
    int length
    const char *names     # two letters for each card of the question, in deck order
    bint suits            # whether those were given, and so may be spoken of


cdef inline void put_letter(Answer *out, char letter) noexcept nogil:
    if out.length < ANSWER_BYTES:
        out.text[out.length] = letter
        out.length += 1


cdef inline void put_raw(Answer *out, const char *text) noexcept nogil:
    while text[0]:
        put_letter(out, text[0])
        text += 1


cdef inline void put_key(Answer *out, const char *key) noexcept nogil:
    if out.length and out.text[out.length - 1] != c'{' and out.text[out.length - 1] != c'[':
        put_letter(out, c',')
    if key != NULL:
        put_letter(out, c'"')
        put_raw(out, key)
        put_raw(out, b'":')


cdef inline void put_text(Answer *out, const char *key, const char *text) noexcept nogil:
    put_key(out, key)
    put_letter(out, c'"')
    put_raw(out, text)
    put_letter(out, c'"')


cdef inline void put_digits(Answer *out, int64_t value) noexcept nogil:
    if value > 9:
        put_digits(out, value // 10)
    put_letter(out, c'0' + value % 10)


cdef inline void put_number(Answer *out, const char *key, int64_t value) noexcept nogil:
    put_key(out, key)
    put_digits(out, value)


cdef inline void put_flag(Answer *out, const char *key, bint value) noexcept nogil:
    put_key(out, key)
    if value:
        put_raw(out, b"true")
    else:
        put_raw(out, b"false")


cdef inline void begin_list(Answer *out, const char *key) noexcept nogil:
    put_key(out, key)
    put_letter(out, c'[')


cdef inline void end_list(Answer *out) noexcept nogil:
    put_letter(out, c']')


cdef inline void begin(Answer *out, const char *key, const char *kind) noexcept nogil:
    """An object, which is a fact if it has a kind."""
    put_key(out, key)
    put_letter(out, c'{')
    if kind != NULL:
        put_text(out, b"kind", kind)


cdef inline void end(Answer *out) noexcept nogil:
    put_letter(out, c'}')


cdef inline void put_fact(Answer *out, const char *key, const char *kind) noexcept nogil:
    begin(out, key, kind)
    end(out)


cdef inline const char *either(bint condition, const char *if_so, const char *if_not) noexcept nogil:
    return if_so if condition else if_not


cdef inline void put_names(Answer *out, const char *key, Cards cards, Talon taken) noexcept nogil:
    """One string of these cards in deck order, joined by +."""
    cdef int place, row
    put_key(out, key)
    put_letter(out, c'"')
    while cards or taken:
        if cards:
            row = lowest(cards) // 7
            place = row * (row + 1) // 2 + lowest(cards) % 7
            cards &= cards - 1
        else:
            place = PYRAMID_SIZE + lowest(taken)
            taken &= taken - 1
        put_letter(out, out.names[2 * place])
        put_letter(out, out.names[2 * place + 1])
        put_letter(out, c'+' if cards or taken else c'"')


cdef inline void put_each_name(Answer *out, Cards cards, Talon taken) noexcept nogil:
    while cards:
        put_names(out, NULL, first(cards), 0)
        cards &= cards - 1
    while taken:
        put_names(out, NULL, 0, <Talon>first(taken))
        taken &= taken - 1


cdef inline void put_move(
    Answer *out, const char *key, const Layout *layout, const State *state, Move move
) noexcept nogil:
    if is_removal(move):
        put_names(out, key, move.cards, move.taken)
    else:
        put_text(out, key, either(stock_of(layout, state) != 0, b"draw", b"redeal"))


cdef inline void put_line(Answer *out, const char *key, const Layout *layout, const Line *line) noexcept nogil:
    cdef State state = start_of(layout)
    cdef int index
    begin_list(out, key)
    for index in range(line.length):
        put_move(out, NULL, layout, &state, line.moves[index])
        play(layout, &state, line.moves[index])
    end_list(out)


cdef inline void put_rank(Answer *out, const char *key, int rank) noexcept nogil:
    begin(out, key, NULL)
    put_number(out, b"rank", rank)
    end(out)


cdef inline void put_card(Answer *out, const char *key, Cards card) noexcept nogil:
    begin(out, key, NULL)
    put_names(out, b"card", card, 0)
    end(out)


cdef inline void put_rank_and_place(Answer *out, const Layout *layout, Cards card) noexcept nogil:
    put_rank(out, b"rank", layout.rank[lowest(card)])
    put_number(out, b"row", lowest(card) // 7 + 1)
    put_number(out, b"column", lowest(card) % 7 + 1)


cdef inline void put_piles(Answer *out, const Layout *layout) noexcept nogil:
    """Where the cards outside the pyramid lie under these rules."""
    cdef const char *piles = either(layout.rules.reserve != 0, b"reserve-and-stock", b"stock")
    put_text(out, b"piles", either(layout.rules.reserve == 0xFFFFFF, b"reserve", piles))
