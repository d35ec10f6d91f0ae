# Why a move loses when no count of the cards shows it. These reasons rest on the order of the stock.
#
# Such a move gives up cards that are wanted for something else: the two that it pairs, the waste top that it buries,
# or those that it shifts out of a draw of three. The lesson is the shortest line that puts one of them to a use after
# which the goal can still be met.

from libc.stdint cimport int64_t

from .bits cimport WHOLE_PYRAMID, Talon, bit, first
from .bots cimport sort_by_greed
from .facts cimport (Answer, begin, begin_list, either, end, end_list, put_fact, put_line, put_names, put_number,
                     put_text)
from .layout cimport Layout, State, start_of
from .moves cimport (LONGEST_LINE, Line, Move, Moves, after_move, can_turn, free_talon, is_removal, is_same, list_moves,
                     stock_of, turn)
from .reasons cimport redeals_lacking
from .remarks cimport say_merit, say_objection
from .tasks cimport (PASSES, WIN, Task, counts_for, is_met, kind_name, needs_win, reach, reach_after, task_after,
                     task_at)
from .workspace cimport FAILED, FOUND, Workspace, share

cdef enum:
    SHORT_LINE = 12
    MOST_NODES = 600
    # For each search. One that needs more is not worth the wait.
    POSITIONS_A_NODE = 5_000
    POSITIONS_A_LESSON = 200_000

cdef struct Node:
    State state
    Move move
    int amount
    int parent
    int depth

cdef struct Lesson:
    Line line        # meets the goal
    int length       # of its first part, which ends with the better use; 0 if there is none


cdef inline int64_t positions_for_a_lesson(Workspace *work) noexcept nogil:
    return min(<int64_t>POSITIONS_A_LESSON, share(&work.effort, 2))


cdef inline bint shares_a_card(Move a, Move b) noexcept nogil:
    return a.cards & b.cards or a.taken & b.taken


cdef inline bint must_use_waste_top(const Task *task) noexcept nogil:
    """Whether burying it is the only way in which turning the stock can lose.

    Drawing one leaves every other card at hand. But a goal may count the turn itself.
    """
    cdef State start = start_of(&task.layout)
    return task.layout.rules.draw == 1 and start.cursor and not counts_for(task, &start, Move(0, 0))


cdef inline Talon turned_up(const Layout *layout, State state) noexcept nogil:
    """The cards that turning alone brings to hand. One whole pass shows all that any could."""
    cdef Talon cards = free_talon(layout, &state)
    cdef int redeals = 0
    while redeals < 2 and can_turn(layout, &state):
        redeals += not stock_of(layout, &state)
        turn(layout, &state)
        cards |= free_talon(layout, &state)
    return cards


cdef inline Move given_up(const Task *task, Move losing) noexcept nogil:
    cdef const Layout *layout = &task.layout
    cdef State start = start_of(layout)
    if is_removal(losing):
        losing.taken |= turned_up(layout, start) & ~turned_up(layout, after_move(layout, &start, losing))
        return losing
    return Move(0, <Talon>bit(task.layout.cursor - 1)) if must_use_waste_top(task) else Move(WHOLE_PYRAMID, 0xFFFFFF)


cdef inline bint is_among(const State *state, const Node *nodes, int count) noexcept nogil:
    cdef const State *other
    cdef int index
    for index in range(count):
        other = &nodes[index].state
        if other.talon == state.talon and other.pyramid == state.pyramid and other.cursor == state.cursor:
            return True
    return False


cdef inline bint find_short_line(
    Workspace *work, const Task *task, Move cards, const Line *hinted, Lesson *lesson
) noexcept nogil:
    """Breadth first, through positions from which the goal can be met, to a removal of one of these cards."""
    cdef Node nodes[MOST_NODES]
    cdef Node *node
    cdef Node *child
    cdef Moves moves
    cdef Move move
    cdef State after
    cdef Task later
    cdef int index, at = -1, count = 1
    cdef int64_t limit = work.effort.positions + positions_for_a_lesson(work)
    nodes[0].state, nodes[0].move, nodes[0].amount, nodes[0].depth = start_of(&task.layout), Move(0, 0), task.amount, 0
    while at + 1 < count and work.effort.positions < limit:
        at += 1
        node = &nodes[at]
        later = task_at(task, &node.state, node.amount)
        if at and reach(work, &later, min(<int64_t>POSITIONS_A_NODE, share(&work.effort, 2)), &lesson.line) != FOUND:
            continue
        if shares_a_card(node.move, cards):
            lesson.length = node.depth
            make_room(&lesson.line, node.depth)
            while node.depth:
                lesson.line.moves[node.depth - 1] = node.move
                node = &nodes[node.parent]
            return True
        list_moves(&moves, &task.layout, &node.state)
        for index in range(moves.count if node.depth < SHORT_LINE else 0):
            move = moves.items[index]
            after = after_move(&task.layout, &node.state, move)
            if count == MOST_NODES or not (at or hinted == NULL or is_same(move, hinted.moves[0])):
                continue
            if not is_among(&after, nodes, count):
                child = &nodes[count]
                child.state, child.move, child.parent, child.depth = after, move, at, node.depth + 1
                child.amount = node.amount - counts_for(task, &node.state, move)
                count += 1
    return False


cdef inline void make_room(Line *line, int moves) noexcept nogil:
    """At its start."""
    cdef int index
    line.length = min(line.length + moves, <int>LONGEST_LINE)
    for index in range(line.length - 1, moves - 1, -1):
        line.moves[index] = line.moves[index - moves]


cdef inline int first_use(const Line *line, Move cards) noexcept nogil:
    """The number, from 1, of the first move that removes one of these cards, or 0."""
    cdef int index
    for index in range(line.length):
        if shares_a_card(line.moves[index], cards):
            return index + 1
    return 0


cdef inline void find_lesson(
    Workspace *work, const Task *task, Move losing, const Line *hinted, Lesson *lesson
) noexcept nogil:
    """It opens as the hinted line does, if there is one. If no short line turns up, any line serves."""
    cdef Move cards = given_up(task, losing)
    if find_short_line(work, task, cards, hinted, lesson):
        return
    if hinted != NULL:
        lesson.line = hinted[0]
    elif reach(work, task, share(&work.effort, 2), &lesson.line) != FOUND:
        lesson.line.length = 0
    lesson.length = first_use(&lesson.line, cards)


cdef inline void put_one(Answer *out, const char *key, Move card) noexcept nogil:
    begin(out, key, NULL)
    put_names(out, b"card", card.cards, card.taken)
    end(out)


cdef inline Move without(Move cards, Move others) noexcept nogil:
    return Move(cards.cards & ~others.cards, cards.taken & ~others.taken)


cdef inline void put_cards(Answer *out, const char *key, Move removal) noexcept nogil:
    cdef Move card = Move(first(removal.cards), 0) if removal.cards else Move(0, <Talon>first(removal.taken))
    begin_list(out, key)
    put_one(out, NULL, card)
    if not is_same(card, removal):
        put_one(out, NULL, without(removal, card))
    end_list(out)


cdef inline void put_action(Answer *out, const Task *task, Move move) noexcept nogil:
    """Arguments by which a sentence names any move."""
    cdef State start = start_of(&task.layout)
    if is_removal(move):
        put_text(out, b"action", b"remove")
        put_cards(out, b"cards", move)
    else:
        put_text(out, b"action", either(stock_of(&task.layout, &start) != 0, b"draw", b"redeal"))


cdef inline void say_cost(Answer *out, Workspace *work, const Task *task, Move losing) noexcept nogil:
    """What is lacking after the move, where that can be said."""
    cdef Task lost = task_after(task, losing)
    if task.kind != WIN:
        begin(out, NULL, b"falls-short")
        put_text(out, b"goal", kind_name(task.kind))
        end(out)
    elif redeals_lacking(work, &lost.layout, positions_for_a_lesson(work)):
        put_fact(out, NULL, b"runs-out")
    elif lost.layout.rules.draw > 1:
        lost.layout.rules.draw = 1
        if reach(work, &lost, positions_for_a_lesson(work), NULL) == FOUND:
            put_fact(out, NULL, b"never-turns-up")


cdef inline void say_lesson(Answer *out, const Task *task, Move losing, const Lesson *lesson) noexcept nogil:
    cdef Move use = lesson.line.moves[lesson.length - 1], cards = given_up(task, losing)
    cdef bint has_own_card = shares_a_card(use, losing)
    cdef Move partner = without(use, losing if has_own_card else cards), other = without(losing, use)
    if is_same(use, losing):
        begin(out, NULL, b"too-soon")
    elif is_removal(losing) and not has_own_card:
        begin(out, NULL, b"shifts")
        put_one(out, b"card", Move(0, <Talon>first(use.taken & cards.taken)))
        end(out)
        begin(out, NULL, b"remove-first")
        put_cards(out, b"cards", use)
    elif not is_removal(partner):
        begin(out, NULL, b"remove-first")
        put_cards(out, b"cards", use)
    else:
        begin(out, NULL, either(has_own_card, b"other-partner", b"buries"))
        put_one(out, b"card", without(use, partner))
        put_one(out, b"partner", partner)
    put_number(out, b"moves", lesson.length - 1)
    end(out)
    cdef int later = first_use(&lesson.line, Move(0, other.taken))
    if later and has_own_card:
        begin(out, NULL, b"saves")
        put_one(out, b"card", other)
        put_one(out, b"partner", without(lesson.line.moves[later - 1], other))
        end(out)


cdef inline void begin_reason(Answer *out) noexcept nogil:
    begin(out, b"reason", NULL)
    begin_list(out, b"says")


cdef inline void end_reason(Answer *out) noexcept nogil:
    end_list(out)
    end(out)


cdef inline bint put_objection(
    Answer *out, Workspace *work, const Task *task, Move losing, const Line *hinted, Lesson *lesson
) noexcept nogil:
    """The `reason` why a move loses, and the `line` of its lesson if that is short. False if there is none.

    Beside a hint the move has not been named, so the reason begins with that.
    """
    cdef int mark = out.length, length
    lesson.length = 0
    begin_reason(out)
    if hinted != NULL:
        begin(out, NULL, b"would-lose")
        put_action(out, task, losing)
        end(out)
    if not (needs_win(task) and say_objection(out, &task.layout, losing, b"move")):
        find_lesson(work, task, losing, hinted, lesson)
        if not lesson.length and task.kind == WIN:
            out.length = mark
            return False
        say_cost(out, work, task, losing)
    if lesson.length:
        say_lesson(out, task, losing, lesson)
    end_reason(out)
    if 0 < lesson.length <= SHORT_LINE:
        length, lesson.line.length = lesson.line.length, lesson.length
        put_line(out, b"line", &task.layout, &lesson.line)
        lesson.line.length = length
    return True


cdef inline void put_merit(Answer *out, Workspace *work, const Task *task, Move move, const Line *line) noexcept nogil:
    """A `reason` for a hint: a simple one, or else why the most tempting other move loses.

    The line begins with the move and meets the goal. It is NULL for a guess, whose reason must not peek.
    """
    cdef State start = start_of(&task.layout)
    cdef Task after = task_after(task, move)
    cdef Moves moves
    cdef Lesson lesson
    cdef int index, mark = out.length
    list_moves(&moves, &task.layout, &start)
    begin_reason(out)
    if task.kind != WIN and is_met(&after):
        put_fact(out, NULL, b"meets-goal")
        end_reason(out)
        return
    if (task.kind <= PASSES or (moves.count == 1 and not is_removal(move))) and say_merit(out, &task.layout, move):
        end_reason(out)
        return
    out.length = mark
    sort_by_greed(&moves, &task.layout, &start)
    for index in range(moves.count if line != NULL else 0):
        if not is_same(moves.items[index], move):
            if reach_after(work, task, moves.items[index], positions_for_a_lesson(work)) == FAILED:
                if put_objection(out, work, task, moves.items[index], line, &lesson):
                    return
