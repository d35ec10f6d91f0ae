# Reading a question: fields such as `ask=hint&redeals=2&pyramid=7d9c--…`, joined by &. One left out is 0 or empty.
# Most are whole numbers, with 1 for true. An unknown name, or a number that is none, makes the question a fault.
#
#     the rules      redeals (-1 for unlimited), stock_top, overlap, all_cards, microsoft, draw, reserve (cards)
#     the start      redeals_left; pyramid, 28 cards with -- where one is gone; talon, the reserve's places in deck
#                    order, then the waste from the bottom, then the stock; waste, how many of those it holds
#     moves          played since, as in `Kc,4c+9c,draw`
#
# The hosts check positions against the rules first. What is checked here is only what keeps memory safe.

from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memset

from .bits cimport Talon, below, bit
from .layout cimport (DECK_SIZE, KING, MOST_REDEALS, PYRAMID_SIZE, TALON_SIZE, UNLIMITED, Layout, State, Switches,
                      lay_out, layout_at, start_of)
from .moves cimport Move, Moves, face_down, is_same, list_moves, play, stock_of

cdef struct Game:
    Layout start
    char names[DECK_SIZE][2]
    const char *moves
    int length
    Layout now
    Talon unseen     # the stock cards that have not yet been face up
    Talon unseen_at_start


cdef inline bint ends_field(char letter) noexcept nogil:
    return letter == c'&' or letter == 0


cdef inline const char *after_prefix(const char *text, const char *prefix) noexcept nogil:
    while prefix[0] and text[0] == prefix[0]:
        text += 1
        prefix += 1
    if prefix[0]:
        return NULL
    return text


cdef inline const char *field(const char *question, const char *name) noexcept nogil:
    cdef const char *rest
    while True:
        rest = after_prefix(question, name)
        if rest != NULL and rest[0] == c'=':
            return rest + 1
        while not ends_field(question[0]):
            question += 1
        if not question[0]:
            return question
        question += 1


cdef inline bint field_is(const char *question, const char *name, const char *value) noexcept nogil:
    cdef const char *rest = after_prefix(field(question, name), value)
    return rest != NULL and ends_field(rest[0])


cdef inline int64_t number(const char *question, const char *name) noexcept nogil:
    cdef const char *digits = field(question, name)
    cdef int index, negative = digits[0] == c'-'
    cdef int64_t value = 0
    for index in range(negative, 18):
        if not c'0' <= digits[index] <= c'9':
            break
        value = 10 * value + digits[index] - c'0'
    return -value if negative else value


cdef inline const char *value_if_among(const char *given, const char *names) noexcept nogil:
    """The value of this field, or NULL unless it is one of the names, each of which ends in =."""
    cdef int length
    while names[0]:
        length = 0
        while names[length] == given[length] and names[length] != c'=':
            length += 1
        if names[length] == given[length]:
            return given + length + 1
        while names[length] != c'=':
            length += 1
        names += length + 1
    return NULL


cdef inline bint is_number(const char *value) noexcept nogil:
    cdef const char *digits = value + (value[0] == c'-')
    value = digits
    while c'0' <= value[0] <= c'9':
        value += 1
    return value != digits and ends_field(value[0])


cdef inline const char *unreadable_field(const char *question) noexcept nogil:
    """The first field that would otherwise be taken in silence for one left out, or NULL."""
    cdef const char *value
    while True:
        if value_if_among(question, b"ask=pyramid=talon=moves=unseen=") == NULL:
            value = value_if_among(
                question,
                b"budget=redeals=stock_top=overlap=all_cards=microsoft=draw=reserve=redeals_left=waste=suits="
                b"shortest=best_score=target=collect=count=and_win=alone=peek=told_unseen=games=effort=samples="
                b"first=last=level=graded=date=theme=most_moves=most_passes=patience=",
            )
            if value == NULL or not is_number(value):
                return question
        while not ends_field(question[0]):
            question += 1
        if not question[0]:
            return NULL
        question += 1


cdef inline int within(int64_t value, int least, int most) noexcept nogil:
    return <int>max(<int64_t>least, min(value, <int64_t>most))


cdef inline int reserve_size(const char *question) noexcept nogil:
    """More than one row is all three, which leave no stock."""
    cdef int cards = within(number(question, b"reserve"), 0, TALON_SIZE)
    return cards if cards <= 8 else TALON_SIZE


cdef inline Switches read_rules(const char *question, const char *redeals) noexcept nogil:
    return Switches(
        within(number(question, redeals), UNLIMITED, MOST_REDEALS),
        number(question, b"stock_top") != 0,
        number(question, b"overlap") != 0,
        number(question, b"all_cards") != 0,
        number(question, b"microsoft") != 0,
        3 if number(question, b"draw") == 3 else 1,
        <Talon>below(reserve_size(question)),
    )


cdef inline uint8_t rank_named(char letter) noexcept nogil:
    cdef const char *letters = b"A23456789TJQK"
    cdef int rank
    for rank in range(KING):
        if letters[rank] == letter:
            return rank + 1
    return 0


cdef inline bint is_part_of_a_deck(const uint8_t *ranks) noexcept nogil:
    """No rank more than four times, and partners equally many."""
    cdef int place, rank
    cdef int counts[KING + 1]
    memset(counts, 0, sizeof(counts))
    for place in range(DECK_SIZE):
        counts[ranks[place]] += 1
    for rank in range(1, KING + 1):
        if counts[rank] > 4 or (rank < KING and counts[rank] != counts[13 - rank]):
            return False
    return True


cdef inline Move read_cards(const Game *game, const char **text) noexcept nogil:
    """The cards named up to the next comma, which is passed."""
    cdef Move cards = Move(0, 0)
    cdef const char *at = text[0]
    cdef int place, row
    while not ends_field(at[0]) and at[0] != c',':
        for place in range(DECK_SIZE if rank_named(at[0]) else 0):
            if game.names[place][0] == at[0] and game.names[place][1] == at[1]:
                if place < PYRAMID_SIZE:
                    row = 0
                    while (row + 1) * (row + 2) // 2 <= place:
                        row += 1
                    cards.cards |= bit(7 * row + place - row * (row + 1) // 2)
                else:
                    cards.taken |= <Talon>bit(place - PYRAMID_SIZE)
        at += 1
    text[0] = at + (at[0] == c',')
    return cards


cdef inline bint read_game(const char *question, Game *game) noexcept nogil:
    """False if the cards cannot lie like that, or a move is illegal."""
    cdef uint8_t ranks[DECK_SIZE]
    cdef const char *text = field(question, b"pyramid")
    cdef int place, index, reserve = reserve_size(question)
    memset(game.names, 0, sizeof(game.names))
    for place in range(DECK_SIZE):
        if place == PYRAMID_SIZE:
            text = field(question, b"talon")
        ranks[place] = 0
        if not (ends_field(text[0]) or ends_field(text[1])):
            ranks[place], game.names[place][0], game.names[place][1] = rank_named(text[0]), text[0], text[1]
            text += 2
    cdef Layout *start = &game.start
    cdef int waste = within(number(question, b"waste"), 0, TALON_SIZE - reserve)
    start.rules = read_rules(question, b"redeals_left")
    lay_out(start, ranks)
    start.cursor = reserve + waste if waste else 0
    if not is_part_of_a_deck(ranks) or (waste and not ranks[PYRAMID_SIZE + start.cursor - 1]):
        return False

    cdef State state = start_of(start)
    cdef Moves legal
    cdef Move move
    text = field(question, b"unseen")
    cdef Talon told_unseen = read_cards(game, &text).taken
    # A game that starts after a redeal has shown every card.
    game.unseen = face_down(start, &state) if start.rules.redeals == number(question, b"redeals") else 0
    game.unseen_at_start = game.unseen
    game.moves = field(question, b"moves")
    text = game.moves
    game.length = 0
    while not ends_field(text[0]):
        move = read_cards(game, &text)
        list_moves(&legal, start, &state)
        index = 0
        while index < legal.count and not is_same(move, legal.items[index]):
            index += 1
        if index == legal.count:
            return False
        play(start, &state, move)
        game.unseen &= face_down(start, &state)
        game.length += 1
    if number(question, b"told_unseen"):
        game.unseen = told_unseen & stock_of(start, &state)
    game.now = layout_at(start, &state)
    return True
