# Difficulty, and finding numbered deals that can be won.

from libc.stdint cimport int64_t, uint8_t, uint64_t

from .bots cimport casual_wins
from .decide cimport decide
from .facts cimport Answer, either, put_text
from .layout cimport DECK_SIZE, Layout, Switches, lay_out
from .shuffle cimport numbered_deck
from .workspace cimport FOUND, Workspace, budget_left, is_interrupted, share

cdef enum:
    UNGRADED = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3

cdef enum:
    GAMES = 200
    # These cut the winnable deals among 1 to 2,000 under standard rules roughly into thirds.
    EASY_WINS = 100
    MEDIUM_WINS = 10
    DEALS_A_DAY = 1000
    # What dealing and grading cost, as the positions that could be searched in that time.
    COST_OF_DEALING = 20
    COST_OF_GRADING = 1000

cdef struct Choice:
    int64_t number     # 0 if no winnable deal turned up
    int level


cdef inline void put_level(Answer *out, const char *key, int level) noexcept nogil:
    if level:
        put_text(out, key, either(level == EASY, b"easy", either(level == MEDIUM, b"medium", b"hard")))


cdef inline int casual_games(const Layout *layout, int games) noexcept nogil:
    """How many the casual player wins, from a fixed seed. It stops once the deal has shown itself easy."""
    cdef uint64_t random = 1
    cdef int won = 0
    while games and won < EASY_WINS:
        won += casual_wins(layout, &random)
        games -= 1
    return won


cdef inline int grade(const Layout *winnable) noexcept nogil:
    cdef int won = casual_games(winnable, GAMES)
    return EASY if won >= EASY_WINS else MEDIUM if won >= MEDIUM_WINS else HARD


cdef inline Choice choose_deal(
    Workspace *work, Switches rules, int64_t first, int64_t last, int wanted, bint graded
) noexcept nogil:
    """The first winnable deal of the level wanted, if any is, that the budget reaches; else the nearest to it."""
    cdef Choice nearest = Choice(0, UNGRADED)
    cdef Layout layout
    cdef uint8_t deck[DECK_SIZE]
    cdef int64_t number = first - 1
    cdef int level
    layout.rules = rules
    while number < last and budget_left(&work.effort) > 0:
        number += 1
        if (number - first) % 256 == 255 and is_interrupted(&work.effort):
            break
        work.effort.budget -= COST_OF_DEALING
        numbered_deck(deck, number)
        lay_out(&layout, deck)
        # One stubborn deal must not use up the search.
        if decide(work, &layout, share(&work.effort, 8), NULL) == FOUND:
            work.effort.budget -= COST_OF_GRADING
            level = grade(&layout) if graded or wanted else UNGRADED
            if level == wanted or not wanted:
                return Choice(number, level)
            if not nearest.number or (level - wanted) * (level - wanted) < (
                (nearest.level - wanted) * (nearest.level - wanted)
            ):
                nearest = Choice(number, level)
    return nearest


cdef inline Switches first_standard_rules() noexcept nogil:
    """Not from rules.json: daily deals, challenges and puzzles must never change."""
    return Switches(2, True, False, False, False, 1, 0)


cdef inline Choice daily_deal(Workspace *work, int64_t date) noexcept nogil:
    """The first deal from number YYYYMMDD000 that standard rules can win."""
    return choose_deal(work, first_standard_rules(), date * DEALS_A_DAY, (date + 1) * DEALS_A_DAY, UNGRADED, True)
