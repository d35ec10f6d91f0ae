# Judging moves fairly: by how many orders of the unseen cards each leaves the goal within reach.

from libc.stdint cimport int64_t, uint64_t

from .bots cimport sort_by_greed
from .facts cimport Answer, begin, begin_list, either, end, end_list, put_fact, put_number
from .layout cimport State, start_of
from .lessons cimport put_action
from .moves cimport MOST_MOVES, Move, Moves, is_same, list_moves
from .planner cimport imagine, seed_of
from .reasons cimport plain_proof
from .tasks cimport Task, needs_win, reach_after, task_after
from .workspace cimport FOUND, STOPPED, Workspace, share

cdef enum:
    ORDERS_FOR_A_REVIEW = 100
    MOST_UNDECIDED = 25
    ORDERS_FOR_A_HINT = 32
    # The most for one move in one order.
    POSITIONS_FOR_A_REVIEW = 20_000
    POSITIONS_FOR_A_HINT = 3_000
    # Another move was clearly better if it leads by so many orders, and by one part in so many of its own.
    LEAST_LEAD = 5
    LEAST_PART = 8

cdef struct Odds:
    Moves moves                  # the greediest first
    int wins[MOST_MOVES]
    int undecided[MOST_MOVES]


cdef inline void weigh_moves(
    Workspace *work, const Task *task, int orders, int64_t positions, Odds *odds
) noexcept nogil:
    """Every move faces the same orders. The true order has no effect."""
    cdef Task sample = task[0]
    cdef State start = start_of(&task.layout)
    cdef uint64_t random = seed_of(&task.layout, task.unseen)
    cdef int _, index, outcome
    list_moves(&odds.moves, &task.layout, &start)
    sort_by_greed(&odds.moves, &task.layout, &start)
    positions = min(positions, share(&work.effort, max(1, orders * odds.moves.count)))
    for index in range(odds.moves.count):
        odds.wins[index] = odds.undecided[index] = 0
    for _ in range(orders):
        imagine(&sample.layout, task.unseen, &random)
        for index in range(odds.moves.count):
            outcome = reach_after(work, &sample, odds.moves.items[index], positions)
            odds.wins[index] += outcome == FOUND
            odds.undecided[index] += outcome == STOPPED


cdef inline bint likeliest_move(Workspace *work, const Task *task, Move *choice) noexcept nogil:
    """False if there is no move. Ties go to the greedier."""
    cdef Odds odds
    cdef int index, best = -1
    weigh_moves(work, task, ORDERS_FOR_A_HINT, POSITIONS_FOR_A_HINT, &odds)
    for index in range(odds.moves.count):
        if 2 * odds.wins[index] + odds.undecided[index] > best:
            best, choice[0] = 2 * odds.wins[index] + odds.undecided[index], odds.moves.items[index]
    return best >= 0


cdef inline void begin_foresight(Answer *out, const char *kind) noexcept nogil:
    begin(out, b"foresight", kind)
    begin_list(out, b"says")


cdef inline void put_foresight(Answer *out, Workspace *work, const Task *task, Move losing) noexcept nogil:
    """Whether the cards seen spoke against this move. Nothing, if too many searches were cut short to tell.

    A doubt counts for the player: the move made gets its undecided orders as wins, and the others do not.
    """
    cdef Task after = task_after(task, losing)
    cdef bint is_plain = needs_win(task) and plain_proof(&after.layout)
    cdef Odds odds
    cdef int index, made = 0, best = 0
    if is_plain or not task.unseen & task.unseen - 1:
        begin_foresight(out, b"seen")
        put_fact(out, NULL, either(is_plain, b"foreseen-in-pyramid", b"foreseen-all-seen"))
    else:
        weigh_moves(work, task, ORDERS_FOR_A_REVIEW, POSITIONS_FOR_A_REVIEW, &odds)
        for index in range(odds.moves.count):
            made = index if is_same(odds.moves.items[index], losing) else made
            best = index if odds.wins[index] > odds.wins[best] else best
            if odds.undecided[index] > MOST_UNDECIDED:
                return
        odds.wins[made] += odds.undecided[made]
        if odds.wins[best] - odds.wins[made] < max(<int>LEAST_LEAD, odds.wins[best] // LEAST_PART):
            begin_foresight(out, b"luck")
            put_fact(out, NULL, b"bad-luck")
        else:
            begin_foresight(out, b"odds")
            begin(out, NULL, b"better-odds")
            put_action(out, task, odds.moves.items[best])
            end(out)
            begin(out, NULL, b"odds")
            put_number(out, b"better", odds.wins[best])
            put_number(out, b"made", odds.wins[made])
            put_number(out, b"orders", ORDERS_FOR_A_REVIEW)
            end(out)
    end_list(out)
    end(out)
