# Puzzles: late positions that can be won, in which the greediest move loses.
#
# They are numbered for ever. So they rest on seeded play and on exact verdicts alone, and never on which line a search
# finds or how long it takes. A puzzle's number gives its level and its theme, which take turns.

from libc.stdint cimport int64_t, uint8_t, uint64_t

from .bits cimport Cards, Talon, below, highest, lowest, talon_count
from .bots cimport sort_by_greed
from .dealing cimport EASY, HARD, MEDIUM, first_standard_rules, put_level
from .facts cimport (Answer, begin, begin_list, end, end_list, put_each_name, put_key, put_move, put_names, put_number,
                     put_raw, put_text)
from .fair cimport fair_move
from .layout cimport DECK_SIZE, KING, State, lay_out, start_of
from .lessons cimport shares_a_card
from .moves cimport Move, Moves, is_removal, is_same, list_moves, play, rank_of, stock_of
from .reasons cimport NO_PARTNER, plain_proof
from .shuffle cimport shuffle, splitmix64
from .tasks cimport WIN, Task, is_met, reach, reach_after, task_after, task_at
from .workspace cimport FAILED, FOUND, NO_LIMIT, Workspace, is_interrupted, share

cdef enum:
    LAST_PARTNER = 1
    INSIDE_PAIRS = 2
    WAIT = 3
    WHICH_CARD = 4
    TIMING = 5
    NOW_OR_NEVER = 6     # only a player's own mistake
    THEMES = 5
    LEVELS = 3

cdef enum:
    FEWEST_CARDS = 6
    SMALL_PYRAMID = 10
    MOST_CARDS = 15
    HARD_POINTS = 4


cdef inline int pyramid_count(Cards cards) noexcept nogil:
    return talon_count(<Talon>(cards & 0xFFFFFF)) + talon_count(<Talon>(cards >> 24 & 0xFFFFFF)) + <int>(cards >> 48)


cdef inline void list_by_greed(Moves *moves, const Task *task) noexcept nogil:
    cdef State start = start_of(&task.layout)
    list_moves(moves, &task.layout, &start)
    sort_by_greed(moves, &task.layout, &start)


cdef inline bint loses(Workspace *work, const Task *task, Move move) noexcept nogil:
    return reach_after(work, task, move, share(&work.effort, 4)) == FAILED


cdef inline int plain_theme(const Task *task, Move trap) noexcept nogil:
    """The theme, if counting the cards shows that the trap loses, or else 0."""
    cdef Task lost = task_after(task, trap)
    cdef int proof = plain_proof(&lost.layout)
    return LAST_PARTNER if proof == NO_PARTNER else INSIDE_PAIRS if proof else 0


cdef inline int theme_of(Workspace *work, const Task *task, Move trap) noexcept nogil:
    cdef Moves moves
    cdef int index, theme = plain_theme(task, trap) if is_removal(trap) else NOW_OR_NEVER
    if theme:
        return theme
    theme = WAIT
    list_by_greed(&moves, task)
    for index in range(moves.count):
        if is_removal(moves.items[index]) and not loses(work, task, moves.items[index]):
            if shares_a_card(moves.items[index], trap):
                return WHICH_CARD
            theme = TIMING
    return theme


cdef inline int level_of(Workspace *work, const Task *start) noexcept nogil:
    """A point for each different losing move that a player tries who always goes for the greediest one, and takes it
    back if it loses. One more for a large pyramid.
    """
    cdef Task task = start[0]
    cdef Move tried[HARD_POINTS]
    cdef Moves moves
    cdef int index, known, traps = 0, size = pyramid_count(task.layout.pyramid), large = size > SMALL_PYRAMID
    if size > MOST_CARDS:
        return HARD
    while not is_met(&task):
        list_by_greed(&moves, &task)
        index = 0
        while index < moves.count and loses(work, &task, moves.items[index]):
            known = 0
            while known < traps and not is_same(tried[known], moves.items[index]):
                known += 1
            tried[known], traps = moves.items[index], max(traps, known + 1)
            if traps + large == HARD_POINTS:
                return HARD
            index += 1
        if index == moves.count:
            break  # only after a search that was cut short
        task = task_after(&task, moves.items[index])
    return EASY if traps + large <= 1 else MEDIUM


cdef inline bint is_puzzle(Workspace *work, Task *puzzle, int level, int theme, Move *trap) noexcept nogil:
    """Whether these cards make such a puzzle with no redeal left, or else with one, which is then set."""
    cdef Moves moves
    cdef int redeals
    puzzle.layout.rules.redeals = 1
    list_by_greed(&moves, puzzle)
    trap[0] = moves.items[0]
    if moves.count < 2 or not trap.cards or rank_of(&puzzle.layout, trap[0]) == KING:
        return False
    # Most fail here, with no search.
    if theme >= WHICH_CARD and not is_removal(moves.items[1]):
        return False
    if plain_theme(puzzle, trap[0]) != (theme if theme <= INSIDE_PAIRS else 0):
        return False
    for redeals in range(2):
        puzzle.layout.rules.redeals = redeals
        if reach(work, puzzle, NO_LIMIT, NULL) == FOUND and loses(work, puzzle, trap[0]):
            if theme_of(work, puzzle, trap[0]) == theme and level_of(work, puzzle) == level:
                return True
    return False


cdef inline bint find_in_game(
    Workspace *work, const Task *deal, int level, int theme, uint64_t *random, Task *puzzle, Move *trap
) noexcept nogil:
    """The first such puzzle in one of the fair player's games."""
    cdef State state = start_of(&deal.layout)
    cdef Move move
    while fair_move(deal, &state, random, &move):
        play(&deal.layout, &state, move)
        if pyramid_count(state.pyramid) <= (SMALL_PYRAMID if level == EASY else MOST_CARDS):
            puzzle[0] = task_at(deal, &state, 0)
            if pyramid_count(state.pyramid) < FEWEST_CARDS or (is_removal(move) and plain_proof(&puzzle.layout)):
                return False
            if is_puzzle(work, puzzle, level, theme, trap):
                return True
    return False


cdef inline int level_numbered(int64_t number) noexcept nogil:
    return EASY + (number - 1) % LEVELS


cdef inline int theme_numbered(int64_t number) noexcept nogil:
    return LAST_PARTNER + (number - 1) % THEMES


cdef inline void put_kind_of_puzzle(Answer *out, const Task *puzzle, Move trap, int level, int theme) noexcept nogil:
    cdef State start = start_of(&puzzle.layout)
    cdef const char *names[NOW_OR_NEVER]
    names[:] = [b"last-partner", b"inside-pairs", b"wait", b"which-card", b"timing", b"now-or-never"]
    put_level(out, b"level", level)
    put_text(out, b"theme", names[theme - 1])
    put_move(out, b"trap", &puzzle.layout, &start, trap)


cdef inline void put_position(Answer *out, const Task *puzzle) noexcept nogil:
    cdef State start = start_of(&puzzle.layout)
    cdef Talon stock = stock_of(&puzzle.layout, &start), waste = start.talon ^ stock
    cdef Cards card
    cdef int row, column
    begin(out, b"position", NULL)
    begin_list(out, b"pyramid")
    for row in range(7):
        for column in range(row + 1):
            card = start.pyramid & <Cards>1 << 7 * row + column
            if card:
                put_names(out, NULL, card, 0)
            else:
                put_key(out, NULL)
                put_raw(out, b"null")
    end_list(out)
    begin_list(out, b"stock")
    put_each_name(out, 0, stock)
    end_list(out)
    begin_list(out, b"waste")
    while waste:
        put_names(out, NULL, 0, <Talon>1 << highest(waste))
        waste &= <Talon>below(highest(waste))
    end_list(out)
    put_number(out, b"redeals_left", puzzle.layout.rules.redeals)
    end(out)


cdef inline void put_puzzle(Answer *out, Workspace *work, int64_t number, int level, int theme) noexcept nogil:
    """The first from this number on with the level and the theme, where those are not 0. It takes no budget."""
    cdef const char *ranks = b"A23456789TJQK"
    cdef const char *suits = b"cdhs"
    cdef char names[2 * DECK_SIZE]
    cdef uint8_t deck[DECK_SIZE]
    cdef Task deal, puzzle
    cdef Move trap
    cdef int index
    while (level and level_numbered(number) != level) or (theme and theme_numbered(number) != theme):
        number += 1
    level, theme = level_numbered(number), theme_numbered(number)
    cdef uint64_t random = ~number
    random = splitmix64(&random)
    work.effort.budget = NO_LIMIT
    deal.layout.rules, deal.kind, deal.rank, deal.amount, deal.unseen = first_standard_rules(), WIN, 0, 0, 0
    while not is_interrupted(&work.effort):
        for index in range(DECK_SIZE):
            deck[index] = index
        shuffle(deck, DECK_SIZE, &random)
        for index in range(DECK_SIZE):
            names[2 * index], names[2 * index + 1] = ranks[deck[index] % KING], suits[deck[index] // KING]
            deck[index] = deck[index] % KING + 1
        lay_out(&deal.layout, deck)
        if not plain_proof(&deal.layout) and find_in_game(work, &deal, level, theme, &random, &puzzle, &trap):
            out.names = names
            put_number(out, b"number", number)
            put_position(out, &puzzle)
            put_kind_of_puzzle(out, &puzzle, trap, level, theme)
            out.names = NULL
            return
